import { isAbsolute } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Log, ReportingDescriptor, Result } from 'sarif';
import { version } from '../../../../package.json';
import { rangeOf } from '../../claude/syntax/lines';
import { RULES } from '../../rules/all';
import { rulePage } from '../../rules/page';
import type { Finding, Rule, Severity } from '../../rules/rule';
import { shortPath } from '../terminal';
import type { Outcome } from './formats';

const LEVELS: Record<Severity, Result.level> = {
  error: 'error',
  warning: 'warning',
  information: 'note',
  hint: 'note',
};

function describeRule(rule: Rule): ReportingDescriptor {
  return {
    id: rule.code,
    shortDescription: { text: rule.summary },
    help: { text: rule.explanation, markdown: rulePage(rule) },
    defaultConfiguration: { level: LEVELS[rule.severity] },
  };
}

function uriOf(file: string): string {
  const path = shortPath(file);
  const isOutside = path.startsWith('../') || isAbsolute(path);
  return isOutside ? pathToFileURL(file).href : path.split('/').map(encodeURIComponent).join('/');
}

function toResult(finding: Finding): Result {
  const { start, end } = rangeOf(finding.source, finding);
  const region = {
    startLine: start.line + 1,
    startColumn: start.character + 1,
    endLine: end.line + 1,
    endColumn: end.character + 1,
  };
  return {
    ruleId: finding.code,
    level: LEVELS[finding.severity],
    // In SARIF's messages, square brackets would make a link.
    message: { text: finding.message.replace(/[[\]]/g, '\\$&') },
    locations: [
      { physicalLocation: { artifactLocation: { uri: uriOf(finding.source.path) }, region } },
    ],
  };
}

export function asSarif({ findings }: Outcome): string {
  const codes = new Set(findings.map(({ code }) => code));
  const rules = RULES.filter(({ code }) => codes.has(code)).map(describeRule);
  const log: Log = {
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: 'subagent-lens', version, rules } },
        columnKind: 'utf16CodeUnits',
        results: findings.map(toResult),
      },
    ],
  };
  return JSON.stringify(log, undefined, 2);
}
