// The ways to name an agent to Claude Code.
import type { Agent } from '../../claude/agents/agent';

/** No shell and no prompt gives any of these characters a meaning. */
const PLAIN_NAME = /^[\w:.-]+$/;

export function mentionOf({ name }: Agent): string {
  return PLAIN_NAME.test(name) ? `@agent-${name}` : `@"${name} (agent)"`;
}

/** The flag that switches the agent off for one run, quoted for the system's usual shell. */
export function disallowFlagOf({ name, host }: Agent): string {
  const rule = `Agent(${name})`;
  if (PLAIN_NAME.test(name)) return `--disallowedTools "${rule}"`;
  // PowerShell takes curly single quotes for straight ones.
  const escaped =
    host.platform === 'win32' ? rule.replace(/['‘-‛]/g, '$&$&') : rule.replaceAll("'", "'\\''");
  return `--disallowedTools '${escaped}'`;
}

/** How to start Claude Code as this agent. The arguments are for no shell. */
export function launchOf({ name, plugin, session }: Agent): { cwd: string; args: string[] } {
  const pluginArgs = plugin && !plugin.isInstalled ? ['--plugin-dir', plugin.root] : [];
  return { cwd: session.cwd, args: [...pluginArgs, '--agent', name] };
}
