import { rangeOf } from '../../claude/syntax/lines';
import type { Finding, Severity } from '../../rules/rule';
import { printable, shortPath } from '../terminal';
import type { Outcome } from './formats';

const COMMANDS: Record<Severity, string> = {
  error: 'error',
  warning: 'warning',
  information: 'notice',
  hint: 'notice',
};

const escapeMessage = (text: string): string =>
  printable(text).replace(/[%\n]/g, encodeURIComponent);
const escapeProperty = (text: string): string =>
  escapeMessage(text).replace(/[:,]/g, encodeURIComponent);

function annotation(finding: Finding): string {
  const { source, severity, code, message } = finding;
  const { start, end } = rangeOf(source, finding);
  const properties = {
    // GitHub wants it from the repository's root, also where a step runs in a subfolder.
    file: shortPath(source.path, process.env.GITHUB_WORKSPACE),
    line: start.line + 1,
    endLine: end.line + 1,
    // It takes columns only within one line.
    ...(start.line === end.line && { col: start.character + 1, endColumn: end.character + 1 }),
    title: code,
  };
  const written = Object.entries(properties).map(
    ([key, value]) => `${key}=${escapeProperty(String(value))}`,
  );
  return `::${COMMANDS[severity]} ${written.join(',')}::${escapeMessage(message)}`;
}

export const asAnnotations = ({ findings }: Outcome): string => findings.map(annotation).join('\n');
