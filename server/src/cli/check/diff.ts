import { FILE_HEADERS_ONLY, formatPatch, structuredPatch } from 'diff';
import type { Change } from '../../claude/changes';
import { maskSecrets } from '../../claude/secrets';
import { printable } from '../terminal';
import type { FixedFile } from './fix';

const VERBS: Record<Change['kind'], string> = {
  edit: 'edit',
  create: 'create',
  move: 'move',
  delete: 'delete',
  'make-executable': 'set the execute bit of',
  're-encode': 're-encode',
};

export const describeChange = ({ kind }: Change, name: string): string =>
  `Would ${VERBS[kind]} ${name}.`;

/** A unified diff, in which lines that may hold a secret are masked. */
export function diffOf({ source, text }: FixedFile, name: string): string {
  const patch = structuredPatch(
    `a/${printable(name)}`,
    `b/${printable(name)}`,
    source.text,
    text,
    undefined,
    undefined,
    { context: 1 },
  );
  const [before, after] = [
    maskSecrets(source).split('\n'),
    maskSecrets({ ...source, text }).split('\n'),
  ];
  for (const hunk of patch.hunks) {
    let [old, fresh] = [hunk.oldStart - 1, hunk.newStart - 1];
    hunk.lines = hunk.lines.map((line) => {
      const mark = line.charAt(0);
      if (mark === '\\') return line;
      const masked = (mark === '+' ? after[fresh] : before[old]) ?? '';
      if (mark !== '+') old++;
      if (mark !== '-') fresh++;
      // A patch of a CRLF file applies only with its carriage returns.
      return mark + masked.replace(/[^]*?(?=\r?$)/, printable);
    });
  }
  return formatPatch(patch, FILE_HEADERS_ONLY);
}
