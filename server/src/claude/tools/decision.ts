import { type Agent, placeIn } from '../agents/agent';
import { placeOfSetting, type Setting, whereSet } from '../settings/settings';
import { entryOf, type Place } from '../syntax/tree';
import { quoted } from '../wording';
import type { ToolEntry } from './lists';

/** The stages that a tool passes, in order. */
export const TOOL_STEPS = [
  'pool',
  'disallowedTools',
  'tools',
  'subagent',
  'background',
  'settings',
  'memory',
  'mcpServers',
] as const;

export type ToolStep = (typeof TOOL_STEPS)[number];
export type ToolStatus = 'granted' | 'removed' | 'conditional';

export interface Verdict {
  readonly status: ToolStatus;
  /** The stage that decided. */
  readonly step: ToolStep;
  /** A sentence, with code in backticks. */
  readonly reason: string;
  readonly place?: Place;
}

export interface ToolDecision extends Verdict {
  readonly name: string;
}

export function removed(step: ToolStep, reason: string, place?: Place): Verdict {
  return { status: 'removed', step, reason, place };
}

export function granted(step: ToolStep, reason: string, place?: Place): Verdict {
  return { status: 'granted', step, reason, place };
}

export function conditional(reason: string, place?: Place): Verdict {
  return { status: 'conditional', step: 'pool', reason, place };
}

export const placeOfField = (agent: Agent, field: string): Place | undefined =>
  placeIn(agent, entryOf(agent.fields, field)?.keySpan);

export const INHERITED = granted('pool', 'Inherited: no `tools` list limits it.');

export const listedIn = (agent: Agent, entry: ToolEntry): Verdict =>
  granted('tools', 'Listed in `tools`.', placeIn(agent, entry));

export const notListed = (agent: Agent): Verdict =>
  removed('tools', 'Not listed in `tools`.', placeOfField(agent, 'tools'));

export const disallowedBy = (agent: Agent, entry: ToolEntry): Verdict =>
  removed(
    'disallowedTools',
    `Removed by ${quoted(entry.text)} in \`disallowedTools\`.`,
    placeIn(agent, entry),
  );

export function deniedBy(agent: Agent, rule: Setting<string>): Verdict {
  const reason = `Denied by ${quoted(rule.value)} in ${whereSet(agent.session, rule)}.`;
  return removed('settings', reason, placeOfSetting(rule));
}
