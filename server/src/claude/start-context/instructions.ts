// CLAUDE.md files and rules, each followed by what it imports.
import picomatch from 'picomatch/posix';
import { derived } from '../derived';
import { INSTRUCTION_IMPORTS } from '../facts/instructions';
import type { Host, SourceFile } from '../host';
import { isInside } from '../paths';
import type { Session } from '../session';
import { placeOfSetting, settingsAt, whereSet } from '../settings/settings';
import { projectState } from '../settings/state';
import { shownPath } from '../shown-path';
import { asArray } from '../syntax/json';
import { placeOf } from '../syntax/tree';
import { type InstructionFile, instructionFilesOf } from './instruction-files';
import { instructionsIn } from './markdown';
import type { ContextPart, Omission } from './part';

export type InstructionPart = ContextPart & Pick<InstructionFile, 'level'>;

/** A file that comes up for loading, and the way to it. */
interface Candidate extends Pick<ContextPart, 'kind' | 'place'> {
  readonly path: string;
  readonly root: InstructionFile;
  readonly depth: number;
}

function exclusionOf(session: Session, { path, root }: Candidate): Omission | undefined {
  if (root.level === 'managed') return undefined;
  const portable = path.replaceAll(session.host.path.sep, '/');
  const excludes = (glob: unknown): boolean =>
    typeof glob === 'string' &&
    glob !== '' &&
    session.host.filterByPattern(picomatch.makeRe(glob, { dot: true }), [portable])?.length === 1;
  const setting = settingsAt(session, 'claudeMdExcludes').find(({ value }) =>
    asArray(value).some(excludes),
  );
  if (!setting) return undefined;
  const reason = `Left out by \`claudeMdExcludes\` in ${whereSet(session, setting)}.`;
  return { reason, place: placeOfSetting(setting) };
}

function importFaultOf(session: Session, { path, root, depth }: Candidate): string | undefined {
  const { hops, binaryFiles } = INSTRUCTION_IMPORTS;
  if (depth > hops) return `Imports are followed for ${hops} hops only.`;
  if (binaryFiles.test(path)) return 'Only text files are imported.';
  const isFree =
    root.level === 'personal' ||
    isInside(session.host, session.cwd, path) ||
    projectState(session).hasClaudeMdExternalIncludesApproved === true;
  return isFree ? undefined : 'It is outside the start folder, and has not been approved.';
}

function omissionOf(session: Session, candidate: Candidate): Omission | undefined {
  const fault = candidate.depth > 0 ? importFaultOf(session, candidate) : undefined;
  return fault ? { reason: fault } : exclusionOf(session, candidate);
}

function importedBy(host: Host, source: SourceFile, { root, depth }: Candidate): Candidate[] {
  return instructionsIn(source).imports.flatMap((link): Candidate[] => {
    const path = link.path.startsWith('~/')
      ? host.path.join(host.home, link.path.slice('~/'.length))
      : host.path.resolve(host.path.dirname(source.path), link.path);
    // Most words after an `@` are no import, but a person or a package.
    if (host.kindOf(path) !== 'file') return [];
    return [{ kind: 'import', path, root, depth: depth + 1, place: placeOf(source.path, link) }];
  });
}

/** All that a conversation starts with, in order. Each file loads once, which also ends a cycle. */
export const instructionsOf = derived((session: Session): readonly InstructionPart[] => {
  const { host } = session;
  const seen = new Set<string>();

  function load(candidate: Candidate): InstructionPart[] {
    const { kind, path, root, depth, place } = candidate;
    const realPath = host.realPath(path);
    if (seen.has(realPath)) return [];
    const label = shownPath({ session }, path);
    const part = { kind, label, file: path, level: root.level, depth, place, isLoaded: false };
    const omission = omissionOf(session, candidate);
    if (omission) return [{ ...part, ...omission }];

    seen.add(realPath);
    const source = host.read(path);
    if (!source) return [];
    if (source.refusal) {
      return [{ ...part, isLoaded: true, reason: `Not measured: ${source.refusal}.` }];
    }
    const { text, isScoped } = instructionsIn(source);
    const own =
      isScoped && root.kind === 'rule'
        ? { ...part, reason: 'It loads once the agent reads a file that its `paths` match.' }
        : { ...part, isLoaded: true, text };
    return [own, ...importedBy(host, source, candidate).flatMap(load)];
  }

  return instructionFilesOf(session).flatMap((root) => load({ ...root, root, depth: 0 }));
});
