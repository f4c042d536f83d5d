import type { Agent } from '../claude/agents/agent';
import { derived } from '../claude/derived';
import { own } from '../claude/schema/json';
import { entryOf, type Span } from '../claude/syntax/tree';
import { configOf } from '../claude/workspace/config';
import type { Document } from '../claude/workspace/documents';
import { RULES } from './all';
import { RULE_LEVELS } from './config/config-schema';
import { ignoreComments } from './config/ignore-comments';
import { reportUnusedIgnores, unusedIgnore } from './config/unused-ignore';
import { type Finding, isAtLeast, type Report, type Rule, type Severity } from './rule';

interface RawFinding extends Finding {
  readonly isFallback: boolean;
  readonly isSoleCause: boolean;
}

/** Notes among agents may have frontmatter too, but no `name` or `tools`. */
function hasAgentFields({ fault, fields }: Agent): boolean {
  return !fault || entryOf(fields, 'name') !== undefined || entryOf(fields, 'tools') !== undefined;
}

function run(rule: Rule, document: Document, report: Report): void {
  if (document.kind === 'settings') rule.settings?.(document, report);
  else if (document.kind === 'skill') rule.skill?.(document, report);
  else if (document.kind === 'config') rule.config?.(document, report);
  else {
    rule.agentFile?.(document.agent, report);
    if (hasAgentFields(document.agent)) rule.agent?.(document.agent, report);
  }
}

function reporter({ source }: Document, rule: Rule, found: RawFinding[]): Report {
  const { code, isFallback = false } = rule;
  return (
    { start, end },
    message,
    { severity = rule.severity, fixes, related, isSoleCause = false } = {},
  ) => {
    found.push({
      source,
      code,
      severity,
      message,
      start,
      end,
      fixes,
      related,
      isFallback,
      isSoleCause,
    });
  };
}

const overlap = (one: Span, other: Span): boolean =>
  one.start <= other.end && other.start <= one.end;

function withoutFollowOns(found: readonly RawFinding[]): readonly RawFinding[] {
  const soleCause = found.find(({ isSoleCause }) => isSoleCause);
  if (soleCause) return [soleCause];
  const specific = found.filter(
    ({ isFallback, severity }) => !isFallback && isAtLeast(severity, 'warning'),
  );
  return found.filter(
    (finding) => !finding.isFallback || !specific.some((other) => overlap(finding, other)),
  );
}

function configuredLevel(
  { session, source }: Document,
  code: string,
): Severity | 'off' | undefined {
  const level = configOf(session.workspace)
    .ruleSettings.map(({ rules, appliesTo }) =>
      own(rules, code) && appliesTo(source.path) ? rules[code] : undefined,
    )
    .findLast(Boolean);
  return RULE_LEVELS.find((known) => known === level);
}

function check(document: Document, rules: readonly Rule[]): readonly Finding[] {
  const { source, session } = document;
  if (document.kind !== 'config' && configOf(session.workspace).isIgnored(source.path)) return [];
  const all: RawFinding[] = [];
  for (const rule of rules) run(rule, document, reporter(document, rule, all));

  const found = [...withoutFollowOns(all)];
  const silenced = ignoreComments(source).flatMap(({ codes }) => codes.map(({ text }) => text));
  const isComplete =
    rules === RULES &&
    !found[0]?.isSoleCause &&
    (document.kind !== 'agent' || hasAgentFields(document.agent));
  if (isComplete) {
    reportUnusedIgnores(
      source,
      new Set(all.map(({ code }) => code)),
      reporter(document, unusedIgnore, found),
    );
  }
  return found
    .flatMap((finding) => {
      const severity = configuredLevel(document, finding.code) ?? finding.severity;
      return severity === 'off' || silenced.includes(finding.code) ? [] : { ...finding, severity };
    })
    .sort((one, other) => one.start - other.start);
}

/** All that we have to say about a file, in its order. */
export const findingsOf = derived((document: Document) => check(document, RULES));

/** What can be said without reading the other agents. */
export function firstFindingsOf(document: Document): readonly Finding[] {
  return check(
    document,
    RULES.filter(({ readsOthers }) => !readsOthers),
  );
}
