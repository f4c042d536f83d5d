import { rangeOf } from '../../claude/syntax/lines';
import type { Outcome } from './formats';

export function asJson({ findings, fileCount }: Outcome): string {
  const diagnostics = findings.map((finding) => {
    const { source, code, severity, message } = finding;
    const related = finding.related?.map(({ place, message }) => ({ file: place.file, message }));
    return { file: source.path, code, severity, message, range: rangeOf(source, finding), related };
  });
  return JSON.stringify({ diagnostics, fileCount });
}
