import { cached, derived } from '../claude/derived';
import { own } from '../claude/schema/json';
import { touches } from '../claude/syntax/tree';
import { type Config, configOf } from '../claude/workspace/config';
import type { Document } from '../claude/workspace/documents';
import { RULES } from './all';
import { RULE_LEVELS } from './config/config-schema';
import { ignoreComments } from './config/ignore-comments';
import { reportUnusedIgnores, unusedIgnore } from './config/unused-ignore';
import { loadingRules } from './loading';
import { type Finding, isAtLeast, type Rule, type Severity } from './rule';
import { hasAgentFields, type RawFinding, runRules, toFinding } from './run-rules';

function withoutFollowOns(found: readonly RawFinding[]): readonly RawFinding[] {
  const soleCause = found.find(({ isSoleCause }) => isSoleCause);
  if (soleCause) return [soleCause];
  const specific = found.filter(
    ({ isFallback, severity }) => !isFallback && isAtLeast(severity, 'warning'),
  );
  return found.filter(
    (finding) => !finding.isFallback || !specific.some((other) => touches(finding, other)),
  );
}

function configuredLevel(config: Config, { source, code }: Finding): Severity | 'off' | undefined {
  const setting = config.ruleSettings.findLast(
    ({ rules, appliesTo }) => own(rules, code) && appliesTo(source.path),
  );
  return setting && RULE_LEVELS.find((known) => known === setting.rules[code]);
}

function check(
  document: Document,
  rules: readonly Rule[],
  comments = ignoreComments(document.source),
): readonly Finding[] {
  const { source, session } = document;
  const config = configOf(session.workspace);
  if (document.kind !== 'config' && config.isIgnored(source.path)) return [];
  const all = runRules(document, rules);
  if (all.length === 0 && comments.length === 0) return all;

  const found = [...withoutFollowOns(all)];
  const hasRunAll =
    rules === RULES &&
    !found[0]?.isSoleCause &&
    (document.kind !== 'agent' || hasAgentFields(document.agent));
  if (hasRunAll) {
    const codes = new Set(all.map(({ code }) => code));
    reportUnusedIgnores(
      source,
      codes,
      (...args) => void found.push(toFinding(source, unusedIgnore, ...args)),
    );
  }
  const silenced = new Set(comments.flatMap(({ codes }) => codes.map(({ text }) => text)));
  return found
    .flatMap((finding) => {
      const severity = configuredLevel(config, finding);
      if (severity === 'off' || silenced.has(finding.code)) return [];
      return severity ? { ...finding, severity } : finding;
    })
    .sort((one, other) => one.start - other.start);
}

/** All that we have to say about a file, in its order. */
export const findingsOf = derived((document: Document) => check(document, RULES));

const FIRST_RULES = /* @__PURE__ */ RULES.filter(({ readsOthers }) => !readsOthers);

/** What can be said without reading the other agents. */
export const firstFindingsOf = (document: Document): readonly Finding[] =>
  check(document, FIRST_RULES);

/** The rules that can give an error or warning, and those that may rule the others out. */
const alarmRules = cached(({ ruleSettings }: Config) =>
  RULES.filter(
    (rule) =>
      isAtLeast(rule.severity, 'warning') ||
      loadingRules.includes(rule) ||
      ruleSettings.some(({ rules }) => own(rules, rule.code)),
  ),
);

/** The findings of at least this severity. Without hints, it spares the rules that only give those. */
export function findingsFrom(document: Document, floor: Severity): readonly Finding[] {
  const comments = ignoreComments(document.source);
  // Only all rules together can tell whether an ignore comment silences something.
  const needsAll = !isAtLeast(floor, 'warning') || comments.length > 0;
  const rules = needsAll ? RULES : alarmRules(configOf(document.session.workspace));
  return check(document, rules, comments).filter(({ severity }) => isAtLeast(severity, floor));
}
