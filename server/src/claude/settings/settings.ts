import { derived, derivedByKey } from '../derived';
import type { SourceFile } from '../host';
import { isSamePath } from '../paths';
import { mainCheckout, managedFolder, personalFolder, type Session } from '../session';
import { shownPath } from '../shown-path';
import { asObject, isObject, type JsonObject, jsonTree, parseJson } from '../syntax/json';
import { nodeAt, type NodePath, type Place, placeOf } from '../syntax/tree';
import { fatalValueIn } from './fatal-values';

export type SettingsLevel = 'managed' | 'local' | 'project' | 'personal';

export interface SettingsLocation {
  readonly level: SettingsLevel;
  readonly path: string;
}

export interface SettingsFile extends SettingsLocation {
  readonly source: SourceFile;
  readonly values: JsonObject;
}

/** A value in force, and where it was set. One from the environment has no file. */
export interface Setting<Value = unknown> {
  readonly value: Value;
  readonly file?: SettingsFile;
  readonly path: NodePath;
}

/** Where Claude Code looks for settings, strongest first. */
export const settingsLocations = derived((session: Session): readonly SettingsLocation[] => {
  const { host, cwd } = session;
  const locations: SettingsLocation[] = [];
  const add = (level: SettingsLevel, ...parts: string[]): void => {
    const path = host.path.join(...parts);
    if (!locations.some((known) => known.path === path)) locations.push({ level, path });
  };
  const managed = managedFolder(session);
  if (managed) {
    const dropIns = host.path.join(managed, 'managed-settings.d');
    for (const { name } of host.list(dropIns).toReversed()) {
      if (name.endsWith('.json')) add('managed', dropIns, name);
    }
    add('managed', managed, 'managed-settings.json');
  }
  const checkout = mainCheckout(session);
  if (!isSamePath(host, checkout, host.home))
    add('local', checkout, '.claude', 'settings.local.json');
  add('local', cwd, '.claude', 'settings.local.json');
  add('project', cwd, '.claude', 'settings.json');
  const personal = personalFolder(session);
  if (personal) add('personal', personal, 'settings.json');
  return locations;
});

/** The settings files in force, strongest first. One that Claude Code rejects has no effect. */
export const settingsFiles = derived((session: Session): readonly SettingsFile[] =>
  settingsLocations(session).flatMap((location) => {
    const source = session.host.read(location.path);
    const values = source && parseJson(source).value;
    return source && isObject(values) && !fatalValueIn(values)
      ? [{ ...location, source, values }]
      : [];
  }),
);

/** The value at each level that sets it, strongest first. */
export function settingsAt(session: Session, ...path: string[]): Setting[] {
  return settingsFiles(session).flatMap((file) => {
    const value = path.reduce<unknown>((parent, key) => asObject(parent)[key], file.values);
    return value === undefined ? [] : [{ value, file, path }];
  });
}

/** The strongest value of a top-level key. */
export const settingOf = derivedByKey(
  (session: Session, key): Setting | undefined => settingsAt(session, key)[0],
);

/** A variable as Claude Code sees it: an `env` block overrides the environment. */
export const variableOf = derivedByKey((session: Session, name): Setting<string> | undefined => {
  const [set] = settingsAt(session, 'env', name);
  if (set) return { ...set, value: String(set.value) };
  const value = session.workspace.isProjectOnly ? undefined : session.host.env[name];
  return value === undefined ? undefined : { value, path: [name] };
});

export const isTruthy = (value: string): boolean => /^(1|true|yes|on)$/i.test(value.trim());
export const isFalsy = (value: string): boolean => /^(0|false|no|off)$/i.test(value.trim());

/** The variable, if it is switched on. */
export function switchOf(session: Session, name: string): Setting<string> | undefined {
  const variable = variableOf(session, name);
  return variable && isTruthy(variable.value) ? variable : undefined;
}

export function placeOfSetting({ file, path }: Setting): Place | undefined {
  const node = file && nodeAt(jsonTree(file.source).root, ...path);
  return node && placeOf(file.path, node);
}

/** ".claude/settings.json" or "the environment", to follow "in". */
export function whereSet(session: Session, { file }: Setting): string {
  return file ? shownPath({ session }, file.path) : 'the environment';
}
