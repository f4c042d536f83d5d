import type { Agent } from './agents/agent';
import { CLAUDE_LIMITS } from './facts/version';
import type { SourceFile } from './host';
import { personalFolder, type Session } from './session';
import { memorySwitchedOff } from './settings/switches';
import { stringAt } from './syntax/tree';

export const MEMORY_SCOPES = ['user', 'project', 'local'] as const;
export type MemoryScope = (typeof MEMORY_SCOPES)[number];

export interface Memory {
  readonly scope: MemoryScope;
  /** Absent where the home folder is left out. */
  readonly folder: string | undefined;
}

export function memoryFolder(
  session: Session,
  scope: MemoryScope,
  name: string,
): string | undefined {
  const { path } = session.host;
  const parent = scope === 'user' ? personalFolder(session) : path.join(session.cwd, '.claude');
  const group = scope === 'local' ? 'agent-memory-local' : 'agent-memory';
  return parent && path.join(parent, group, name.replace(/[^A-Za-z0-9_-]/g, '-'));
}

/** The memory that the file asks for, even while auto memory is off. */
export function declaredMemory(agent: Agent): Memory | undefined {
  const written = stringAt(agent.fields, 'memory');
  const scope = MEMORY_SCOPES.find((known) => known === written);
  return scope && { scope, folder: memoryFolder(agent.session, scope, agent.name) };
}

/** The memory that the agent really has. */
export function memoryOf(agent: Agent): Memory | undefined {
  const memory = declaredMemory(agent);
  return memory && !memorySwitchedOff(agent.session) ? memory : undefined;
}

export interface MemoryIndex {
  readonly source: SourceFile;
  /** The part of it that the agent starts with. */
  readonly loaded: string;
  readonly lines: number;
  readonly loadedLines: number;
  /** The limit that cuts it short. */
  readonly cutBy: 'lines' | 'size' | undefined;
}

/** The agent's `MEMORY.md`, if it has written one. */
export function memoryIndexOf(agent: Agent): MemoryIndex | undefined {
  const { host } = agent;
  const folder = memoryOf(agent)?.folder;
  const source = folder === undefined ? undefined : host.read(host.path.join(folder, 'MEMORY.md'));
  if (!source) return undefined;
  const { memoryLines, memoryBytes } = CLAUDE_LIMITS;
  const lines = source.text.trim().split('\n');
  let loaded = lines.slice(0, memoryLines).join('\n');
  let cutBy: MemoryIndex['cutBy'] = lines.length > memoryLines ? 'lines' : undefined;
  if (loaded.length > memoryBytes || source.refusal) {
    const lastBreak = loaded.lastIndexOf('\n', memoryBytes);
    loaded = loaded.slice(0, lastBreak > 0 ? lastBreak : memoryBytes);
    cutBy = 'size';
  }
  return { source, loaded, lines: lines.length, loadedLines: loaded.split('\n').length, cutBy };
}
