import type { Origin } from '../../claude/agents/origins';
import type { Change } from '../../claude/changes';
import { isInside, portableRelative } from '../../claude/paths';
import { projectRoot } from '../../claude/session';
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

/** With `args` no shell takes part. Only a shell knows `$HOME`, but PowerShell does too. */
function commandFor({ host, session, scope }: Origin, script: string): object {
  if (scope === 'project') {
    const path = portableRelative(host, session.cwd, script);
    return { command: 'node', args: [`\${CLAUDE_PROJECT_DIR}/${path}`] };
  }
  const fromHome = portableRelative(host, host.home, script);
  return isInside(host, host.home, script) && /^[\w./ -]+$/.test(fromHome)
    ? { command: `node "$HOME/${fromHome}"` }
    : { command: 'node', args: [script] };
}

/** `CLAUDE_PROJECT_DIR` is the start folder, and Claude Code has no variable for the agent's own. */
function caveatFor({ host, session, scope }: Origin): string | undefined {
  if (scope !== 'project') return undefined;
  const path = portableRelative(host, projectRoot(session), session.cwd);
  const folder = path ? yamlString(path, 'double') : "the project's root";
  return `Start Claude Code in ${folder}. Elsewhere the guard is not found, and blocks every call.`;
}

/** A guard for an agent of this origin. Its script is `hooks/NAME.mjs`, beside the agents' folder. */
export function newGuard(
  origin: Origin,
  name: string,
  matcher: string,
  policy: GuardPolicy,
): Guard {
  const file = freeScriptPath(origin, name);
  const handler = {
    type: 'command',
    ...commandFor(origin, file),
    timeout: TIMEOUT_SECONDS,
    onFailure: 'block',
  };
  return {
    script: { kind: 'create', file, text: guardScript(policy) },
    group: { matcher, hooks: [handler] },
    caveat: caveatFor(origin),
  };
}
