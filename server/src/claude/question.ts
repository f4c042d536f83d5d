// One run of the user's own Claude Code, as data for the host to carry out.

export interface Question {
  /** A path, or a name to find on the PATH. */
  readonly program: string;
  readonly args: readonly string[];
  /** The user's words go through standard input, which no shell sees. */
  readonly input: string;
  readonly seconds: number;
}

export interface Output {
  readonly failed: boolean;
  readonly stdout: string;
  readonly stderr: string;
}

export type Reply = Output | 'missing' | 'slow' | 'cancelled';
