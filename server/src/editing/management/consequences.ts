// What stops working when an agent leaves its place, or arrives in another.
import type { Agent } from '../../claude/agents/agent';
import { agentNamed, rivalsOf, shadowOf } from '../../claude/agents/collection';
import { LOAD_FAULTS } from '../../claude/agents/load-fault';
import { originsOf } from '../../claude/agents/origins';
import { ownServers } from '../../claude/mcp/own-servers';
import { declaredMemory, memoryIndexOf } from '../../claude/memory';
import type { Mention } from '../../claude/references/mentions';
import { readingsOf, referencesTo } from '../../claude/references/references';
import { shownPath } from '../../claude/shown-path';
import { skillEntries } from '../../claude/skills';
import { positionAt, textOf } from '../../claude/syntax/lines';
import { entriesOf, nodeAt } from '../../claude/syntax/tree';
import { listed } from '../../claude/wording';
import { isIgnoredIn } from '../../claude/schema/fields';
import { pluginVariablesOf } from './out-of-plugin';
import { unmarked } from '../plain-text';

/** Compares an agent with what it would be in another place. */
type Comparison = (before: Agent, after: Agent) => string | undefined;

const MOST_NAMED = 8;

function naming(opening: string, items: readonly string[]): string | undefined {
  const all = [...new Set(items)];
  const more = all.length > MOST_NAMED ? [`${all.length - MOST_NAMED} more`] : [];
  return all.length > 0
    ? `${opening}: ${listed([...all.slice(0, MOST_NAMED), ...more])}.`
    : undefined;
}

function lostReferences(agent: Agent, mentions: readonly Mention[]): string | undefined {
  const places = mentions
    .filter(({ file }) => file !== agent.file)
    .map(({ file, slot, start }) => {
      return `${shownPath(agent, file)}:${positionAt(slot.source, start).line + 1}`;
    });
  return naming(`These references to ${agent.name} will no longer reach it`, places);
}

const loading: Comparison = (before, { fault }) =>
  fault && fault !== before.fault && fault !== 'unlisted'
    ? `It will not load there: ${unmarked(LOAD_FAULTS[fault])}.`
    : undefined;

const pluginFields: Comparison = (before, after) => {
  if (Boolean(before.plugin) === Boolean(after.plugin)) return undefined;
  const fields = entriesOf(before.fields)
    .map(({ key }) => key)
    .filter((key) => isIgnoredIn('plugin', key));
  return after.plugin
    ? naming('A plugin ignores these fields', fields)
    : naming('These fields, which a plugin ignores, will take effect', fields);
};

const pluginVariables: Comparison = (before) =>
  naming('These will no longer lead to its plugin', pluginVariablesOf(before));

/** The skills and servers that it finds, with where each is kept. */
function resourcesOf(agent: Agent): { label: string; scope: string }[] {
  return [
    ...skillEntries(agent).flatMap(({ text, skill }) =>
      skill ? { label: `the skill ${text}`, scope: skill.scope } : [],
    ),
    ...ownServers(agent).flatMap(({ text, configured }) =>
      configured ? { label: `the MCP server ${text}`, scope: configured.source } : [],
    ),
  ];
}

const missingResources: Comparison = (before, after) => {
  const found = resourcesOf(after).map(({ label }) => label);
  const labels = resourcesOf(before).map(({ label }) => label);
  return naming(
    'It will not find',
    labels.filter((label) => !found.includes(label)),
  );
};

const projectResources: Comparison = (before, after) => {
  if (before.scope !== 'project' || after.scope === 'project') return undefined;
  const labels = resourcesOf(after)
    .filter(({ scope }) => scope === 'project' || scope === 'local')
    .map(({ label }) => label);
  const hooks = after.plugin ? undefined : nodeAt(after.fields, 'hooks');
  const runsProjectFiles =
    hooks && /CLAUDE_PROJECT_DIR|\.\//.test(textOf(after.source.text, hooks));
  return naming('In other projects it will lack', [
    ...labels,
    ...(runsProjectFiles ? ['the scripts of its hooks'] : []),
  ]);
};

const personalResources: Comparison = (before, after) => {
  if (before.scope !== 'personal') return undefined;
  const own = resourcesOf(after).filter(({ scope }) => scope === 'personal');
  return naming(
    'For other people it will lack',
    own.map(({ label }) => label),
  );
};

const memory: Comparison = (before, after) => {
  const index = memoryIndexOf(before);
  if (!index || declaredMemory(before)?.folder === declaredMemory(after)?.folder) return undefined;
  return `It will start without its memory, which stays in ${shownPath(before, index.source.path)}.`;
};

const rivalry: Comparison = (before, after) => {
  const named = agentNamed(after.session, after.name);
  const rival = named && named.file === before.file ? rivalsOf(named)[0] : named;
  if (!rival || after.fault) return undefined;
  const other = rival.file ? shownPath(before, rival.file) : 'a built-in agent';
  return `It will share its name with ${other}, and only one of them can run.`;
};

const references: Comparison = (before, after) => {
  const isStillSeen = ({ session }: Agent): boolean =>
    before.name === after.name &&
    originsOf(session).some(({ folder }) => folder === after.origin.folder);
  const blind = readingsOf(before).filter((reading) => !isStillSeen(reading));
  return lostReferences(before, blind.flatMap(referencesTo));
};

const newName: Comparison = (before, { name }) =>
  name === before.name ? undefined : `Its name will be ${name}.`;

const ON_ARRIVAL = [loading, pluginFields, pluginVariables, missingResources, memory, rivalry];
const ON_LEAVING = [newName, references, projectResources, personalResources];

export function consequencesOfCopy(before: Agent, after: Agent): string[] {
  return ON_ARRIVAL.flatMap((compare) => compare(before, after) ?? []);
}

export function consequencesOfMove(before: Agent, after: Agent): string[] {
  return [...ON_LEAVING, ...ON_ARRIVAL].flatMap((compare) => compare(before, after) ?? []);
}

/** The agent that this one keeps out of use by its name. */
export const heirOf = (agent: Agent): Agent | undefined =>
  agent.fault || shadowOf(agent) ? undefined : rivalsOf(agent)[0];

export function consequencesOfDeletion(agent: Agent): string[] {
  const heir = heirOf(agent);
  const index = memoryIndexOf(agent);
  return [
    heir && `${heir.file ? shownPath(agent, heir.file) : 'A built-in agent'} will take its name.`,
    heir ? undefined : lostReferences(agent, readingsOf(agent).flatMap(referencesTo)),
    index && `Its memory stays in ${shownPath(agent, index.source.path)}.`,
  ].filter((sentence) => sentence !== undefined);
}
