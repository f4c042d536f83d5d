// Runs a check on each script of an agent's hooks, and of the hooks in settings that concern agents.
import type { Agent } from '../../claude/agents/agent';
import { derived } from '../../claude/derived';
import { eventFacts } from '../../claude/hooks/events';
import { describeHandler, type HookHandler, settingsHooks } from '../../claude/hooks/hooks';
import {
  type HookScript,
  type ScriptFault,
  scriptFaultOf,
  scriptOf,
} from '../../claude/hooks/script';
import { displayPath } from '../../claude/paths';
import type { Session } from '../../claude/session';
import { scalarAt } from '../../claude/syntax/tree';
import { quoted } from '../../claude/wording';
import { hasHooks } from '../conditions';
import type { Report, Rule, Severity } from '../rule';
import {
  agentWithHook,
  EXAMPLE_COMMAND,
  EXAMPLE_SCRIPT,
  ownHandlers,
  severityFor,
} from './own-hooks';

export interface ScriptUse {
  readonly session: Session;
  readonly handler: HookHandler;
  readonly script: HookScript;
  readonly fault: ScriptFault | undefined;
  /** The file that declares the hook belongs to this project. */
  readonly isOfProject: boolean;
}

function usesOf(
  session: Session,
  handlers: readonly HookHandler[],
  isOfProject: boolean,
): ScriptUse[] {
  return handlers.flatMap((handler) => {
    const script = scriptOf(session, handler);
    if (!script) return [];
    return { session, handler, script, fault: scriptFaultOf(session, script), isOfProject };
  });
}

export const ownScripts = derived((agent: Agent): readonly ScriptUse[] => {
  const { session, scope } = agent;
  return usesOf(session, ownHandlers(agent), scope === 'project' && !session.collection);
});

export function onEachScript(
  check: (use: ScriptUse, report: Report) => void,
): Pick<Rule, 'onlyIf' | 'agent' | 'settings'> {
  return {
    onlyIf: hasHooks,
    agent(agent, report) {
      for (const use of ownScripts(agent)) check(use, report);
    },
    settings({ session, source, level }, report) {
      const handlers = settingsHooks(source)
        .filter(({ event }) => eventFacts(event)?.matches === 'agent')
        .flatMap((group) => group.handlers);
      for (const use of usesOf(session, handlers, level === 'project' || level === 'local'))
        check(use, report);
    },
  };
}

export const scriptName = ({ session, script }: ScriptUse): string =>
  quoted(displayPath(session.host, session.cwd, script.path));

const COMMAND_SEPARATOR = /[;&|\n]/;

/** What follows when the script cannot start, to come after "so". */
export function consequenceOf({ handler, script }: ScriptUse): string {
  if (handler.group.event !== 'PreToolUse') return 'this hook fails';
  const interpreter = script.interpreter ?? '';
  // Python exits with 2 when it cannot open its script. So does `sh`, but not on every system.
  if (scalarAt(handler.node, 'onFailure') === 'block' || interpreter.startsWith('python')) {
    return 'this guard blocks every call that it matches';
  }
  const isOneCommand = !COMMAND_SEPARATOR.test(describeHandler(handler).trim());
  const isSure = ['', 'bash', 'node'].includes(interpreter) && isOneCommand;
  return isSure ? 'this guard lets every call through' : 'this guard checks nothing';
}

/** An install or a build makes what is in these. */
const GENERATED = /(^|\/)(node_modules|\.?venv|dist|build|target)\//;

/** What another machine or project may supply is at most a warning. */
export function severityOf({ handler, script, isOfProject }: ScriptUse): Severity {
  const isInProject = script.base !== 'home' && script.base !== 'absolute';
  const isCertain = isOfProject && isInProject && !GENERATED.test(script.written);
  return isCertain ? severityFor(handler.group.event) : 'warning';
}

/** A project with a guard and its script, for a rule's examples. */
export function guardedProject(
  command = EXAMPLE_COMMAND,
  script = EXAMPLE_SCRIPT,
): Record<string, string> {
  return { '.claude/agents/reviewer.md': agentWithHook({ command }), 'guard.sh': script };
}
