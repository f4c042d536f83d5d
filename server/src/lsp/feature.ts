import type { CancellationToken, ServerCapabilities } from 'vscode-languageserver';
import type { Lens } from './lens';

/** The handler of a custom request. Its types are the request's types on both sides. */
type Handler = (lens: Lens, params: never, token: CancellationToken) => unknown;

/** One part of the server. Declare it with `satisfies Feature`, which keeps its requests' types. */
export interface Feature {
  readonly capabilities?: ServerCapabilities;
  /** Registers its handlers of standard requests. */
  readonly listen?: (lens: Lens) => void;
  /** Its custom requests, by their name after `subagentLens/`. */
  readonly requests?: Readonly<Record<string, Handler>>;
}
