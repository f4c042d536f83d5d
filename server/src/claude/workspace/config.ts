import picomatch from 'picomatch/posix';
import { CONFIG_NAME } from '../config-name';
import { derived } from '../derived';
import type { SourceFile } from '../host';
import { ancestors, isInside, portableRelative } from '../paths';
import { projectRoot, type Workspace } from '../session';
import { asArray, asObject, type JsonObject, parseJson } from '../syntax/json';
import { startSession } from './sessions';

/** Whether a file's path is one of those meant. */
export type FileFilter = (path: string) => boolean;

export interface RuleSettings {
  readonly appliesTo: FileFilter;
  /** Severity by rule code. */
  readonly rules: JsonObject;
}

/** Our own configuration. A wrong value is left out here, and reported by a rule. */
export interface Config {
  /** Where it is, or would be. */
  readonly path: string;
  readonly source: SourceFile | undefined;
  readonly include: readonly string[];
  readonly isIgnored: FileFilter;
  /** A later one overrides an earlier. */
  readonly ruleSettings: readonly RuleSettings[];
  readonly known: Readonly<Record<'tools' | 'models' | 'skills' | 'mcpServers', readonly string[]>>;
  readonly policy: {
    readonly requireTools: boolean;
    readonly allowedModels: readonly string[] | undefined;
    readonly forbiddenTools: readonly string[];
  };
}

const strings = (value: unknown): string[] =>
  asArray(value).filter((item): item is string => typeof item === 'string' && item !== '');

/** Globs are relative to `folder`, and one that names a folder covers all in it. */
export function globFilter(
  { host }: Workspace,
  folder: string,
  globs: readonly string[],
): FileFilter {
  if (globs.length === 0) return () => false;
  const options = { dot: true, nocase: host.platform !== 'linux', nonegate: true };
  const matches = picomatch(
    globs.flatMap((glob) => [glob, `${glob.replace(/\/$/, '')}/**`]),
    options,
  );
  return (path) => matches(portableRelative(host, folder, path));
}

/** The nearest configuration, from the workspace's folder up to the repository's root. */
export const configOf = derived((workspace: Workspace): Config => {
  const { host, root } = workspace;
  const top = projectRoot(startSession(workspace));
  const pathIn = (folder: string): string => host.path.join(folder, CONFIG_NAME);
  const folder =
    ancestors(host, root).find((each) => isInside(host, top, each) && host.read(pathIn(each))) ??
    root;
  const source = host.read(pathIn(folder));
  const values = asObject(source && parseJson(source).value);
  const [known, policy] = [asObject(values.known), asObject(values.policy)];
  const overrides = asArray(values.overrides)
    .map(asObject)
    .map(({ files, rules }) => ({
      appliesTo: globFilter(workspace, folder, strings(files)),
      rules: asObject(rules),
    }));
  return {
    path: pathIn(folder),
    source,
    include: strings(values.include),
    isIgnored: globFilter(workspace, folder, strings(values.ignore)),
    ruleSettings: [{ appliesTo: () => true, rules: asObject(values.rules) }, ...overrides],
    known: {
      tools: strings(known.tools),
      models: strings(known.models),
      skills: strings(known.skills),
      mcpServers: strings(known.mcpServers),
    },
    policy: {
      requireTools: policy.requireTools === true,
      allowedModels: Array.isArray(policy.allowedModels)
        ? strings(policy.allowedModels)
        : undefined,
      forbiddenTools: strings(policy.forbiddenTools),
    },
  };
});
