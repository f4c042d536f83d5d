import type { Rule } from '../rule';
import { guardExitsOne, guardFailsOpen, unguardedPowerShell } from './guard-gaps';
import { hookNeverFires, hooksSwitchedOff } from './idle-hooks';
import { ignoredHookKey } from './ignored-hook-key';
import { malformedHook } from './malformed-hook';
import { misplacedHook } from './misplaced-hook';
import { relativeHookPath, unquotedHookPath } from './script-paths';
import { crlfHookScript, hookScriptNotExecutable, missingHookScript } from './scripts';
import { unknownHookEvent } from './unknown-hook-event';
import { matcherMissesTool } from './matcher-misses-tool';

export const hookRules: readonly Rule[] = [
  malformedHook,
  misplacedHook,
  unknownHookEvent,
  ignoredHookKey,
  hookNeverFires,
  hooksSwitchedOff,
  matcherMissesTool,
  missingHookScript,
  hookScriptNotExecutable,
  crlfHookScript,
  unquotedHookPath,
  relativeHookPath,
  guardExitsOne,
  unguardedPowerShell,
  guardFailsOpen,
];
