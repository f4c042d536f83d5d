// What Claude Code makes of the JSON that a `PreToolUse` hook prints.
import { asObject, type JsonObject } from '../syntax/json';

export interface HookOutput {
  readonly decision?: 'deny' | 'ask';
  readonly reason?: string;
  /** Why the output counts as a failure, as a clause. */
  readonly fault?: string;
  /** A sentence on what else the output does, or fails to do. */
  readonly note?: string;
}

const DECISIONS: readonly unknown[] = [undefined, 'allow', 'deny', 'ask', 'defer'];
const OLD_DECISIONS: readonly unknown[] = [undefined, 'approve', 'block'];
const NO_REASON = 'Blocked by hook';

function faultOf({ decision, hookSpecificOutput }: JsonObject): string | undefined {
  const { hookEventName, permissionDecision } = asObject(hookSpecificOutput);
  if (!OLD_DECISIONS.includes(decision)) return 'its `decision` is neither "approve" nor "block"';
  if (hookSpecificOutput !== undefined && hookEventName !== 'PreToolUse') {
    return 'its `hookSpecificOutput` lacks `"hookEventName": "PreToolUse"`';
  }
  return DECISIONS.includes(permissionDecision)
    ? undefined
    : 'its `permissionDecision` is not "allow", "deny", "ask" or "defer"';
}

function noteOn(output: JsonObject): string | undefined {
  if (output.continue === false) return '`"continue": false` ends the agent only after the call.';
  if (output.permissionDecision) return '`permissionDecision` counts only in `hookSpecificOutput`.';
  const { updatedInput, permissionDecision } = asObject(output.hookSpecificOutput);
  if (permissionDecision === 'defer') return '"defer" holds the call back only under `claude -p`.';
  return updatedInput
    ? `The hook changes the input to ${JSON.stringify(updatedInput)}.`
    : undefined;
}

const textOr = (value: unknown, fallback: string): string =>
  typeof value === 'string' && value ? value : fallback;

export function readHookOutput(stdout: string): HookOutput {
  const text = stdout.trim();
  if (!text.startsWith('{') || !text.endsWith('}')) {
    const hasDecision = /"(permissionD|d)ecision"/.test(text);
    return hasDecision ? { note: 'A decision counts only if the hook prints nothing else.' } : {};
  }
  let output: JsonObject;
  try {
    output = asObject(JSON.parse(text));
  } catch {
    return { fault: 'its output is not valid JSON' };
  }
  const fault = faultOf(output);
  if (fault) return { fault };
  const { permissionDecision, permissionDecisionReason } = asObject(output.hookSpecificOutput);
  const reason = textOr(permissionDecisionReason, textOr(output.reason, NO_REASON));
  if (permissionDecision === 'deny' || output.decision === 'block') {
    return { decision: 'deny', reason };
  }
  if (permissionDecision !== 'ask') return { note: noteOn(output) };
  return { decision: 'ask', reason: textOr(permissionDecisionReason, '') };
}
