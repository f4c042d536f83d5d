import type { Origin } from '../../claude/agents/origins';
import type { Change } from '../../claude/changes';
import { REPOSITORY_PREFIX } from '../../claude/hooks/command-line';
import type { Host } from '../../claude/host';
import { isInside, portableRelative } from '../../claude/paths';
import { projectRoot, repositoryRoot } from '../../claude/session';
import { yamlString } from '../../claude/syntax/yaml-text';
import { type GuardPolicy, guardScript } from './guard-script';

export interface Guard {
  /** Creates the script. */
  readonly script: Change;
  /** An item of `hooks.PreToolUse` that runs it, as plain data. */
  readonly group: object;
  /** One line on where it does not work, for a comment beside the hook. */
  readonly caveat: string | undefined;
}

const TIMEOUT_SECONDS = 10;

function freeScriptPath({ host, folder }: Origin, name: string): string {
  const stem = host.path.join(host.path.dirname(folder), 'hooks', name.replace(/\W+/g, '-'));
  for (let count = 1; ; count++) {
    const path = `${stem}${count === 1 ? '' : `-${count}`}.mjs`;
    if (!host.kindOf(path)) return path;
  }
}

/** How a hook starts a script. With `args` no shell takes part. */
interface Start {
  readonly command: string;
  readonly args?: readonly string[];
  readonly caveat?: string;
}

/** The script's path from a folder around it, if any shell takes that as it is in double quotes. */
function plainPathFrom(host: Host, folder: string | undefined, script: string): string | undefined {
  if (folder === undefined || !isInside(host, folder, script)) return undefined;
  const path = portableRelative(host, folder, script);
  return /^[\p{L}\p{N}_@./ -]+$/u.test(path) ? path : undefined;
}

/** `CLAUDE_PROJECT_DIR` is the start folder. Only git knows the way from there to the root. */
function startInProject({ host, session }: Origin, script: string): Start {
  const fromRoot = plainPathFrom(host, repositoryRoot(session), script);
  if (fromRoot) return { command: `node "${REPOSITORY_PREFIX}${fromRoot}"` };
  const start = portableRelative(host, projectRoot(session), session.cwd);
  const folder = start ? yamlString(start, 'double') : "the project's root";
  return {
    command: 'node',
    args: [`\${CLAUDE_PROJECT_DIR}/${portableRelative(host, session.cwd, script)}`],
    caveat: `Start Claude Code in ${folder}. Elsewhere the guard is not found, and blocks every call.`,
  };
}

function startOf(origin: Origin, script: string): Start {
  const { host, scope } = origin;
  if (scope === 'project') return startInProject(origin, script);
  // Only a shell knows `$HOME`, but PowerShell does too.
  const fromHome = plainPathFrom(host, host.home, script);
  return fromHome ? { command: `node "$HOME/${fromHome}"` } : { command: 'node', args: [script] };
}

/** A guard for an agent of this origin. Its script is `hooks/NAME.mjs`, beside the agents' folder. */
export function newGuard(
  origin: Origin,
  name: string,
  matcher: string,
  policy: GuardPolicy,
): Guard {
  const file = freeScriptPath(origin, name);
  const { caveat, ...command } = startOf(origin, file);
  const handler = { type: 'command', ...command, timeout: TIMEOUT_SECONDS, onFailure: 'block' };
  return {
    script: { kind: 'create', file, text: guardScript(policy) },
    group: { matcher, hooks: [handler] },
    caveat,
  };
}
