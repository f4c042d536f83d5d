import type { Agent } from './agents/agent';
import type { RunMode } from './agents/run-mode';
import { OVERRIDING_MODES, PERMISSION_MODES } from './facts/permission-modes';
import { byField, bySetting, type Choice, INHERIT } from './model';
import type { Session } from './session';
import { settingsAt } from './settings/settings';
import { stringAt } from './syntax/tree';
import { placeOfField } from './tools/decision';
import { listed, quoted } from './wording';

export interface PermissionChoice extends Choice {
  /** A sentence on the modes of its caller that override the value, where any can. */
  readonly caveat?: string;
}

/** The mode that settings start a conversation in. The user can change it at any time. */
function startMode(session: Session): Choice | undefined {
  const [setting] = settingsAt(session, 'permissions', 'defaultMode');
  const mode = PERMISSION_MODES.get(String(setting?.value));
  return setting && mode !== undefined ? bySetting(session, setting, mode) : undefined;
}

function overrideCaveat(own: string): string {
  const others = OVERRIDING_MODES.filter((mode) => mode !== own).map(quoted);
  return `A conversation in ${listed(others, 'or')} mode overrides it.`;
}

/** The mode that approves the agent's calls, or `inherit` where only its caller decides. */
export function permissionModeOf(agent: Agent, mode: RunMode): PermissionChoice {
  const own = PERMISSION_MODES.get(stringAt(agent.fields, 'permissionMode') ?? '');
  const start = startMode(agent.session);
  const inherited = (why: string): Choice =>
    start
      ? { ...start, reason: `${why} ${start.reason}` }
      : { value: INHERIT, reason: why, place: placeOfField(agent, 'permissionMode') };

  if (own === undefined) return inherited("It takes the conversation's mode.");
  if (agent.plugin) return inherited("A plugin's agent cannot set `permissionMode`.");
  const chosen = byField(agent, 'permissionMode', own);
  if (mode === 'main') return chosen;
  if (own === 'bypassPermissions') {
    return inherited(
      "A subagent cannot give itself `bypassPermissions`, so it takes the conversation's mode.",
    );
  }
  if (start && start.value !== own && OVERRIDING_MODES.includes(start.value)) {
    return inherited("The conversation's mode overrides `permissionMode`.");
  }
  return { ...chosen, caveat: overrideCaveat(own) };
}
