import type { Agent } from '../../claude/agents/agent';
import { stopsTheLoad } from '../../claude/agents/load-fault';
import { replace } from '../../claude/changes';
import { nearMiss } from '../../claude/near-miss';
import { type Violation, violationsOf } from '../../claude/schema/violations';
import { type Entry, entryOf, type Node, nodeAt, type Span } from '../../claude/syntax/tree';
import { stringsOf } from '../../claude/syntax/words';
import { removeEntry, replaceValue } from '../../claude/syntax/yaml-edits';
import { yamlString } from '../../claude/syntax/yaml-text';
import { quoted } from '../../claude/wording';
import { hasHooks } from '../conditions';
import { editFix } from '../fixes';
import { exampleAgent, type Fix, type Rule } from '../rule';
import { addFirst } from './hook-edits';
import { agentWithHook, hooksField } from './own-hooks';
import { impliedType, nestCommands, nestHandlerKeys, nestValue } from './reshape';

interface Fault extends Violation {
  readonly node: Node;
  readonly parent: Node | undefined;
  /** Absent for an item of a list. */
  readonly entry: Entry | undefined;
}

// How long the path to each level is: `hooks`, an event, an index, `hooks`, an index.
const FIELD_DEPTH = 1;
const EVENT_DEPTH = 2;
const HANDLER_DEPTH = 5;

function faultsOf({ fields }: Agent): Fault[] {
  return violationsOf(fields).flatMap((violation) => {
    const { path } = violation;
    const [node, parent] = [nodeAt(fields, ...path), nodeAt(fields, ...path.slice(0, -1))];
    if (path[0] !== 'hooks' || !node) return [];
    // An empty `hooks` or event does nothing, as written.
    const isEmpty = path.length <= EVENT_DEPTH && node.kind === 'scalar' && !node.value;
    if (isEmpty && !stopsTheLoad(violation, fields)) return [];
    return { ...violation, node, parent, entry: entryOf(parent, String(path.at(-1))) };
  });
}

function spanOf({ node, entry }: Fault): Span {
  if (node.kind === 'scalar' && node.end > node.start && node.style !== 'block') return node;
  return entry?.keySpan ?? (node.kind === 'map' ? node.entries[0]?.keySpan : undefined) ?? node;
}

function adviceOn({ path, node, entry, missingKey, expected }: Fault): string {
  if (missingKey === 'hooks' && impliedType(node)) {
    return 'A handler cannot stand directly under an event: move it into a `hooks` list.';
  }
  if (missingKey) return `This item lacks \`${missingKey}\`, which takes ${expected}.`;
  const owner = quoted(String(path.findLast((step) => typeof step === 'string')));
  return `${entry ? owner : `Each item of ${owner}`} must be ${expected}.`;
}

const SECONDS = /^([1-9]\d*)s?$/;

/** The value that was meant, as YAML. */
function meantValue({ node, parent, entry, allowed, expected }: Fault): string | undefined {
  const strings = stringsOf(node).map(({ value }) => value);
  if (entry?.key === 'matcher' && strings.length > 0) return yamlString(strings.join('|'));
  if (node.kind !== 'scalar' || node.value === null) return undefined;
  const written = String(node.value);
  if (allowed) {
    return nearMiss(written, allowed) ?? (entry?.key === 'type' ? impliedType(parent) : undefined);
  }
  if (expected === 'text') return yamlString(written, 'double');
  if (entry?.key === 'timeout') return SECONDS.exec(written)?.[1];
  return expected.includes('`true`') ? /^(true|false)$/.exec(written)?.[1] : undefined;
}

function fixesFor({ source, fields }: Agent, fault: Fault): Fix[] {
  const { path, node, parent, entry, missingKey } = fault;
  const type = impliedType(node);
  if (node.kind === 'map' && missingKey === 'type' && type) {
    return editFix(`Add \`type: ${type}\``, source, addFirst(source, node, `type: ${type}`));
  }
  if (node.kind === 'map' && missingKey === 'hooks') {
    return editFix('Move the handler into a `hooks` list', source, nestHandlerKeys(source, node));
  }
  if (entry && path.length === FIELD_DEPTH && node.kind === 'list' && node.items.length === 0) {
    return editFix('Remove the empty `hooks`', source, [removeEntry(source, entry)]);
  }
  if (entry && path.length === FIELD_DEPTH && !fields.isFlow) {
    return editFix('Run it before each tool call', source, nestCommands(source, entry));
  }
  const isStructure = path.length >= EVENT_DEPTH && path.length <= HANDLER_DEPTH;
  if (isStructure && !missingKey && entry?.key !== 'matcher') {
    const isInFlow = parent?.kind !== 'scalar' && parent?.isFlow === true;
    const edits = nestValue(source, node, path.length - EVENT_DEPTH, { entry, isInFlow });
    return editFix('Put the hook into the right shape', source, edits);
  }
  const value = missingKey ? undefined : meantValue(fault);
  if (value === undefined) return [];
  const edit = entry ? replaceValue(source, entry, value) : replace(node, value);
  return editFix(`Change to ${quoted(value)}`, source, [edit]);
}

export const malformedHook: Rule = {
  code: 'malformed-hook',
  severity: 'error',
  summary: 'A hook has the wrong shape, so the agent does not load or the hook is dropped.',
  explanation: `\`hooks\` has three levels. An event holds a list of groups. A group has an optional \`matcher\` and a \`hooks\` list. Each handler in that list has a \`type\`, and what the type needs, such as \`command\`.

A fault under \`PreToolUse\`, \`PermissionRequest\` or \`PreSkillShellCommand\` keeps the whole agent from loading, even one as small as \`timeout: "5"\`. Under any other event, Claude Code drops the faulty hook and keeps the rest.

The fixes add the missing level or type, or correct a value. They are unsafe because a command then starts to run.`,
  examples: () => ({
    wrong: exampleAgent('hooks:\n  PreToolUse:\n    - matcher: Bash\n      command: check-call'),
    right: agentWithHook(),
  }),
  onlyIf: hasHooks,
  agent(agent, report) {
    if (!hooksField(agent)) return;
    for (const fault of faultsOf(agent)) {
      const isFatal = stopsTheLoad(fault, agent.fields);
      const outcome = isFatal ? 'will not load this agent' : 'drops this hook';
      report(spanOf(fault), `Claude Code ${outcome}. ${adviceOn(fault)}`, {
        severity: isFatal ? 'error' : 'warning',
        fixes: () => fixesFor(agent, fault),
      });
    }
  },
};
