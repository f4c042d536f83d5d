// The ways to name an agent to Claude Code.
import type { Agent } from '../../claude/agents/agent';
import type { Host } from '../../claude/host';

/** No shell and no prompt gives any of these characters a meaning. */
const PLAIN_NAME = /^[\w:.-]+$/;

export function mentionOf({ name }: Agent): string {
  return PLAIN_NAME.test(name) ? `@agent-${name}` : `@"${name} (agent)"`;
}

/** Quoted for the system's usual shell. PowerShell takes curly single quotes for straight ones. */
function shellQuoted({ platform }: Host, text: string): string {
  const escaped =
    platform === 'win32' ? text.replace(/['‘-‛]/g, '$&$&') : text.replaceAll("'", "'\\''");
  return `'${escaped}'`;
}

/** The flag that switches the agent off for one run. */
export function disallowFlagOf({ name, host }: Agent): string {
  const rule = `Agent(${name})`;
  return `--disallowedTools ${PLAIN_NAME.test(name) ? `"${rule}"` : shellQuoted(host, rule)}`;
}

/** The command that runs it as the main agent, for the user to type. */
export function mainCommandOf({ name, host }: Agent): string {
  return `claude --agent ${PLAIN_NAME.test(name) ? name : shellQuoted(host, name)}`;
}

/** How to start Claude Code as this agent. The arguments are for no shell. */
export function launchOf({ name, plugin, session }: Agent): { cwd: string; args: string[] } {
  const pluginArgs = plugin && !plugin.isInstalled ? ['--plugin-dir', plugin.root] : [];
  return { cwd: session.cwd, args: [...pluginArgs, '--agent', name] };
}
