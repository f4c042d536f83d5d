import colors from 'picocolors';
import { positionAt } from '../../claude/syntax/lines';
import { counted, listed } from '../../claude/wording';
import { type Finding, isAtLeast, type Severity } from '../../rules/rule';
import { printable, shortPath } from '../terminal';
import type { Outcome } from './formats';
import { frameOf } from './frame';

const PAINTS: Record<Severity, (text: string) => string> = {
  error: colors.red,
  warning: colors.yellow,
  information: colors.blue,
  hint: colors.cyan,
};

const oneLine = (text: string): string => printable(text).replaceAll('\n', ' ');

function describe(finding: Finding, frame: string): string {
  const { source, start, severity, code, message, related = [] } = finding;
  const { line, character } = positionAt(source, start);
  const place = `${oneLine(shortPath(source.path))}:${line + 1}:${character + 1}`;
  return [
    `${colors.bold(place)} ${PAINTS[severity](severity)} ${colors.dim(code)}`,
    `  ${oneLine(message)}`,
    ...(frame ? [frame] : []),
    ...related.map((each) =>
      colors.dim(oneLine(`  ${shortPath(each.place.file)}: ${each.message}`)),
    ),
    '',
  ].join('\n');
}

function tally({ findings, fileCount }: Outcome): string {
  if (fileCount === 0)
    return 'Found no agent files. Name their folder, or start in the one that holds .claude.';
  const files = counted(fileCount, 'file');
  if (findings.length === 0) return colors.green(`No problems in ${files}.`);
  const count = (...severities: Severity[]): number =>
    findings.filter(({ severity }) => severities.includes(severity)).length;
  const kinds = {
    error: count('error'),
    warning: count('warning'),
    hint: count('information', 'hint'),
  };
  const parts = Object.entries(kinds).flatMap(([noun, number]) =>
    number > 0 ? counted(number, noun) : [],
  );
  return colors.bold(`${listed(parts)} in ${files}.`);
}

function nextSteps({ findings }: Outcome): string[] {
  const mayBeFixable = findings.some(
    ({ fixes, severity }) => fixes && isAtLeast(severity, 'warning'),
  );
  return [
    ...(mayBeFixable ? ['--fix applies the safe fixes, and --diff --unsafe-fixes shows all.'] : []),
    ...(findings.length > 0 ? ['`subagent-lens explain CODE` says more about a rule.'] : []),
  ].map(colors.dim);
}

export function asText(outcome: Outcome): string {
  const { findings } = outcome;
  const summary = [tally(outcome), ...nextSteps(outcome)];
  return [...findings.map((finding) => describe(finding, frameOf(finding))), ...summary].join('\n');
}
