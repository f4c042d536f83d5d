import { isDeepStrictEqual } from 'node:util';
import type { EntryKind, FolderEntry, Host, Paths, Platform, SourceFile } from '../claude/host';
import { sizeRefusal } from '../claude/limits';
import { pathKey } from '../claude/paths';
import { searchClaudeFolders } from './claude-folders';
import type { Disk } from './disk';
import { type Cell, Memo } from './memo';
import type { PackageSearch } from './package-search';
import { filterByPattern } from './patterns';

export interface Machine {
  readonly disk: Disk;
  readonly platform: Platform;
  readonly home: string;
  readonly env: Host['env'];
  /** Without it, a question about packages waits for the whole search. */
  readonly packages?: PackageSearch;
}

interface Answers {
  text: SourceFile | undefined;
  savedText: SourceFile | undefined;
  kind: EntryKind | undefined;
  executable: boolean;
  entries: readonly FolderEntry[];
  realPath: string;
  claudeFolders: readonly string[];
}

export type Question = keyof Answers;

/** Something that a result depends on. */
export interface Input {
  readonly question: Question;
  readonly path: string;
}

type Asked = Input & { readonly cell: Cell };

/** A host that notes each question, so that it can ask again and knows what to watch. */
export class TrackingHost implements Host {
  readonly platform: Platform;
  readonly path: Paths;
  readonly home: string;
  readonly env: Host['env'];
  readonly filterByPattern = filterByPattern;
  /** Hears of each question the first time that it is asked. */
  onNewInput: ((input: Input) => void) | undefined;

  private readonly memo = new Memo();
  private readonly unsaved = new Map<string, SourceFile>();
  private readonly asked = new Map<Question, Map<string, Asked>>();
  private readonly ask: { [Q in Question]: (path: string) => Answers[Q] };

  constructor({ disk, platform, home, env, packages }: Machine) {
    this.platform = platform;
    this.path = disk.path;
    this.home = home;
    this.env = env;
    this.ask = {
      savedText: (path) => {
        const content = disk.read(path);
        return content && { path, isOpen: false, ...content };
      },
      text: (path) => this.unsaved.get(pathKey(this, path)) ?? this.readSaved(path),
      kind: (path) => disk.kindOf(path),
      executable: (path) => disk.isExecutable(path),
      entries: (path) => disk.list(path),
      realPath: (path) => disk.realPath(path),
      claudeFolders: (path) =>
        packages?.foldersIn(path) ?? [...searchClaudeFolders(disk, path)].flat(),
    };
  }

  read(path: string): SourceFile | undefined {
    return this.answer('text', path);
  }

  readSaved(path: string): SourceFile | undefined {
    return this.answer('savedText', path);
  }

  kindOf(path: string): EntryKind | undefined {
    return this.answer('kind', path);
  }

  isExecutable(path: string): boolean {
    return this.answer('executable', path);
  }

  list(folder: string): readonly FolderEntry[] {
    return this.answer('entries', folder);
  }

  realPath(path: string): string {
    return this.answer('realPath', path);
  }

  findClaudeFolders(root: string): readonly string[] {
    return this.answer('claudeFolders', root);
  }

  remember<Subject extends object, Result>(
    subject: Subject,
    compute: (subject: Subject) => Result,
  ): Result {
    return this.memo.remember(subject, compute);
  }

  /** The folders whose entries have been asked for. */
  listedFolders(): string[] {
    return [...(this.asked.get('entries')?.values() ?? [])].map(({ path }) => path);
  }

  /** Lets a text stand in for the file, or with `undefined` goes back to the disk. */
  setText(path: string, text: string | undefined): void {
    const key = pathKey(this, path);
    if (text === undefined) this.unsaved.delete(key);
    else {
      const refusal = sizeRefusal(path, text.length);
      this.unsaved.set(key, {
        path,
        isOpen: true,
        ...(refusal ? { text: '', refusal } : { text }),
      });
    }
    const input = this.asked.get('text')?.get(key);
    if (input) this.askAgain(input);
  }

  /** Asks the disk again, and tells whether any answer has changed. */
  refresh(isAffected: (input: Input) => boolean = () => true): boolean {
    const affected = [...this.asked.values()].flatMap((inputs) =>
      [...inputs.values()].filter(isAffected),
    );
    // The saved text comes first, as `text` builds on it.
    affected.sort(
      (one, other) => Number(one.question === 'text') - Number(other.question === 'text'),
    );
    return affected.filter((input) => this.askAgain(input)).length > 0;
  }

  private askAgain({ question, path, cell }: Asked): boolean {
    const value = this.ask[question](path);
    if (isDeepStrictEqual(value, cell.value)) return false;
    this.memo.write(cell, value);
    return true;
  }

  private answer<Q extends Question>(question: Q, path: string): Answers[Q] {
    let inputs = this.asked.get(question);
    if (!inputs) this.asked.set(question, (inputs = new Map<string, Asked>()));
    const key = pathKey(this, path);
    let input = inputs.get(key);
    if (!input) {
      input = { question, path, cell: this.memo.input(this.ask[question](path)) };
      inputs.set(key, input);
      this.onNewInput?.(input);
    }
    return this.memo.read(input.cell) as Answers[Q];
  }
}
