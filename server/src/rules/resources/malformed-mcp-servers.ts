import type { Agent } from '../../claude/agents/agent';
import { PROGRAMS } from '../../claude/facts/foreign-tools';
import { ownServers } from '../../claude/mcp/own-servers';
import { type Violation, violationsOf } from '../../claude/schema/violations';
import {
  entriesOf,
  entryAt,
  entryOf,
  nodeAt,
  scalarAt,
  type Span,
  stringAt,
} from '../../claude/syntax/tree';
import { quoted } from '../../claude/wording';
import { hasServers } from '../conditions';
import { exampleAgent, type Fix, type Report, type Rule, unsafeFix } from '../rule';
import { reportDead } from '../tools/dead-entries';
import { type Remedy, remedyFor, splitCommand } from './mcp-remedies';

const offer = ({ source }: Agent, remedy: Remedy | undefined): Fix[] =>
  remedy ? [unsafeFix(remedy.title, source, ...remedy.edits)] : [];

/** What Claude Code does, and what to change. Keys may be shown, but values can be secrets. */
function describe({ fields }: Agent, { path, expected, missingKey }: Violation): [string, string] {
  const [, index, server, ...rest] = path;
  if (index === undefined)
    return ['Claude Code ignores `mcpServers` in this shape.', `Write ${expected}.`];
  if (server === undefined) return ['Claude Code drops this item.', `Write ${expected}.`];
  const drops = `Claude Code drops the server ${quoted(String(server))}.`;
  if (missingKey) return [drops, `Add \`${missingKey}\`: ${expected}.`];
  if (rest.length === 0) return [drops, `Below its name, indent ${expected}.`];
  // A key with no value, as in `{TOKEN=abc}`, may be a value that lost its key.
  const isNamed =
    typeof rest.at(-1) === 'string' && (rest.length === 1 || scalarAt(fields, ...path) !== null);
  const subject = isNamed ? quoted(rest.join('.')) : `each value in ${quoted(String(rest[0]))}`;
  return [drops, `Write ${subject} as ${expected}.`];
}

function spanOf({ fields }: Agent, { path }: Violation): Span {
  const node = nodeAt(fields, ...path) ?? fields;

  const isLargeOrBlank = node.kind !== 'scalar' || node.value === null;
  if (typeof path.at(-1) === 'number') return entriesOf(node)[0]?.keySpan ?? node;
  const entry = entryAt(fields, path);
  return entry && isLargeOrBlank ? entry.keySpan : node;
}

function checkCommands(agent: Agent, report: Report): void {
  for (const { text, inline, isUsable } of ownServers(agent)) {
    const entry = entryOf(inline, 'command');
    const [program = '', ...args] = (stringAt(inline, 'command') ?? '').trim().split(/\s+/);
    if (!entry || !isUsable || args.length === 0 || !PROGRAMS.test(program)) continue;
    const message = `No shell reads \`command\`, so the server ${quoted(text)} does not start. Put the program's arguments in \`args\`.`;
    report(entry.value, message, {
      severity: 'warning',
      fixes: () => offer(agent, splitCommand(agent.source, inline)),
    });
  }
}

export const malformedMcpServers: Rule = {
  code: 'malformed-mcp-servers',
  severity: 'error',
  summary: 'Claude Code drops an entry of `mcpServers`, or the whole field.',
  explanation: `\`mcpServers\` is a list, unlike in \`.mcp.json\`. Each item is the name of a configured server, or one new name with its settings indented below it. A server with one wrong value is dropped whole, even for a number where text belongs. The agent starts without it.

The fix brings the entry into shape. It is unsafe because the server then runs.`,
  examples: () => ({
    wrong: exampleAgent('mcpServers:\n  docs:\n    command: docs-server'),
    right: exampleAgent('mcpServers:\n  - docs:\n      command: docs-server'),
  }),
  onlyIf: hasServers,
  agent(agent, report) {
    if (agent.plugin || !entryOf(agent.fields, 'mcpServers')) return;
    for (const violation of violationsOf(agent.fields)) {
      if (violation.path[0] !== 'mcpServers') continue;
      const [problem, advice] = describe(agent, violation);
      reportDead(agent, report, {
        field: 'tools',
        entries: [spanOf(agent, violation)],
        problem,
        advice,
        fixes: () => offer(agent, remedyFor(agent, violation)),
      });
    }
    checkCommands(agent, report);
  },
};
