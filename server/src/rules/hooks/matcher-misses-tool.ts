import type { Agent } from '../../claude/agents/agent';
import { replace, type TextEdit } from '../../claude/changes';
import { equivalentsOf } from '../../claude/facts/foreign-tools';
import { RETIRED_TOOLS, TOOL_ALIASES, TOOLS } from '../../claude/facts/tools';
import { CLAUDE_CODE_VERSION } from '../../claude/facts/version';
import { eventFacts } from '../../claude/hooks/events';
import type { HookGroup } from '../../claude/hooks/hooks';
import { compile, matchingTools } from '../../claude/hooks/matcher';
import { nearMiss } from '../../claude/near-miss';
import { entryOf, nodeAt } from '../../claude/syntax/tree';
import { locateWords, type Word } from '../../claude/syntax/words';
import { yamlString } from '../../claude/syntax/yaml-text';
import { MCP_PREFIX } from '../../claude/tools/mcp';
import { parseToolRule } from '../../claude/tools/tool-rule';
import { quoted } from '../../claude/wording';
import { configOf } from '../../claude/workspace/config';
import { hasHooks } from '../conditions';
import { editFix } from '../fixes';
import type { Rule, Severity } from '../rule';
import { addLast, setString } from './hook-edits';
import { agentWithHook, ownGroups, severityFor } from './own-hooks';

interface Miss {
  readonly word: Word;
  readonly message: string;
  readonly severity?: Severity;
  readonly remedy?: readonly [title: string, edits: readonly TextEdit[]];
}

const isTool = (name: string): boolean => TOOLS.has(name) || TOOL_ALIASES.has(name);
const missesAll = ({ text }: Word): string =>
  `${quoted(text)} matches no tool, so the hook does not run for it.`;

function respelt(word: Word, meant: string): Miss {
  const remedy = [`Change to ${quoted(meant)}`, [replace(word, meant)]] as const;
  return { word, message: `${missesAll(word)} Write ${quoted(meant)}.`, remedy };
}

function meantTools(name: string): readonly string[] {
  const words = name.split(/ +/);
  if (words.length > 1 && words.every(isTool)) return words;
  const tools = [...TOOLS.keys()];
  const single = RETIRED_TOOLS.get(name) ?? nearMiss(name, tools);
  if (single) return [single];
  return equivalentsOf(name) ?? tools.filter((tool) => tool.startsWith(name)).slice(0, 1);
}

const ONE_MCP_TOOL = /^mcp__.+__./;
const LIKE_A_TOOL = /^[A-Z][a-z]\w*$/;

function missOfName(agent: Agent, word: Word, all: readonly Word[]): Miss | undefined {
  const { text } = word;
  if (isTool(text) || configOf(agent.session.workspace).known.tools.includes(text))
    return undefined;
  if (text.startsWith(MCP_PREFIX)) {
    if (ONE_MCP_TOOL.test(text)) return undefined;
    // A comma would be no separator any more, once the matcher is a regular expression.
    const miss = respelt(word, `${text.replace(/_+$/, '')}__.*`);
    return all.length === 1 ? miss : { ...miss, remedy: undefined };
  }
  const meant = meantTools(text);
  // As in `Edit|MultiEdit`, which does all that its author wanted.
  const isCovered = meant.every((tool) => all.some((other) => other.text === tool));
  if (meant.length > 0) return isCovered ? undefined : respelt(word, meant.join('|'));
  if (RETIRED_TOOLS.has(text) || !LIKE_A_TOOL.test(text)) {
    return { word, message: `${missesAll(word)} Name a tool, such as \`Bash\`.` };
  }
  const message = `Claude Code ${CLAUDE_CODE_VERSION} has no tool ${quoted(text)}. Unless yours is newer, this name matches nothing.`;
  return { word, message, severity: 'information' };
}

