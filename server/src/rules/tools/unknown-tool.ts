import type { Agent } from '../../claude/agents/agent';
import { CLAUDE_CODE_VERSION } from '../../claude/facts/version';
import { entryOf } from '../../claude/syntax/tree';
import { removeEntry } from '../../claude/syntax/yaml-edits';
import { quoted } from '../../claude/wording';
import { itOrThem, named, textsOf } from '../groups';
import { knownNameFixes } from '../resources/known-names';
import { exampleAgent, type Fix, type Report, type Rule, unsafeFix } from '../rule';
import { reportDead } from './dead-entries';
import { listFix, removalFixes } from './list-fixes';
import type { ToolField } from './listings';
import { eachListWith, hasMisnames, type Misname } from './misnames';
import { refusalOf } from './refusal';

function reportTypo(agent: Agent, report: Report, field: ToolField, typo: Misname): void {
  const [meant] = typo.meant;
  const isCase = meant?.toLowerCase() === typo.text.toLowerCase();
  reportDead(agent, report, {
    field,
    entries: [typo],
    meant: typo.meant,
    problem: `Claude Code has no tool ${quoted(typo.tool)}${isCase ? ': names are case-sensitive' : ''}.`,
    advice: meant ? `Change it to ${quoted(meant)}.` : 'Remove it.',
    fixes: () =>
      meant
        ? [listFix(`Change to ${quoted(meant)}`, agent, field, [typo], () => [meant])]
        : removalFixes(agent, field, [typo]),
  });
}

const LIKE_A_TOOL = /^[A-Z][A-Za-z]+$/;

function reportUnknown(
  agent: Agent,
  report: Report,
  field: ToolField,
  entries: readonly Misname[],
): void {
  const names = entries.map(({ tool }) => tool);
  const mayBeNewer = names.every((name) => LIKE_A_TOOL.test(name));
  reportDead(agent, report, {
    field,
    entries,
    severity: mayBeNewer ? 'information' : 'warning',
    problem: `Claude Code ${mayBeNewer ? `${CLAUDE_CODE_VERSION} ` : ''}has no tool ${named(names, 'or')}.`,
    advice: mayBeNewer
      ? `If a later release has ${itOrThem(names)}, add ${itOrThem(names)} to \`known.tools\`.`
      : `Remove ${itOrThem(names)}, or write \`mcp__SERVER\` or \`mcp__SERVER__TOOL\` for MCP tools.`,
    fixes: () => [
      ...removalFixes(agent, field, entries),
      ...(mayBeNewer && !refusalOf(agent) ? knownNameFixes(agent, 'tools', names) : []),
    ],
  });
}

function reportKeyword(
  agent: Agent,
  report: Report,
  field: ToolField,
  entries: readonly Misname[],
): void {
  const { source, fields } = agent;
  const written = textsOf(entries).join(' ');
  const problem = `Claude Code takes ${quoted(written)} for the name of a tool, and has none such.`;
  const list = entryOf(fields, field);
  if (written.toLowerCase() === 'none') {
    const fixes = (): Fix[] => [listFix('Write `[]`', agent, field, entries, () => [])];
    const severity = field === 'tools' ? 'warning' : 'hint';
    reportDead(agent, report, { field, entries, problem, advice: 'Write `[]`.', severity, fixes });
  } else if (field === 'tools' && list) {
    const advice = 'Leave out `tools` to give the agent every tool.';
    const fixes = (): Fix[] => [unsafeFix('Remove `tools`', source, removeEntry(source, list))];
    reportDead(agent, report, { field, entries, problem, advice, fixes });
  } else {
    const advice =
      'It removes nothing. Name each tool, or write `tools: []` for an agent with none.';
    reportDead(agent, report, { field, entries, problem, advice, severity: 'error' });
  }
}

export const unknownTool: Rule = {
  code: 'unknown-tool',
  severity: 'error',
  summary: 'A tool list names a tool that Claude Code does not have.',
  explanation: `Claude Code skips a name that it does not know, and names are case-sensitive. In \`tools\` the agent goes without the tool, and if no tool is left its launch is refused. In \`disallowedTools\` the agent keeps the tool.

A name that looks like a tool's and is close to none may belong to a later release, so it is only noted. List it under \`known.tools\` in \`.subagent-lens.json\`.

The fix corrects or removes the name. It is unsafe because it changes the agent's tools.`,
  examples: () => ({
    wrong: exampleAgent('tools: Read, Grpe'),
    right: exampleAgent('tools: Read, Grep'),
  }),
  onlyIf: hasMisnames,
  agent(agent, report) {
    eachListWith(agent, 'typo', (field, typos) => {
      for (const typo of typos) reportTypo(agent, report, field, typo);
    });
    eachListWith(agent, 'unknown', (field, entries) => {
      reportUnknown(agent, report, field, entries);
    });
    eachListWith(agent, 'keyword', (field, entries) => {
      reportKeyword(agent, report, field, entries);
    });
  },
};
