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

/** The rules for agents, in their order, with neighbours that have the same condition together. */
const stagesOf = cached((rules: readonly Rule[]): readonly Stage[] => {
  const stages: Stage[] = [];
  for (const rule of rules.filter((each) => 'agentFile' in each || 'agent' in each)) {
    const last = stages.at(-1);
    if (last && last.onlyIf === rule.onlyIf) last.rules.push(rule);
    else stages.push({ onlyIf: rule.onlyIf, rules: [rule] });
  }
  return stages;
});

export function runRules(document: Document, rules: readonly Rule[]): RawFinding[] {
  const found: RawFinding[] = [];
  let rule: Rule;
  const report: Report = (...args) => void found.push(toFinding(document.source, rule, ...args));
  if (document.kind !== 'agent') {
    for (rule of rules) {
      if (document.kind === 'settings') rule.settings?.(document, report);
      else if (document.kind === 'skill') rule.skill?.(document, report);
      else rule.config?.(document, report);
    }
    return found;
  }
  const { agent } = document;
  const hasFields = hasAgentFields(agent);
  for (const stage of stagesOf(rules)) {
    if (stage.onlyIf?.(agent) === false) continue;
    for (rule of stage.rules) {
      rule.agentFile?.(agent, report);
      if (hasFields) rule.agent?.(agent, report);
    }
  }
  return found;
}
