import type { Host } from './host';
import { LIMITS } from './limits';

/** The form in which paths compare: Windows and macOS ignore case. */
export function pathKey(host: Host, path: string): string {
  return host.platform === 'linux' ? path : path.toLowerCase();
}

export function isSamePath(host: Host, one: string, other: string): boolean {
  return pathKey(host, one) === pathKey(host, other);
}

/** Whether a normalised path is the folder or lies below it. */
export function isInside(host: Host, folder: string, path: string): boolean {
  const { sep } = host.path;
  const outer = pathKey(host, folder);
  const inner = pathKey(host, path);
  if (!inner.startsWith(outer)) return outer === inner + sep;
  return inner.length === outer.length || outer.endsWith(sep) || inner[outer.length] === sep;
}

/** The folder, its parent, and so on to the root of the file system. */
export function ancestors(host: Host, folder: string): string[] {
  const parent = host.path.dirname(folder);
  return parent === folder ? [folder] : [folder, ...ancestors(host, parent)];
}

/** A relative path with forward slashes, as globs and manifests have it. */
export function portableRelative(host: Host, folder: string, path: string): string {
  return host.path.relative(folder, path).replaceAll(host.path.sep, '/');
}

/** A path as it is shown to a user who works in `folder`. */
export function displayPath(host: Host, folder: string, path: string): string {
  if (isInside(host, folder, path)) return portableRelative(host, folder, path) || '.';
  if (isInside(host, host.home, path)) return `~/${portableRelative(host, host.home, path)}`;
  return path;
}

export const MARKDOWN_NAME = /\.(md|markdown)(\.txt)?$/i;

export interface MarkdownSearch {
  readonly files: readonly string[];
  /** Markdown by the look of their names, which Claude Code does not take: `a.MD`, `a.md.txt`. */
  readonly misnamed: readonly string[];
  /** The tree holds more entries than our limit, so the search was cut short. */
  readonly isCutShort: boolean;
}

/** Finds Markdown files as Claude Code does: through links and dot folders, each folder once. */
export function findMarkdown(host: Host, root: string): MarkdownSearch {
  const files: string[] = [];
  const misnamed: string[] = [];
  const visited = new Set<string>();
  const folders = [root];
  let entriesSeen = 0;
  for (const folder of folders) {
    const entries = host.list(folder);
    if (entries.length === 0) continue;
    const realFolder = host.realPath(folder);
    if (visited.has(realFolder)) continue;
    visited.add(realFolder);
    for (const { name, kind } of entries) {
      if (++entriesSeen > LIMITS.entriesPerAgentsFolder)
        return { files, misnamed, isCutShort: true };
      const path = folder + host.path.sep + name;
      if (kind === 'folder') {
        if (name !== 'node_modules') folders.push(path);
      } else if (name.endsWith('.md')) files.push(path);
      else if (MARKDOWN_NAME.test(name)) misnamed.push(path);
    }
  }
  return { files, misnamed, isCutShort: false };
}
