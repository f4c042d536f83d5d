/** Each name of a permission mode, and the mode that it stands for. */
export const PERMISSION_MODES: ReadonlyMap<string, string> = new Map([
  ['default', 'default'],
  ['manual', 'default'],
  ['acceptEdits', 'acceptEdits'],
  ['auto', 'auto'],
  ['dontAsk', 'dontAsk'],
  ['bypassPermissions', 'bypassPermissions'],
  ['plan', 'plan'],
]);

/** A conversation in one of these modes runs its subagents in it too, whatever they ask for. */
export const OVERRIDING_MODES: readonly string[] = [
  'acceptEdits',
  'auto',
  'bypassPermissions',
  'plan',
];
