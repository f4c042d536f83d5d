export type JsonType = 'string' | 'integer' | 'number' | 'boolean' | 'array' | 'object' | 'null';

/** Keys and list indexes, from the top of the frontmatter down to one value. */
export type Path = readonly (string | number)[];

export interface HookEvent {
  /** What a group's `matcher` is tested against. With `none` it is ignored. */
  matches: 'tool' | 'agent' | 'other' | 'none';
  matcherValues?: string[];
  /** A noun phrase: what a handler gets besides the fields common to all events. */
  receives: string;
  /** Whole sentences. */
  onExit2: string;
  handlerTypes: string[];
}

/** In VS Code's format: `body` is a value whose strings and keys hold tab stops. */
export interface Snippet {
  label: string;
  description: string;
  body: unknown;
}

/** The keywords that the agent schema uses. */
export interface Schema {
  $ref?: string;
  definitions?: Record<string, Schema>;
  allOf?: Schema[];
  if?: Schema;
  then?: Schema;
  else?: Schema;
  not?: Schema;

  type?: JsonType | JsonType[];
  const?: string;
  enum?: string[];
  minimum?: number;
  exclusiveMinimum?: number;
  minLength?: number;
  maxLength?: number;
  pattern?: string;
  items?: Schema;
  properties?: Record<string, Schema>;
  additionalProperties?: Schema;
  required?: string[];
  minProperties?: number;
  maxProperties?: number;

  description?: string;
  enumDescriptions?: string[];
  examples?: string[];
  defaultSnippets?: Snippet[];
  'x-exampleDescriptions'?: string[];
  'x-docs'?: string;
  'x-ignoredIn'?: ('plugin' | 'main' | 'subagent' | 'agents-json')[];
  'x-event'?: HookEvent;
  /** What belongs here, where the other keywords would put it poorly. */
  'x-expected'?: string;
  /** A pattern for other spellings that Claude Code reads as meant, such as `"5"` for `5`. */
  'x-alsoAccepts'?: string;
}
