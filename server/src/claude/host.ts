export const PLATFORMS = ['linux', 'darwin', 'win32'] as const;
export type Platform = (typeof PLATFORMS)[number];

/** The part of Node's `path` that we use, in the flavour of the host's file system. */
export interface Paths {
  readonly sep: string;
  join(...parts: string[]): string;
  resolve(...parts: string[]): string;
  relative(from: string, to: string): string;
  dirname(path: string): string;
  basename(path: string, suffix?: string): string;
  isAbsolute(path: string): boolean;
}

export interface SourceFile {
  readonly path: string;
  /** Decoded as UTF-8, with any byte order mark kept. Empty if the file was refused. */
  readonly text: string;
  /** The text is an editor's, not the disk's. */
  readonly isOpen: boolean;
  /** Why the file was not read, as a clause: "it is larger than 2 MB". */
  readonly refusal?: string;
}

export type EntryKind = 'file' | 'folder' | 'other';

export interface FolderEntry {
  readonly name: string;
  /** For a link, the kind of its target. */
  readonly kind: EntryKind;
  readonly isLink: boolean;
}

/**
 * All that the pure layers may know of the machine. Every answer, a miss too, becomes an input of
 * the `remember` call in progress.
 */
export interface Host {
  readonly platform: Platform;
  readonly path: Paths;
  readonly home: string;
  readonly env: Readonly<Record<string, string | undefined>>;
  /** The file's text, with unsaved edits. */
  read(path: string): SourceFile | undefined;
  /** The file's text as Claude Code finds it. */
  readSaved(path: string): SourceFile | undefined;
  kindOf(path: string): EntryKind | undefined;
  isExecutable(path: string): boolean;
  /** Sorted by name, and empty for what is no folder. */
  list(folder: string): readonly FolderEntry[];
  realPath(path: string): string;
  /** The `.claude` and `.claude-plugin` folders in a tree. Slow in a large repository. */
  findClaudeFolders(root: string): readonly string[];
  /** The texts that a user's regular expression matches, or undefined if it takes too long. */
  filterByPattern(pattern: RegExp, texts: readonly string[]): readonly string[] | undefined;
  /** `compute(subject)`, kept until something that it read changes. */
  remember<Subject extends object, Result>(
    subject: Subject,
    compute: (subject: Subject) => Result,
  ): Result;
}
