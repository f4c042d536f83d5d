// A scenario is a small project, with what Claude Code was seen to do in it.

export const MODES = ['background', 'foreground', 'main'] as const;
export type Mode = (typeof MODES)[number];

export type FileEntry =
  string | { base64: string } | { symlink: string } | { text: string; executable: true };

export interface ToolCall {
  name: string;
  input: Record<string, unknown>;
}

/** What an agent was sent when it started. Lists are sorted and joined by spaces. */
export interface Launch {
  tools: string;
  model: string;
  effort?: string | number;
  /** The `MARK-` words that reached the agent, which show the files that it was given. */
  marks?: string;
  /** The outcome of the scenario's `call`. */
  call?: 'ran' | 'refused';
}

export type ObservedAgent = Partial<Record<Mode, Launch | 'refused'>> & {
  /** Left out for built-in agents, whose words are not ours. */
  description?: string;
};

export interface Observations {
  version: string;
  /** The built-in agents on offer in a terminal, if the scenario used one. */
  builtIns?: string;
  /** The `touched-` files that hooks made while the subagents ran. */
  touched?: string;
  agents: Record<string, ObservedAgent>;
}

export interface Scenario {
  /** The name of its file. */
  id: string;
  about: string;
  /** Where Claude Code starts; `project` by default. */
  cwd?: string;
  env?: Record<string, string>;
  /** How each agent is launched; in the background and the foreground by default. */
  modes?: Mode[];
  /** Whether the built-in agents are launched too. */
  builtIns?: boolean;
  /** A tool call that each agent tries. */
  call?: ToolCall;
  files: Record<string, FileEntry>;
  /** Model-labelled: files that are due an error or warning, and files that may get none. */
  expect?: { flagged?: string[]; clean?: string[] };
  observed?: Observations;
}

export type Recording = Scenario & { observed: Observations };

/** A set of names in the form that scenarios keep. */
export const spell = (names: string[]): string => [...new Set(names)].sort().join(' ');

/** Whether one of the files takes the name of a built-in agent for itself. */
export const declares = (files: Record<string, unknown>, name: string): boolean =>
  Object.values(files).some((text) => String(text).includes(`\nname: ${name}\n`));
