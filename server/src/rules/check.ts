import { cached, derived } from '../claude/derived';
import { own } from '../claude/schema/json';
import type { Workspace } from '../claude/session';
import { touches } from '../claude/syntax/tree';
import { type Config, configOf } from '../claude/workspace/config';
import { type Document, documentAt } from '../claude/workspace/documents';
import { RULES } from './all';
import { RULE_LEVELS } from './config/config-schema';
import { ignoreComments } from './config/ignore-comments';
import { reportUnusedIgnores, unusedIgnore } from './config/unused-ignore';
import { loadingRules } from './loading';
import { type Finding, isAtLeast, type Rule, type Severity } from './rule';
import { hasAgentFields, type RawFinding, type Run, runRules, toFinding } from './run-rules';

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

/** What is left of a document's findings after each other, its comments and the configuration. */
function settle({ document, found: all }: Run, rules: readonly Rule[]): readonly Finding[] {
  const { source, session } = document;
  const comments = ignoreComments(source);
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
  const config = configOf(session.workspace);
  const silenced = new Set(comments.flatMap(({ codes }) => codes.map(({ text }) => text)));
  return found
    .flatMap((finding) => {
      const severity = configuredLevel(config, finding);
      if (severity === 'off' || silenced.has(finding.code)) return [];
      return severity ? { ...finding, severity } : finding;
    })
    .sort((one, other) => one.start - other.start);
}

const isChecked = ({ kind, session, source }: Document): boolean =>
  kind === 'config' || !configOf(session.workspace).isIgnored(source.path);

const check = (documents: readonly Document[], rules: readonly Rule[]): readonly Finding[] =>
  runRules(documents.filter(isChecked), rules).flatMap((run) => settle(run, rules));

/** All that we have to say about a file, in its order. */
export const findingsOf = derived((document: Document) => check([document], RULES));

const FIRST_RULES = /* @__PURE__ */ RULES.filter(({ readsOthers }) => !readsOthers);

/** What can be said without reading the other agents. */
export const firstFindingsOf = (document: Document): readonly Finding[] =>
  check([document], FIRST_RULES);

/** The rules that can give an error or warning, and those that may rule the others out. */
const alarmRules = cached(({ ruleSettings }: Config) =>
  RULES.filter(
    (rule) =>
      isAtLeast(rule.severity, 'warning') ||
      loadingRules.includes(rule) ||
      ruleSettings.some(({ rules }) => own(rules, rule.code)),
  ),
);

/** Few enough documents to stay in the processor's cache from one rule to the next. */
const BATCH = 200;

/** The findings of at least this severity. Without hints, it spares the rules that only give those. */
export function findingsFrom(
  workspace: Workspace,
  paths: readonly string[],
  floor: Severity,
): Finding[] {
  const batches = Array.from({ length: Math.ceil(paths.length / BATCH) }, (_, index) =>
    paths.slice(index * BATCH, (index + 1) * BATCH),
  );
  return batches.flatMap((batch) => {
    const documents = batch.flatMap((path) => documentAt(workspace, path) ?? []);
    // Only all rules together can tell whether an ignore comment silences something.
    const needsAll =
      !isAtLeast(floor, 'warning') ||
      documents.some(({ source }) => ignoreComments(source).length > 0);
    const found = check(documents, needsAll ? RULES : alarmRules(configOf(workspace)));
    return found.filter(({ severity }) => isAtLeast(severity, floor));
  });
}
