import { derived } from '../derived';
import type { Session } from '../session';
import { asArray } from '../syntax/json';
import { parseToolRule, type ToolRule } from '../tools/tool-rule';
import { type Setting, settingsAt } from './settings';

export type DenyRule = ToolRule & Setting<string>;

/** The rules of `permissions.deny` at all levels. */
export const denyRules = derived((session: Session): readonly DenyRule[] =>
  settingsAt(session, 'permissions', 'deny').flatMap(({ value: rules, file, path }) =>
    asArray(rules).flatMap((value, index) =>
      typeof value === 'string'
        ? [{ ...parseToolRule(value), value, file, path: [...path, index] }]
        : [],
    ),
  ),
);

/** The rules that take a whole tool away, unlike `Bash(rm *)`. */
export const toolDenials = derived((session: Session): readonly DenyRule[] =>
  denyRules(session).filter(({ specifier }) => !specifier || specifier === '*'),
);

/** The rules that switch an agent off. */
export function agentDenials(session: Session, name: string): DenyRule[] {
  return denyRules(session).filter((rule) => rule.tool === 'Agent' && rule.specifier === name);
}
