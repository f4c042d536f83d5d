// What the rules on hooks share.
import type { Agent } from '../../claude/agents/agent';
import { GUARD_EVENTS } from '../../claude/agents/misplaced-guard';
import { eventFacts } from '../../claude/hooks/events';
import { frontmatterHooks, type HookGroup, type HookHandler } from '../../claude/hooks/hooks';
import { type Node, nodeAt } from '../../claude/syntax/tree';
import { exampleAgent, type Severity } from '../rule';

/** The agent's `hooks`. In a plugin the whole field is ignored, which another rule says. */
export const hooksField = ({ plugin, fields }: Agent): Node | undefined =>
  plugin ? undefined : nodeAt(fields, 'hooks');

/** The groups under events that Claude Code knows. */
export function ownGroups(agent: Agent): readonly HookGroup[] {
  if (!hooksField(agent)) return [];
  return frontmatterHooks(agent.source).filter(({ event }) => eventFacts(event));
}

export const ownHandlers = (agent: Agent): readonly HookHandler[] =>
  hooksField(agent) ? ownGroups(agent).flatMap(({ handlers }) => handlers) : [];

/** A guard that does not hold is an error, and any other hook that does not run a warning. */
export const severityFor = (event: string): Severity =>
  GUARD_EVENTS.includes(event) ? 'error' : 'warning';

export const EXAMPLE_COMMAND = '\'"$CLAUDE_PROJECT_DIR"/guard.sh\'';
export const EXAMPLE_SCRIPT = '#!/bin/sh\nif grep -q "git push"; then exit 2; fi\n';

interface ExampleHook {
  readonly event?: string;
  readonly matcher?: string;
  readonly command?: string;
  /** Further lines of the handler. */
  readonly options?: readonly string[];
  /** Further lines of frontmatter. */
  readonly fields?: readonly string[];
}

/** An agent with one command hook, for a rule's examples. */
export function agentWithHook({
  event = 'PreToolUse',
  matcher = event === 'PreToolUse' ? 'Bash' : undefined,
  command = 'check-call',
  options = [],
  fields = [],
}: ExampleHook = {}): string {
  const handler = [`command: ${command}`, ...options].map((line) => `          ${line}`);
  const group = matcher ? [`    - matcher: ${matcher}`, '      hooks:'] : ['    - hooks:'];
  const hooks = ['hooks:', `  ${event}:`, ...group, '        - type: command', ...handler];
  return exampleAgent([...fields, ...hooks].join('\n'));
}
