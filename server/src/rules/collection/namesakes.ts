import type { Agent } from '../../claude/agents/agent';
import { knownNames, rivalsOf, shadowOf } from '../../claude/agents/collection';
import { nameFaultOf } from '../../claude/agents/load-fault';
import { namePlaceOf, nameSpanOf } from '../../claude/references/name';
import { shownPath } from '../../claude/shown-path';
import { setField } from '../../claude/syntax/yaml-edits';
import { counted, quoted } from '../../claude/wording';
import { type Details, exampleAgent, type Fix, type Rule, unsafeFix } from '../rule';

/** More would drown the message, and grow with the square of the copies. */
const MOST_LINKS = 10;

const fileOf = (agent: Agent): string => quoted(shownPath(agent, agent.source.path));

const linksTo = (agents: readonly Agent[]): Details['related'] =>
  agents.slice(0, MOST_LINKS).flatMap((agent) => {
    const place = namePlaceOf(agent);
    const message = shadowOf(agent) ? 'This one is not used.' : 'Claude Code uses this one.';
    return place ? [{ place, message }] : [];
  });

const rivalsInOrigin = (agent: Agent): readonly Agent[] =>
  agent.fault ? [] : rivalsOf(agent).filter(({ origin }) => origin === agent.origin);

function nameAfterFile({ host, session, source, plugin }: Agent): Fix[] {
  const name = host.path.basename(source.path, '.md');
  const isTaken = [...knownNames(session)].some(
    (known) => known === name || (plugin && known.endsWith(`:${name}`)),
  );
  if (isTaken || nameFaultOf(name)) return [];
  const title = `Name it ${quoted(name)}, after its file`;
  return [unsafeFix(title, source, setField(source, 'name', name))];
}

export const duplicateName: Rule = {
  code: 'duplicate-name',
  severity: 'warning',
  summary: 'Two agents in one folder tree have the same name.',
  explanation: `Only \`name\` identifies an agent: outside plugins, its file and subfolder do not count. Of two with one name Claude Code keeps one, and does not promise which. Today it is the one whose path sorts last.

The fix names the agent after its file. It is unsafe because settings and skills that use the old name then mean the other agent.`,
  examples: () => ({
    wrong: {
      '.claude/agents/reviewer.md': exampleAgent(''),
      '.claude/agents/security-reviewer.md': exampleAgent(''),
    },
    right: {
      '.claude/agents/reviewer.md': exampleAgent(''),
      '.claude/agents/security-reviewer.md': exampleAgent('', 'security-reviewer'),
    },
  }),
  readsOthers: true,
  agentFile(agent, report) {
    const rivals = rivalsInOrigin(agent);
    const [first] = rivals;
    if (!first) return;
    const others = rivals.length > 1 ? counted(rivals.length, 'other file') : fileOf(first);
    const outcome = shadowOf(agent) ? 'drops this one' : 'keeps this one by luck';
    report(
      nameSpanOf(agent),
      `The name ${quoted(agent.name)} is also in ${others}. Claude Code loads one agent of a name, and ${outcome}. Give each its own name.`,
      { related: linksTo(rivals), fixes: () => nameAfterFile(agent) },
    );
  },
};

export const shadowedAgent: Rule = {
  code: 'shadowed-agent',
  severity: 'information',
  summary: 'An agent gives way to one of the same name from a stronger place.',
  explanation: `Managed agents beat the project's, and those beat personal ones. Among a project's folders, the one nearest to where Claude Code starts wins. The files are not merged.

That is how a project overrides a personal agent. If you want both, rename one.`,
  examples: () => ({
    wrong: {
      '.claude/agents/reviewer.md': exampleAgent(''),
      '~/.claude/agents/reviewer.md': exampleAgent(''),
    },
    right: {
      '.claude/agents/reviewer.md': exampleAgent(''),
      '~/.claude/agents/my-reviewer.md': exampleAgent('', 'my-reviewer'),
    },
  }),
  readsOthers: true,
  agentFile(agent, report) {
    if (agent.fault) return;
    const rivals = rivalsOf(agent).filter(({ origin, file }) => file && origin !== agent.origin);
    const [strongest] = rivals;
    if (!strongest) return;
    const winner = shadowOf(agent);
    if (!winner) {
      const message = `Claude Code uses this agent here in place of ${fileOf(strongest)}, which has the same name.`;
      report(nameSpanOf(agent), message, { severity: 'hint', related: linksTo(rivals) });
    } else if (winner.origin !== agent.origin) {
      const message = `Claude Code does not use this agent here: the ${winner.scope} agent in ${fileOf(winner)} has the same name. Rename one to have both.`;
      report(nameSpanOf(agent), message, { related: linksTo([winner]) });
    }
  },
};

export const replacedBuiltIn: Rule = {
  code: 'replaced-built-in',
  severity: 'information',
  summary: 'An agent takes the name of a built-in one.',
  explanation: `Claude Code then uses this file wherever it would have used its own agent. Nothing of the built-in one is kept, so an \`Explore\` without \`tools\` can write files.

If you did not mean to replace it, choose another name.`,
  examples: () => ({
    wrong: { '.claude/agents/explore.md': exampleAgent('', 'Explore') },
    right: { '.claude/agents/explorer.md': exampleAgent('', 'explorer') },
  }),
  readsOthers: true,
  agentFile(agent, report) {
    if (agent.fault || !rivalsOf(agent).some(({ scope }) => scope === 'built-in')) return;
    if (shadowOf(agent)) return;
    report(
      nameSpanOf(agent),
      `This replaces Claude Code's built-in ${quoted(agent.name)} agent, with its prompt and its limits on tools. Choose another name to have both.`,
    );
  },
};
