// Disabling an agent and making it the default, both of which settings files decide.
import type { Agent } from '../../claude/agents/agent';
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
import { asArray, asObject, isObject } from '../../claude/syntax/json';
import { setJsonValue } from '../../claude/syntax/json-edits';
import type { NodePath } from '../../claude/syntax/tree';
import { listed } from '../../claude/wording';
import { type Plan, refused, shownPath } from './plan';

const AUDIENCES: Record<SettingsLevel, string> = {
  managed: 'everyone on this machine',
  local: 'you, in this project',
  project: 'everyone in this project',
  personal: 'you, in every project',
};

const DENY = ['permissions', 'deny'];

function settingPlan(
  agent: Agent,
  { path: file, level }: SettingsLocation,
  path: NodePath,
  value: unknown,
): Plan {
  const title = shownPath(agent, file);
  if (level === 'managed') return refused(title, `${title} is managed, and not yours to change.`);
  const change = setJsonValue(agent.host, file, path, value);
  if (!change) return refused(title, `${title} is not valid JSON. Mend it first.`);
  return { title, caption: `for ${AUDIENCES[level]}`, changes: [change] };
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
    const file = settingsFiles(agent.session).find(({ path }) => path === location.path);
    const { permissions = {} } = file?.values ?? {};
    const { deny = [] } = asObject(permissions);
    if (isObject(permissions) && Array.isArray(deny)) {
      return settingPlan(agent, location, [...DENY, -1], `Agent(${agent.name})`);
    }
    const title = shownPath(agent, location.path);
    return refused(title, `In ${title}, permissions.deny is not a list. Mend it first.`);
  });
}

function withoutRules(agent: Agent, file: SettingsFile, rules: readonly DenyRule[]): Plan {
  const kept = asArray(asObject(file.values.permissions).deny).filter(
    (written) => !rules.some(({ value }) => value === written),
  );
  const consequences = rules
    .filter((rule) => rule.file === file && rule.specifier !== agent.name)
    .map(({ value }) => `This removes the rule ${value}, which also covers other agents.`);
  return { ...settingPlan(agent, file, DENY, kept), consequences };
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
