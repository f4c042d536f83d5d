import { CLAUDE_LIMITS } from '../facts/version';
import type { Session } from '../session';
import { isFalsy, isTruthy, type Setting, settingOf, switchOf, variableOf } from './settings';

export interface Limit {
  readonly value: number;
  /** Absent where the default holds. */
  readonly setting?: Setting<string>;
}

function limitOf(session: Session, name: string, fallback: number): Limit {
  const setting = variableOf(session, name);
  const value = Number(setting?.value);
  return Number.isInteger(value) && value > 0 ? { value, setting } : { value: fallback };
}

export const spawnDepthLimit = (session: Session): Limit =>
  limitOf(session, 'CLAUDE_CODE_MAX_SUBAGENT_SPAWN_DEPTH', CLAUDE_LIMITS.spawnDepth);

export const concurrencyLimit = (session: Session): Limit =>
  limitOf(session, 'CLAUDE_CODE_MAX_CONCURRENT_SUBAGENTS', CLAUDE_LIMITS.concurrentSubagents);

/** What switches background tasks off, if anything does. */
export const backgroundSwitchedOff = (session: Session): Setting | undefined =>
  switchOf(session, 'CLAUDE_CODE_DISABLE_BACKGROUND_TASKS');

/** What switches a feature off. The variable decides either way, and failing that the setting. */
function switchedOff(session: Session, disabler: string, key: string): Setting | undefined {
  const variable = variableOf(session, disabler);
  if (variable && isTruthy(variable.value)) return variable;
  if (variable && isFalsy(variable.value)) return undefined;
  const setting = settingOf(session, key);
  return setting?.value === false ? setting : undefined;
}

export const memorySwitchedOff = (session: Session): Setting | undefined =>
  switchedOff(session, 'CLAUDE_CODE_DISABLE_AUTO_MEMORY', 'autoMemoryEnabled');

export const gitSwitchedOff = (session: Session): Setting | undefined =>
  switchedOff(session, 'CLAUDE_CODE_DISABLE_GIT_INSTRUCTIONS', 'includeGitInstructions');

/** A top-level setting, if it is `true`. */
export function flagOf(session: Session, key: string): Setting | undefined {
  const setting = settingOf(session, key);
  return setting?.value === true ? setting : undefined;
}

/** What takes a built-in tool out of the whole session, if anything does. */
export function toolSwitchedOff(session: Session, name: string): Setting | undefined {
  if (name === 'Workflow') return flagOf(session, 'disableWorkflows');
  return name.startsWith('Cron') ? switchOf(session, 'CLAUDE_CODE_DISABLE_CRON') : undefined;
}
