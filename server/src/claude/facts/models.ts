/** What each alias stands for on the Anthropic API. */
export const MODEL_ALIASES: ReadonlyMap<string, string> = new Map([
  ['sonnet', 'claude-sonnet-5-6'],
  ['opus', 'claude-opus-5-6'],
  ['haiku', 'claude-haiku-5-5'],
  ['fable', 'claude-fable-5-2'],
]);

/** Aliases meant for `--model`, and what they come to in an agent. */
export const SESSION_ALIASES: ReadonlyMap<string, string> = new Map([
  ['best', 'opus'],
  ['opusplan', 'sonnet'],
]);

export const DEFAULT_MODEL_ALIAS = 'opus';

/** Ids that Claude Code replaces with the current Opus. */
export const RETIRED_MODELS = /^claude-opus-4(-[01])?(-\d{8})?$/;

/** Asks for the long context window. */
export const LONG_WINDOW_SUFFIX = /\[1m\]$/i;

export const LONG_WINDOW = 1_000_000;
const SHORT_WINDOW = 200_000;

/** Models whose sessions have the task-list tools without asking. */
export const MODELS_WITH_TASK_LIST = /claude-(3-|(sonnet|haiku)-4|opus-4-[0-7](?!\d))/;

export const EFFORT_LEVELS: readonly string[] = ['low', 'medium', 'high', 'xhigh', 'max'];

/** What a model gets in place of a level that it lacks, and what an unknown one gets by default. */
export const FALLBACK_EFFORT = 'high';

export interface ModelFacts {
  /** Found anywhere in an id, as providers put their own words around it. */
  readonly ids: RegExp;
  /** In tokens. */
  readonly window: number;
  /** Absent for a model that takes no effort level. */
  readonly defaultEffort?: string;
  readonly lacksEfforts?: readonly string[];
}

/** The first row that matches counts. A model that none matches may be newer than we are. */
export const MODELS: readonly ModelFacts[] = [
  {
    ids: /claude-((opus|sonnet|haiku)-5-[56]|fable-5-2)/,
    window: LONG_WINDOW,
    defaultEffort: 'medium',
  },
  { ids: /claude-((opus|sonnet|fable)-5|opus-4-8)/, window: LONG_WINDOW, defaultEffort: 'high' },
  { ids: /claude-opus-4-7/, window: LONG_WINDOW, defaultEffort: 'xhigh' },
  {
    ids: /claude-(opus|sonnet)-4-6/,
    window: SHORT_WINDOW,
    defaultEffort: 'high',
    lacksEfforts: ['xhigh'],
  },
  {
    ids: /claude-opus-4-5/,
    window: SHORT_WINDOW,
    defaultEffort: 'high',
    lacksEfforts: ['xhigh', 'max'],
  },
  { ids: /claude-(3-|(opus|sonnet|haiku)-4)/, window: SHORT_WINDOW },
];
