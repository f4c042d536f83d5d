// Transcripts are many, large and always changing, so they bypass the tracking host.
import fs from 'node:fs/promises';
import { basename, join } from 'node:path';
import { isInside } from '../claude/paths';
import { transcriptSearchOf, type TranscriptSearch } from '../claude/runs/folders';
import type { Activity, Run } from '../claude/runs/run';
import { Tally, textOrNull } from '../claude/runs/tally';
import type { Session } from '../claude/session';
import { asObject, type JsonObject } from '../claude/syntax/json';
import { readLines } from './read-lines';

const LONGEST_LINE_BYTES = 16 * 1024 * 1024;
const TRANSCRIPT_NAME = /^agent-([\w-]+)\.jsonl$/;

interface Transcript {
  readonly path: string;
  readonly id: string;
  readonly sessionId: string;
  readonly isSurelyOurs: boolean;
  readonly modified: number;
  readonly size: number;
}

// Claude Code sweeps old files away at any time, so each may be gone when we come to it.
const namesIn = (folder: string, recursive = false): Promise<string[]> =>
  fs.readdir(folder, { recursive }).catch(() => []);

async function flatMapAsync<Item, Result>(
  items: readonly Item[],
  map: (item: Item) => Promise<Result[]>,
): Promise<Result[]> {
  return (await Promise.all(items.map(map))).flat();
}

async function transcriptsIn(project: string, isSurelyOurs: boolean): Promise<Transcript[]> {
  return flatMapAsync(await namesIn(project), async (sessionId) => {
    const folder = join(project, sessionId, 'subagents');
    return flatMapAsync(await namesIn(folder, true), async (name) => {
      const path = join(folder, name);
      const id = TRANSCRIPT_NAME.exec(basename(name))?.[1];
      const stats = id ? await fs.stat(path).catch(() => undefined) : undefined;
      if (!id || !stats?.isFile()) return [];
      return [{ path, id, sessionId, isSurelyOurs, modified: stats.mtimeMs, size: stats.size }];
    });
  });
}

async function newestFirst({ parent, belongs }: TranscriptSearch): Promise<Transcript[]> {
  const names = (await namesIn(parent)).filter((name) => belongs(name) !== 'no');
  const found = await flatMapAsync(names, (name) =>
    transcriptsIn(join(parent, name), belongs(name) === 'yes'),
  );
  return found.sort((one, other) => other.modified - one.modified);
}

function metaOf({ path }: Transcript): Promise<JsonObject> {
  return fs
    .readFile(path.replace(/\.jsonl$/, '.meta.json'), 'utf8')
    .then((text) => asObject(JSON.parse(text.trim())))
    .catch(() => ({}));
}

/** Reads runs, and each transcript only once for as long as it stays the same. */
export class RunReader {
  private readonly known = new Map<string, Transcript & { readonly activity: Activity }>();

  /** The runs in the session's repository, of one agent or of all, the last active first. */
  async runsOf(session: Session, agentName: string | undefined, limit: number): Promise<Run[]> {
    const search = transcriptSearchOf(session);
    if (!search) return [];
    const runs: Run[] = [];
    for (const transcript of await newestFirst(search)) {
      if (runs.length >= limit) break;
      const meta = await metaOf(transcript);
      const agent = textOrNull(meta.agentType);
      if (agentName !== undefined && agent !== agentName) continue;
      const activity = await this.activityOf(transcript);
      const { path, id, sessionId, isSurelyOurs } = transcript;
      if (!isSurelyOurs && !isInside(session.host, search.root, activity.cwd ?? '')) continue;
      const description = textOrNull(meta.description);
      const model = activity.model ?? textOrNull(meta.model);
      runs.push({ id, sessionId, agent, description, ...activity, model, transcript: path });
    }
    return runs;
  }

  private async activityOf(transcript: Transcript): Promise<Activity> {
    const { path, modified, size } = transcript;
    const known = this.known.get(path);
    if (known?.modified === modified && known.size === size) return known.activity;
    const tally = new Tally();
    try {
      for await (const line of readLines(path, LONGEST_LINE_BYTES)) tally.add(line);
      this.known.set(path, { ...transcript, activity: tally.activity });
    } catch {
      // One file that cannot be read must not hide the others.
      tally.add(undefined);
    }
    return tally.activity;
  }
}
