import type { Agent } from '../claude/agents/agent';
import { cached } from '../claude/derived';
import type { SourceFile } from '../claude/host';
import { entryOf } from '../claude/syntax/tree';
import type { Document } from '../claude/workspace/documents';
import type { Finding, Report, Rule } from './rule';

/** As a rule reports it, before other findings and the configuration have had their say. */
export interface RawFinding extends Finding {
  readonly isFallback: boolean;
  readonly isSoleCause: boolean;
}

/** Notes among agents may have frontmatter too, but no `name` or `tools`. */
export function hasAgentFields({ fault, fields }: Agent): boolean {
  return !fault || entryOf(fields, 'name') !== undefined || entryOf(fields, 'tools') !== undefined;
}

export function toFinding(
  source: SourceFile,
  rule: Rule,
  ...[span, message, details = {}]: Parameters<Report>
): RawFinding {
  const { code, isFallback = false } = rule;
  const { severity = rule.severity, fixes, related, isSoleCause = false } = details;
  const { start, end } = span;
  return { source, code, severity, message, start, end, fixes, related, isFallback, isSoleCause };
}

interface Stage {
  readonly onlyIf: Rule['onlyIf'];
  readonly rules: Rule[];
}

/** The rules in their order, with neighbours that have the same condition together. */
const stagesOf = cached((rules: readonly Rule[]): readonly Stage[] => {
  const stages: Stage[] = [];
  for (const rule of rules) {
    const last = stages.at(-1);
    if (last && last.onlyIf === rule.onlyIf) last.rules.push(rule);
    else stages.push({ onlyIf: rule.onlyIf, rules: [rule] });
  }
  return stages;
});

export interface Run {
  readonly document: Document;
  readonly found: RawFinding[];
}

function apply(rule: Rule, document: Document, report: Report): void {
  if (document.kind === 'agent') {
    rule.agentFile?.(document.agent, report);
    if (rule.agent && hasAgentFields(document.agent)) rule.agent(document.agent, report);
  } else if (document.kind === 'settings') rule.settings?.(document, report);
  else if (document.kind === 'skill') rule.skill?.(document, report);
  else rule.config?.(document, report);
}

/** Each rule takes all documents in turn, which is quicker than each document taking all rules. */
export function runRules(documents: readonly Document[], rules: readonly Rule[]): Run[] {
  const runs = documents.map((document): Run => ({ document, found: [] }));
  let rule: Rule;
  let run: Run;
  const report: Report = (...args) =>
    void run.found.push(toFinding(run.document.source, rule, ...args));
  for (const { onlyIf, rules: staged } of stagesOf(rules)) {
    const due = onlyIf
      ? runs.filter(({ document }) => document.kind !== 'agent' || onlyIf(document.agent))
      : runs;
    if (due.length === 0) continue;
    for (rule of staged) for (run of due) apply(rule, run.document, report);
  }
  return runs;
}
