// Reports entries of a tool list that have no effect, with what follows from that.
import type { Agent } from '../../claude/agents/agent';
import { judgedMode } from '../../claude/agents/run-mode';
import type { Span } from '../../claude/syntax/tree';
import { gets } from '../../claude/tools/resolve';
import { parseToolRule } from '../../claude/tools/tool-rule';
import { named, spanOver } from '../groups';
import type { Details, Report, Severity } from '../rule';
import type { ToolField } from './listings';
import { refusalOf } from './refusal';

export interface DeadEntries extends Pick<Details, 'fixes' | 'related'> {
  readonly field: ToolField;
  readonly entries: readonly Span[];
  /** A sentence: why they have no effect. */
  readonly problem: string;
  /** A sentence: what to change. */
  readonly advice: string;
  /** The tools that they were to grant or remove. */
  readonly meant?: readonly string[];
  /** It holds unless a launch is refused or a restriction fails. A warning by default. */
  readonly severity?: Severity;
}

const REFUSED = 'That leaves the agent no tools, so Claude Code refuses to launch it.';

function consequenceOf(
  agent: Agent,
  { field, meant = [] }: DeadEntries,
): { text: string; severity: Severity } | undefined {
  if (field === 'tools') {
    const refusal = refusalOf(agent);
    return refusal && { text: REFUSED, severity: refusal };
  }
  const kept = meant
    .map((text) => parseToolRule(text).tool)
    .filter((tool) => gets(agent, judgedMode(agent), tool));
  return kept.length > 0
    ? { text: `The agent keeps ${named(kept)}.`, severity: 'error' }
    : undefined;
}

export function reportDead(agent: Agent, report: Report, dead: DeadEntries): void {
  const { entries, problem, advice, fixes, related } = dead;
  const consequence = consequenceOf(agent, dead);
  const severity = consequence?.severity ?? dead.severity ?? 'warning';
  const message = consequence ? `${problem} ${consequence.text} ${advice}` : `${problem} ${advice}`;
  report(spanOver(entries), message, { severity, fixes, related });
}
