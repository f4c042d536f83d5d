import type { Agent } from '../../claude/agents/agent';
import { agentsOf } from '../../claude/agents/collection';
import type { Change } from '../../claude/changes';
import type { SourceFile } from '../../claude/host';
import { readingsOf } from '../../claude/references/references';
import { escapeRegex } from '../../claude/regex';
import { shownPath } from '../../claude/shown-path';
import { positionAt } from '../../claude/syntax/lines';
import { stringAt } from '../../claude/syntax/tree';
import { quoted } from '../../claude/wording';
import { sessionsOf } from '../../claude/workspace/inventory';
import { unprefixedName } from '../management/out-of-plugin';

/** A rename that has been asked for. */
export interface Renaming {
  readonly agent: Agent;
  /** The same file, in each session that reads it. */
  readonly readings: readonly Agent[];
  /** The same file under other paths, through links. */
  readonly twins: readonly Agent[];
  /** The workspace's other agents, in each of its sessions. */
  readonly others: readonly Agent[];
  /** Without a plugin's prefix. */
  readonly ownName: string;
  /** As Claude Code will know it. */
  readonly name: string;
}

/** What one part of a rename does, and what it cannot do. Each warning is a sentence. */
export interface Outcome {
  readonly changes: readonly Change[];
  readonly warnings: readonly string[];
}

/** The part of the name that the file decides: all of it, except in a plugin. */
export function ownNameOf(agent: Agent): string {
  const { name, plugin, fields } = agent;
  if (!plugin) return name;
  const written = stringAt(fields, 'name');
  return written && name.endsWith(written) ? written : unprefixedName(agent);
}

export function renamingOf(agent: Agent, typed: string): Renaming {
  const prefix = agent.name.slice(0, agent.name.length - ownNameOf(agent).length);
  const wanted = typed.trim();
  const ownName = wanted.startsWith(prefix) ? wanted.slice(prefix.length) : wanted;
  const sessions = new Set([agent.session, ...sessionsOf(agent.session.workspace)]);
  const { host, source } = agent;
  const rest = [...sessions].flatMap(agentsOf).filter(({ file }) => file !== agent.file);
  const twins = rest.filter(
    ({ name, file }) =>
      name === agent.name && file && host.realPath(file) === host.realPath(source.path),
  );
  const others = rest.filter((other) => !twins.includes(other));
  return { agent, readings: readingsOf(agent), twins, others, ownName, name: prefix + ownName };
}

export const unique = <Item>(items: readonly Item[]): Item[] => [
  ...new Map(items.map((item) => [JSON.stringify(item), item])).values(),
];

export const shown = (agent: Agent, path: string): string => quoted(shownPath(agent, path));

export const shownAt = (agent: Agent, source: SourceFile, offset: number): string =>
  shown(agent, `${source.path}:${positionAt(source, offset).line + 1}`);

/** Finds a name where it is no part of a longer one, or of a file's other than its own. */
export function wholeName(name: string): RegExp {
  const before = String.raw`(?:(?<=@agent-)|(?<![\p{L}\p{N}_-]|\w[:.]))`;
  return new RegExp(
    String.raw`${before}${escapeRegex(name)}(?![\p{L}\p{N}_-]|:\w|\.(?!md\b)\w)`,
    'gu',
  );
}
