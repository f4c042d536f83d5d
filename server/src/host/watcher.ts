import { type FSWatcher, watch } from 'node:fs';
import { ancestors, isInside, isSamePath } from '../claude/paths';
import { realDisk } from './disk';
import type { Input, TrackingHost } from './tracking-host';

const SETTLE_MILLISECONDS = 40;
/** Past this many events, asking everything again is quicker than sorting them out. */
const MANY_EVENTS = 50;

/** Watches the folders that the host has read from, and keeps its answers current. */
export class Watcher {
  private readonly wanted = new Set<string>();
  private readonly watchers = new Map<string, FSWatcher>();
  private readonly touched = new Set<string>();
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly host: TrackingHost,
    private readonly onChange: () => void,
  ) {
    host.onNewInput = ({ question, path }) => {
      const folder = question === 'entries' ? path : host.path.dirname(path);
      if (this.wanted.has(folder)) return;
      // A folder that is missing, or gets replaced, shows in one above it.
      for (const each of ancestors(host, folder)) this.wanted.add(each);
      this.settleSoon();
    };
  }

  /** Takes note that a file or folder may have changed. */
  touch(path: string): void {
    this.touched.add(path);
    this.settleSoon();
  }

  private settleSoon(): void {
    this.timer ??= setTimeout(() => this.settle(), SETTLE_MILLISECONDS);
  }

  private watch(folder: string): void {
    if (realDisk.kindOf(folder) !== 'folder') return;
    try {
      const watcher = watch(folder, { persistent: false }, (_, name) => {
        const path = this.host.path.join(folder, name ?? '');
        // A watcher stays with its folder, also when another takes that name.
        if (this.watchers.has(path)) this.forget(path);
        this.touch(path);
      });
      this.watchers.set(
        folder,
        watcher.on('error', () => this.forget(folder)),
      );
      // It may have changed between being read and being watched.
      this.touch(folder);
    } catch {
      // Unreadable, or the system is out of watchers. Saving and focusing still look again.
    }
  }

  private forget(tree: string): void {
    for (const [folder, watcher] of this.watchers) {
      if (!isInside(this.host, tree, folder)) continue;
      watcher.close();
      this.watchers.delete(folder);
    }
  }

  private settle(): void {
    const { host } = this;
    const touched = [...this.touched];
    this.touched.clear();
    this.timer = undefined;
    const concerns = ({ question, path }: Input, event: string): boolean =>
      isInside(host, event, path) ||
      (question === 'entries' && isSamePath(host, path, host.path.dirname(event)));
    const hasChanged = host.refresh(
      (input) => touched.length > MANY_EVENTS || touched.some((event) => concerns(input, event)),
    );
    for (const folder of this.wanted) if (!this.watchers.has(folder)) this.watch(folder);
    if (hasChanged) this.onChange();
  }
}
