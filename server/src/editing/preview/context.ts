import type { Agent } from '../../claude/agents/agent';
import type { RunMode } from '../../claude/agents/run-mode';
import { modelOf } from '../../claude/model';
import type { ContextPart } from '../../claude/start-context/part';
import { startContextOf, startTokens } from '../../claude/start-context/start-context';
import { counted, grouped } from '../../claude/wording';
import { type Note, noteAt, type Source, sourceOf, startOf } from './note';

export interface ContextItem {
  readonly kind: ContextPart['kind'];
  readonly label: string;
  readonly isLoaded: boolean;
  /** An estimate. Null if it is not loaded, or its size is not known. */
  readonly tokens: number | null;
  /** The same for a table: "1,200", "?" or "not loaded". */
  readonly size: string;
  /** How many imports lead to it. */
  readonly depth: number;
  readonly source?: Source;
  readonly reason?: Note;
}

export interface ContextView {
  readonly tokens: number;
  readonly window: number | null;
  readonly summary: string;
  readonly items: readonly ContextItem[];
  /** What the estimate leaves out, and what the agent never sees. */
  readonly remarks: readonly string[];
}

const UNCOUNTED = "Claude Code's own instructions and the tools' definitions come on top.";
const UNSEEN =
  "It never sees the conversation, the output style, the conversation's auto memory or the skills used so far: only the task that its caller writes.";
const SEEN_AS_MAIN = 'As the main agent it also has the conversation and the output style.';

function itemOf({ session }: Agent, part: ContextPart): ContextItem {
  const { kind, isLoaded, text, depth = 0, file, reason, place } = part;
  const tokens = text === undefined ? null : startTokens([part]);
  const unmeasured = isLoaded ? '?' : 'not loaded';
  return {
    kind,
    label: kind === 'skill' ? `${part.label} (skill)` : part.label,
    isLoaded,
    tokens,
    size: tokens === null ? unmeasured : grouped(tokens),
    depth,
    source: sourceOf(session, startOf(file) ?? place),
    reason: reason ? noteAt(session, reason, place) : undefined,
  };
}

function shareOf(tokens: number, window: number | undefined): string {
  if (!window) return ". Its model's window is not known";
  const percent = (100 * tokens) / window;
  const share = percent < 1 ? 'under 1' : Math.round(percent);
  return `, ${share}% of its model's window of ${grouped(window)}`;
}

export function contextView(agent: Agent, mode: RunMode): ContextView {
  const parts = startContextOf(agent, mode);
  const tokens = startTokens(parts);
  const { window } = modelOf(agent, mode);
  return {
    tokens,
    window: window ?? null,
    summary: `About ${counted(tokens, 'token')} from files${shareOf(tokens, window)}.`,
    items: parts.map((part) => itemOf(agent, part)),
    remarks: [UNCOUNTED, mode === 'main' ? SEEN_AS_MAIN : UNSEEN],
  };
}
