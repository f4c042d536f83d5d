import type { Agent } from '../../claude/agents/agent';
import type { Origin } from '../../claude/agents/origins';
import type { SourceFile } from '../../claude/host';
import { findViolations } from '../../claude/schema/violations';
import { isObject, jsonTree, parseJson } from '../../claude/syntax/json';
import { jsonFaultOf } from '../../claude/syntax/json-fault';
import { positionAt } from '../../claude/syntax/lines';
import { entryOf } from '../../claude/syntax/tree';
import { listed, quoted } from '../../claude/wording';
import { creationOf } from '../management/files';
import {
  alarmsOf,
  checkDescription,
  checkName,
  draftOf,
  freePath,
  loadRefusal,
  type Refused,
  restartNote,
} from './drafts';
import { fieldSchema } from '../../claude/schema/fields';
import type { Creation } from './new-agent';

/** The fields through which a stranger's JSON gains more than a prompt would. */
const POWERFUL_FIELDS = ['hooks', 'mcpServers', 'permissionMode'];

const SHAPE = 'an object that maps each name to an object with `description` and `prompt`';

function importAgent(
  origin: Origin,
  [name, definition]: [string, unknown],
  planned: readonly Agent[],
): { agent: Agent; notes: string[] } | Refused {
  if (!isObject(definition)) return { refusal: `The JSON must be ${SHAPE}.` };
  const { description, prompt, ...rest } = definition;
  if (typeof description !== 'string' || typeof prompt !== 'string') {
    return { refusal: 'It needs a `description` and a `prompt`, both as text.' };
  }
  const isKnown = (key: string): boolean => key !== 'name' && fieldSchema(key) !== undefined;
  const known = Object.entries(rest).filter(([key]) => isKnown(key));
  const fields = { name, description, ...Object.fromEntries(known) };
  const objections = [checkName(origin, name), checkDescription(description)];
  const [violation] = findViolations(fields);
  const paths = planned.map(({ source }) => source.path);
  const agent = draftOf(origin, freePath(origin, name, paths), fields, prompt);
  const refusal =
    objections.find((objection) => objection.refusal)?.refusal ??
    (violation &&
      `${quoted([...violation.path, violation.missingKey ?? []].flat().join('.'))} must be ${violation.expected}.`) ??
    loadRefusal(agent);
  if (refusal) return { refusal };

  const unknown = Object.keys(rest).filter((key) => !isKnown(key));
  const powerful = origin.plugin ? [] : POWERFUL_FIELDS.filter((key) => rest[key]);
  const notes = [
    ...objections.map(({ warning }) => warning),
    unknown.length > 0 && `Left out, as no file has such a field: ${listed(unknown.map(quoted))}.`,
    powerful.length > 0 &&
      `Read its ${listed(powerful.map(quoted))} before you use it: such fields run programs or approve calls.`,
    ...alarmsOf(agent).map(({ message }) => message),
  ];
  return { agent, notes: notes.filter((note) => typeof note === 'string') };
}

/** Files for the agents in JSON for `claude --agents`: for all of them, or for none. */
export function planImport(origin: Origin, json: SourceFile): Creation | Refused {
  const fault = jsonFaultOf(json);
  if (fault) {
    const line = positionAt(json, fault.start).line + 1;
    return { refusal: `The JSON cannot be read, at line ${line}: ${fault.cause}.` };
  }
  const { value } = parseJson(json);
  const entries = isObject(value) ? Object.entries(value) : [];
  if (entries.length === 0) return { refusal: `The JSON holds no agents. It must be ${SHAPE}.` };
  const { root } = jsonTree(json);
  const repeated =
    root.kind === 'map' && root.entries.find((each) => entryOf(root, each.key) !== each);
  if (repeated)
    return { refusal: `Nothing was imported. The JSON has ${quoted(repeated.key)} twice.` };

  const agents: Agent[] = [];
  const notes: string[] = [];
  for (const entry of entries) {
    const about = (sentence: string): string => `${quoted(entry[0])}: ${sentence}`;
    const imported = importAgent(origin, entry, agents);
    if ('refusal' in imported)
      return { refusal: `Nothing was imported. ${about(imported.refusal)}` };
    agents.push(imported.agent);
    notes.push(...imported.notes.map(about));
  }
  const restart = restartNote(origin);
  return { agents, changes: creationOf(...agents), notes: restart ? [...notes, restart] : notes };
}
