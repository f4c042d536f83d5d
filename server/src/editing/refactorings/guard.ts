import type { Origin } from '../../claude/agents/origins';
import type { Change } from '../../claude/changes';
import { isInside, portableRelative } from '../../claude/paths';
import { type GuardPolicy, guardScript } from './guard-script';

export interface Guard {
  /** Creates the script. */
  readonly script: Change;
  /** An item of `hooks.PreToolUse` that runs it, as plain data. */
  readonly group: object;
}

const TIMEOUT_SECONDS = 10;

function freeScriptPath({ host, folder }: Origin, name: string): string {
  const stem = host.path.join(host.path.dirname(folder), 'hooks', name.replace(/[^\w-]+/g, '-'));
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
  };
}
