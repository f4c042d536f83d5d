/** What one subagent did, as its transcript tells. */
export interface Run extends Activity {
  /** The id by which Claude resumes it. */
  readonly id: string;
  readonly sessionId: string;
  /** Null where Claude Code left no record of it. */
  readonly agent: string | null;
  /** The few words that its caller gave the task. */
  readonly description: string | null;
  readonly transcript: string;
}

export interface Tokens {
  input: number;
  output: number;
  cacheRead: number;
  cacheWrite: number;
}

export interface Activity {
  /** In ISO 8601. */
  startedAt: string | null;
  cwd: string | null;
  /** The start of its first message. */
  task: string | null;
  model: string | null;
  /** Without the pauses before it was resumed. */
  durationMs: number;
  tokens: Tokens;
  /** By the tool's name. */
  toolCalls: Record<string, number>;
  /** By a hook. */
  blockedCalls: number;
  /** By a permission rule or by the user. */
  deniedCalls: number;
  compactions: { trigger: string | null; preTokens: number | null }[];
  /** Half-written or too long, so that the counts may be low. */
  unreadLines: number;
}
