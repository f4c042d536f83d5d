/** What each alias stands for on the Anthropic API. */
export const MODEL_ALIASES: ReadonlyMap<string, string> = new Map([
  ['sonnet', 'claude-sonnet-5-6'],
  ['opus', 'claude-opus-5-6'],
  ['haiku', 'claude-haiku-5-5'],
  ['fable', 'claude-fable-5-2'],
]);

export const DEFAULT_MODEL_ALIAS = 'opus';

/** Ids that Claude Code replaces with the current Opus. */
export const RETIRED_MODELS = /^claude-opus-4(-[01])?(-\d{8})?$/;

/** Models that take no effort level. */
export const MODELS_WITHOUT_EFFORT = /claude-(3-|(sonnet|haiku)-4-[05]|sonnet-4-\d{8})/;

export const EFFORT_LEVELS: readonly string[] = ['low', 'medium', 'high', 'xhigh', 'max'];
