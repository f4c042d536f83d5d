import { EventEmitter } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { searchClaudeFolders } from './claude-folders';
import type { Disk } from './disk';

/** Most projects are done within the first slice, and so are known whole from the start. */
const FIRST_SLICE_MILLISECONDS = 20;
const SLICE_MILLISECONDS = 2;

/** Finds the `.claude` folders of large trees between other work, for a process that stays. */
export class PackageSearch extends EventEmitter<{ found: [] }> {
  private readonly folders = new Map<string, readonly string[]>();
  private readonly latest = new Map<string, Promise<void>>();

  constructor(private readonly disk: Disk) {
    super();
  }

  /** What the last search found. Until the first has ended, that is nothing. */
  foldersIn(root: string): readonly string[] {
    if (!this.latest.has(root)) this.start(root);
    return this.folders.get(root) ?? [];
  }

  start(root: string): void {
    const previous = this.latest.get(root);
    this.latest.set(root, previous ? previous.then(() => this.search(root)) : this.search(root));
  }

  /** Resolves when all that is known of these trees is current. */
  async finished(roots: readonly string[]): Promise<void> {
    for (const root of roots) this.foldersIn(root);
    await Promise.all(this.latest.values());
  }

  private async search(root: string): Promise<void> {
    const all: string[] = [];
    let sliceEnd = performance.now() + FIRST_SLICE_MILLISECONDS;
    for (const found of searchClaudeFolders(this.disk, root)) {
      all.push(...found);
      if (performance.now() < sliceEnd) continue;
      await nextTurn();
      sliceEnd = performance.now() + SLICE_MILLISECONDS;
    }
    this.folders.set(root, all);
    // Not from within the computation that asked.
    await nextTurn();
    this.emit('found');
  }
}
