// Disabling an agent and making it the default, both of which settings files decide.
import type { Agent } from '../../claude/agents/agent';
import { type Change, editOf, remove, replace, type TextEdit } from '../../claude/changes';
import { agentDenials, type DenyRule } from '../../claude/settings/permissions';
import {
  type Setting,
  type SettingsFile,
  type SettingsLevel,
  type SettingsLocation,
  settingsAt,
  settingsFiles,
  settingsLocations,
} from '../../claude/settings/settings';
import { shownPath } from '../../claude/shown-path';
import { asObject, isObject, jsonTree, readJsonObject } from '../../claude/syntax/json';
import { setJsonValue } from '../../claude/syntax/json-edits';
import { type ListNode, nodeAt, type NodePath } from '../../claude/syntax/tree';
import { listed } from '../../claude/wording';
import { type Plan, refused } from './plan';

const AUDIENCES: Record<SettingsLevel, string> = {
  managed: 'everyone on this machine',
  local: 'you, in this project',
  project: 'everyone in this project',
  personal: 'you, in every project',
};

const DENY = ['permissions', 'deny'];

function planAt(agent: Agent, { path, level }: SettingsLocation, change: Change | undefined): Plan {
  const title = shownPath(agent, path);
  if (level === 'managed') return refused(title, `${title} is managed, and not yours to change.`);
  if (!change) return refused(title, `Claude Code rejects ${title}. Mend it first.`);
  return { title, caption: `for ${AUDIENCES[level]}`, changes: [change] };
}

function settingPlan(agent: Agent, file: SettingsLocation, path: NodePath, value: unknown): Plan {
  const { host, session } = agent;
  const isBlank = !host.read(file.path)?.text.trim();
  const isInForce = settingsFiles(session).some((each) => each.path === file.path);
  const change = isBlank || isInForce ? setJsonValue(host, file.path, path, value) : undefined;
  return planAt(agent, file, change);
}

const ownLocations = ({ session }: Agent): SettingsLocation[] =>
  settingsLocations(session).filter(({ level }) => level !== 'managed');

const filesOf = (settings: readonly Setting[]): SettingsFile[] => [
  ...new Set(settings.flatMap(({ file }) => file ?? [])),
];

const named = (agent: Agent, files: readonly SettingsLocation[]): string =>
  listed(files.map(({ path }) => shownPath(agent, path)));

export function disablePlans(agent: Agent): Plan[] {
  return ownLocations(agent).map((location) => {
    const { permissions = {} } = readJsonObject(agent.host, location.path);
    const { deny = [] } = asObject(permissions);
    if (isObject(permissions) && Array.isArray(deny)) {
      return settingPlan(agent, location, [...DENY, -1], `Agent(${agent.name})`);
    }
    const title = shownPath(agent, location.path);
    return refused(title, `In ${title}, permissions.deny is not a list. Mend it first.`);
  });
}

/** Takes items out of a JSON list, each with one comma, and leaves the list's layout as it is. */
function removeJsonItems(list: ListNode, indexes: readonly unknown[]): TextEdit[] {
  const { items } = list;
  const firstKept = items.findIndex((_, index) => !indexes.includes(index));
  if (firstKept < 0) return [replace(list, '[]')];
  return items.flatMap(({ start, end }, index) => {
    if (!indexes.includes(index)) return [];
    return index < firstKept
      ? remove({ start, end: items[index + 1]?.start ?? end })
      : remove({ start: items[index - 1]?.end ?? start, end });
  });
}

function withoutRules(agent: Agent, file: SettingsFile, allRules: readonly DenyRule[]): Plan {
  const rules = allRules.filter((rule) => rule.file === file);
  const list = nodeAt(jsonTree(file.source).root, ...DENY);
  const indexes = rules.map(({ path }) => path.at(-1));
  const change =
    list?.kind === 'list' ? editOf(file.source, ...removeJsonItems(list, indexes)) : undefined;
  const consequences = rules
    .filter(({ specifier }) => specifier !== agent.name)
    .map(({ value }) => `This removes the rule ${value}, which also covers other agents.`);
  return { ...planAt(agent, file, change), consequences };
}

export function enablePlans(agent: Agent): Plan[] {
  const rules = agentDenials(agent.session, agent.name);
  const files = filesOf(rules);
  const noteOn = (left: readonly SettingsFile[]): string | undefined =>
    left.length > 0
      ? `${agent.name} is still disabled by ${named(agent, left)}: a deny at any level wins.`
      : undefined;
  const plans = files.map((file) => ({
    ...withoutRules(agent, file, rules),
    note: noteOn(files.filter((other) => other !== file)),
  }));
  const open = plans.filter(({ refusal }) => !refusal);
  if (open.length < 2) return plans;
  const everywhere = {
    title: 'All of these',
    caption: 'a deny at any level wins',
    changes: open.flatMap(({ changes }) => changes),
    consequences: open.flatMap(({ consequences = [] }) => consequences),
    note: noteOn(files.filter(({ level }) => level === 'managed')),
  };
  return [everywhere, ...plans];
}

function defaultNote(agent: Agent, setting: Setting | undefined): string | undefined {
  if (!setting?.file) return undefined;
  return `${named(agent, [setting.file])} still makes ${String(setting.value)} the default agent.`;
}

export function setDefaultPlans(agent: Agent): Plan[] {
  const { session, name } = agent;
  const rank = (file: SettingsLocation): number =>
    settingsLocations(session).findIndex(({ path }) => path === file.path);
  const [inForce] = settingsAt(session, 'agent');
  return ownLocations(agent).map((location) => {
    const isOverridden = inForce?.file !== undefined && rank(inForce.file) < rank(location);
    return {
      ...settingPlan(agent, location, ['agent'], name),
      note: defaultNote(agent, isOverridden ? inForce : undefined),
    };
  });
}

export function unsetDefaultPlans(agent: Agent): Plan[] {
  const settings = settingsAt(agent.session, 'agent');
  return filesOf(settings.filter(({ value }) => value === agent.name)).map((file) => ({
    ...settingPlan(agent, file, ['agent'], undefined),
    note: defaultNote(
      agent,
      settings.find((other) => other.file !== file),
    ),
  }));
}
