// What the server and our VS Code client say to each other beyond LSP. Each name follows
// `subagentLens/`. A request's types are those of its handler in lsp/features.
import type { FEATURES } from './lsp/features';

export type { AgentRef } from './lsp/lens';

type RequestsOf<Feature> = Feature extends { requests: infer Handlers } ? Handlers : never;
type Intersection<Union> = (Union extends unknown ? (each: Union) => void : never) extends (
  all: infer All,
) => void
  ? All
  : never;
type Handlers = Intersection<RequestsOf<(typeof FEATURES)[number]>>;

export type RequestName = keyof Handlers;
export type Params<Name extends RequestName> = Handlers[Name] extends (
  lens: never,
  params: infer Given,
  token: never,
) => unknown
  ? Given
  : never;
export type Result<Name extends RequestName> = Handlers[Name] extends (
  ...args: never[]
) => infer Answer
  ? Awaited<Answer>
  : never;

export interface InitializationOptions {
  readonly isOwnClient: true;
  readonly isTrusted: boolean;
  /** The `subagentLens` section. Later changes come as `workspace/didChangeConfiguration`. */
  readonly settings: unknown;
}

/** `lookAgain`: the window got the focus. `trusted`: the user now trusts the workspace. */
export type ClientNotification = 'lookAgain' | 'trusted';
