// Which guards a sample call would meet. Nothing runs here.
import type { Agent } from '../agents/agent';
import { LOAD_FAULTS } from '../agents/load-fault';
import { judgedMode } from '../agents/run-mode';
import { maskCommand } from '../command-secrets';
import { TOOLS } from '../facts/tools';
import { type AppliedHook, hooksFor, lacksTrust } from '../hooks/applying';
import { describeHandler } from '../hooks/hooks';
import { type Matcher, matchingTools } from '../hooks/matcher';
import { nearMiss } from '../near-miss';
import { shownPath } from '../shown-path';
import { scalarAt, stringAt } from '../syntax/tree';
import { decideTool, grantedTools } from '../tools/resolve';
import { quoted } from '../wording';
import { meetsCondition } from './condition';
import { type Launch, launchOf, settingsVariables } from './launch';
import type { SampleCall } from './sample';

export interface Guard {
  /** As written, less its secrets. The agent sees it in a refusal. */
  readonly command: string;
  /** The file that declares it, as shown to the user. */
  readonly file: string;
  readonly blocksOnFailure: boolean;
  readonly launch: Launch;
}

export interface Trial {
  readonly tool: string;
  readonly guards: readonly Guard[];
  /** A hook matches that is not among the guards. The notes say why. */
  readonly hasLeftOut: boolean;
  /** Sentences on what is left out, or differs in a real run. */
  readonly notes: readonly string[];
  /** What settings add to the environment. Only the names may be shown. */
  readonly variables: Readonly<Record<string, string>>;
}

const guardsOf = (agent: Agent): AppliedHook[] =>
  hooksFor(agent).filter(({ handler }) => handler.group.event === 'PreToolUse');

/** The call as a group sees it, if at all. One that guards Bash also sees Monitor, as Bash. */
function callSeenBy({ host }: Agent, matcher: Matcher, call: SampleCall): SampleCall | undefined {
  const isCommand = call.tool === 'Monitor' && 'command' in call.input;
  const [tool] = matchingTools(host, matcher, isCommand ? [call.tool, 'Bash'] : [call.tool]) ?? [];
  return tool === undefined ? undefined : { ...call, tool };
}

/** Why a hook that matches has no say in a real run, as a clause. */
function whyIdle({ obstacle, handler }: AppliedHook): string | undefined {
  if (obstacle && obstacle.kind !== 'script' && obstacle.kind !== 'untrusted')
    return obstacle.reason;
  const isAsync = ['async', 'asyncRewake'].some((key) => scalarAt(handler.node, key) === true);
  return isAsync ? 'it runs in the background, where it cannot block' : undefined;
}

function notesOn(agent: Agent, tool: string, hasOwnGuard: boolean): string[] {
  if (agent.fault) return [`Claude Code does not load this agent: ${LOAD_FAULTS[agent.fault]}.`];
  const { status, reason } = decideTool(agent, judgedMode(agent), tool);
  const notes = status === 'removed' ? [`The agent does not get ${quoted(tool)}. ${reason}`] : [];
  if (hasOwnGuard && lacksTrust(agent)) {
    notes.push("Claude Code runs the agent's own hooks only once you trust this folder there.");
  }
  return notes;
}

export function planTrial(agent: Agent, sample: SampleCall): Trial {
  const { session } = agent;
  const guards: Guard[] = [];
  const notes: string[] = [];
  let [hasLeftOut, hasOwnGuard] = [false, false];
  for (const hook of guardsOf(agent)) {
    const { group, node, type } = hook.handler;
    const call = callSeenBy(agent, group.matcher, sample);
    const rule = stringAt(node, 'if');
    const isMet = call && (rule ? meetsCondition(session, rule, call) : true);
    if (!call || isMet === false) continue;

    const command = maskCommand(describeHandler(hook.handler));
    const file = shownPath(agent, group.source.path);
    const idle = whyIdle(hook);
    hasLeftOut ||= idle !== undefined || type !== 'command';
    if (idle) notes.push(`A hook in ${file} is left out, because ${idle}.`);
    else if (type !== 'command') {
      notes.push(`A hook in ${file} is not tried, because it is ${command}.`);
    } else {
      if (!isMet) notes.push(`The call is taken to meet ${quoted(`if: ${rule ?? ''}`)}.`);
      hasOwnGuard ||= hook.from === 'frontmatter';
      const blocksOnFailure = stringAt(node, 'onFailure') === 'block';
      guards.push({ command, file, blocksOnFailure, launch: launchOf(agent, hook, call) });
    }
  }
  notes.unshift(...notesOn(agent, sample.tool, hasOwnGuard));
  return { tool: sample.tool, guards, hasLeftOut, notes, variables: settingsVariables(session) };
}

/** What the user agrees to: all that a trial would run. */
export function describeTrial({ guards, variables }: Trial): string {
  const names = Object.keys(variables);
  return [
    ...guards.map(({ command, file }) => `From ${file}:\n${command.trim()}`),
    ...(names.length > 0 ? [`With these variables from settings: ${names.join(', ')}`] : []),
  ].join('\n\n');
}

/** The tools worth a try: those that the guards select, or the one with this matcher. */
export function guardedTools(agent: Agent, matcherText?: string): string[] {
  // A whole MCP server is no tool to call.
  const granted = grantedTools(agent, judgedMode(agent)).filter((name) => !name.endsWith('*'));
  const tools = guardsOf(agent)
    .map(({ handler }) => handler.group.matcher)
    .filter(({ word }) => !matcherText || word?.text === matcherText)
    .flatMap((matcher) =>
      matcher.kind === 'names'
        ? matcher.names.map(({ text }) =>
            TOOLS.has(text) ? text : (nearMiss(text, granted) ?? text),
          )
        : (matchingTools(agent.host, matcher, granted) ?? []),
    );
  return [...new Set(tools)];
}
