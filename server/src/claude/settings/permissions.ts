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
  denyRules(session).filter(({ specifier }) => (specifier ?? '*') === '*'),
);

/** Whether a rule names a tool. Unlike in an agent's lists, a `*` stands for any text. */
export function denies({ tool }: ToolRule, name: string): boolean {
  if (!tool.includes('*')) return name === tool;
  const [first = '', ...rest] = tool.split('*');
  const last = rest.pop() ?? '';
  let end = first.length;
  for (const piece of rest) {
    const start = name.indexOf(piece, end);
    if (start < 0) return false;
    end = start + piece.length;
  }
  return name.startsWith(first) && name.slice(end).endsWith(last);
}

/** The rules that switch an agent off: by its name, or with all others. */
export function agentDenials(session: Session, name: string): DenyRule[] {
  return denyRules(session).filter(
    ({ tool, specifier = '*' }) => tool === 'Agent' && [name, '*'].includes(specifier),
  );
}
