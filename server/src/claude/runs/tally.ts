// The format is internal to Claude Code, so each value is checked, and all else is passed over.
import { asArray, asObject, type JsonObject } from '../syntax/json';
import type { Activity, Tokens } from './run';

const LONGEST_TASK = 2000;
/** The lines of one message lie close together, so older ones can be forgotten. */
const REMEMBERED_MESSAGES = 1000;

const USAGE_KEYS: readonly [keyof Tokens, string][] = [
  ['input', 'input_tokens'],
  ['output', 'output_tokens'],
  ['cacheRead', 'cache_read_input_tokens'],
  ['cacheWrite', 'cache_creation_input_tokens'],
];

export const textOrNull = (value: unknown): string | null =>
  typeof value === 'string' ? value : null;
const numberOrNull = (value: unknown): number | null => (typeof value === 'number' ? value : null);
const noTokens = (): Tokens => ({ input: 0, output: 0, cacheRead: 0, cacheWrite: 0 });

function blocksOf({ message }: JsonObject): JsonObject[] {
  const { content } = asObject(message);
  return typeof content === 'string'
    ? [{ type: 'text', text: content }]
    : asArray(content).map(asObject);
}

interface Counted {
  readonly tokens: Tokens;
  readonly callIds: Set<unknown>;
}

/** Adds up a transcript line by line, in memory that does not grow with it. */
export class Tally {
  readonly activity: Activity = {
    startedAt: null,
    cwd: null,
    task: null,
    model: null,
    durationMs: 0,
    tokens: noTokens(),
    // A tool may have any name, also `constructor`.
    toolCalls: Object.create(null) as Record<string, number>,
    blockedCalls: 0,
    deniedCalls: 0,
    compactions: [],
    unreadLines: 0,
  };
  private readonly messages = new Map<unknown, Counted>();
  private latest: number | undefined;

  /** Takes undefined for a line that is too long to read. */
  add(text: string | undefined): void {
    if (text?.trim() === '') return;
    let line: JsonObject;
    try {
      line = asObject(JSON.parse(text?.trim() ?? ''));
    } catch {
      this.activity.unreadLines++;
      return;
    }
    if (line.type === 'user') this.addUser(line);
    else if (line.type === 'assistant') this.addAssistant(line);
    else if (line.type === 'system' && line.subtype === 'compact_boundary')
      this.addCompaction(line);
  }

  private advanceClock({ timestamp }: JsonObject, wasWorking = true): void {
    const time = Date.parse(textOrNull(timestamp) ?? '');
    if (Number.isNaN(time) || time < (this.latest ?? time)) return;
    this.activity.startedAt ??= new Date(time).toISOString();
    if (wasWorking) this.activity.durationMs += time - (this.latest ?? time);
    this.latest = time;
  }

  private addUser(line: JsonObject): void {
    const { activity } = this;
    const blocks = blocksOf(line);
    const results = blocks.filter(({ type }) => type === 'tool_result');
    this.advanceClock(line, results.length > 0);
    activity.cwd ??= textOrNull(line.cwd);
    activity.task ??= textOrNull(blocks[0]?.text)?.slice(0, LONGEST_TASK) ?? null;

    // A call that a hook allowed may fail too.
    const { decision, source } = asObject(line.permissionDecision);
    if (source === undefined || decision === 'accept') return;
    const refusals = results.filter((result) => result.is_error === true).length;
    activity[source === 'hook' ? 'blockedCalls' : 'deniedCalls'] += refusals;
  }

  private addAssistant(line: JsonObject): void {
    const { activity } = this;
    const { id, model, usage } = asObject(line.message);
    this.advanceClock(line);
    // Claude Code writes its own error messages under the model `<synthetic>`.
    if (typeof model === 'string' && !model.startsWith('<')) activity.model = model;

    // Each block of a message has its own line, which repeats the usage so far.
    const counted = this.countedOf(id ?? Symbol());
    for (const [kind, key] of USAGE_KEYS) {
      const more = Math.max((numberOrNull(asObject(usage)[key]) ?? 0) - counted.tokens[kind], 0);
      counted.tokens[kind] += more;
      activity.tokens[kind] += more;
    }
    for (const { type, id: callId, name } of blocksOf(line)) {
      if (type !== 'tool_use' || typeof name !== 'string' || counted.callIds.has(callId)) continue;
      counted.callIds.add(callId);
      activity.toolCalls[name] = (activity.toolCalls[name] ?? 0) + 1;
    }
  }

  private countedOf(messageId: unknown): Counted {
    const { messages } = this;
    const counted = messages.get(messageId) ?? { tokens: noTokens(), callIds: new Set() };
    messages.set(messageId, counted);
    if (messages.size > REMEMBERED_MESSAGES) messages.delete(messages.keys().next().value);
    return counted;
  }

  private addCompaction(line: JsonObject): void {
    const { trigger, preTokens } = asObject(line.compactMetadata);
    this.advanceClock(line);
    this.activity.compactions.push({
      trigger: textOrNull(trigger),
      preTokens: numberOrNull(preTokens),
    });
  }
}