/** Turns `matcher: Bash(git *)` into `matcher: Bash`, and an `if` in each handler. */
function movedToIf({ source, node, handlers }: HookGroup, rule: string): TextEdit[] {
  const matcher = nodeAt(node, 'matcher');
  if (!matcher || handlers.some((handler) => entryOf(handler.node, 'if'))) return [];
  return [
    setString(matcher, parseToolRule(rule).tool),
    ...handlers.flatMap((handler) =>
      addLast(source, handler.node, `if: ${yamlString(rule, 'plain', handler.node.isFlow)}`),
    ),
  ];
}

/** An alternative such as `Bash(git *)`. */
const PERMISSION_RULE = /(?<=^|[|,] ?)[A-Z]\w*\([^()]*\)(?=$|[|,])/g;
const MAY_MEAN_MCP = /_|mcp|^\./;

function missesOfPattern({ host, source }: Agent, group: HookGroup, word: Word): Miss[] {
  const toolsMatching = (pattern: RegExp | undefined): readonly string[] | undefined =>
    matchingTools(host, { kind: 'pattern', word, pattern }, [...TOOLS.keys()]);
  const rules = (word.text.match(PERMISSION_RULE) ?? []).filter(
    (rule) => isTool(parseToolRule(rule).tool) && toolsMatching(compile(rule))?.length === 0,
  );
  if (rules.length > 0) {
    return locateWords(source.text, word, rules).map((rule) => ({
      word: rule,
      message: `${missesAll(rule)} A matcher sees only the tool's name: put the rule in the handler's \`if\`.`,
      remedy: ['Move the rule to `if`', rule.text === word.text ? movedToIf(group, rule.text) : []],
    }));
  }
  const pattern = compile(word.text);
  if (!pattern) {
    const message = `This is no valid regular expression, so the hook never runs. Write names of tools, as in \`Edit|Write\`.`;
    return [{ word, message }];
  }
  const matched = toolsMatching(pattern);
  if (!matched) {
    const message = 'This regular expression is so slow that it may stall each call. Simplify it.';
    return [{ word, message, severity: 'warning' }];
  }
  // Lower case may also be meant for the tools of MCP servers, which we cannot list.
  if (matched.length > 0 || MAY_MEAN_MCP.test(word.text)) return [];
  const [meant] = toolsMatching(new RegExp(pattern, 'i')) ?? [];
  const advice = `Case counts: the tool is \`${meant ?? ''}\`.`;
  return meant ? [{ word, message: `${missesAll(word)} ${advice}` }] : [];
}

function missesOf(agent: Agent, group: HookGroup): Miss[] {
  const { matcher, event } = group;
  if (eventFacts(event)?.matches !== 'tool' || matcher.kind === 'everything') return [];
  if (matcher.kind === 'pattern') return missesOfPattern(agent, group, matcher.word);
  return matcher.names.flatMap((name) => missOfName(agent, name, matcher.names) ?? []);
}

export const matcherMissesTool: Rule = {
  code: 'matcher-misses-tool',
  severity: 'error',
  summary: "A hook's matcher matches no tool.",
  explanation: `A matcher of plain names, with \`|\` or \`,\` between them, must give each name in full and in its case. Any other matcher is a regular expression over the tool's name. When it misses, the hook does not run, and a call that it was to guard goes through.

A rule such as \`Bash(git *)\` belongs in the handler's \`if\`. All tools of an MCP server are \`mcp__server__.*\`. To vouch for a tool that is newer than Subagent Lens, list it under \`known.tools\` in the configuration.

The fixes correct the name or move the rule. They are unsafe because the hook then starts to run.`,
  examples: () => ({
    wrong: agentWithHook({ matcher: 'bash' }),
    right: agentWithHook(),
  }),
  onlyIf: hasHooks,
  agent(agent, report) {
    for (const group of ownGroups(agent)) {
      for (const { word, message, severity, remedy } of missesOf(agent, group)) {
        const [title = '', edits = []] = remedy ?? [];
        report(word, message, {
          severity: severity ?? severityFor(group.event),
          fixes: () => editFix(title, agent.source, edits),
        });
      }
    }
  },
};
