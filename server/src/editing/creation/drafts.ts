// Agents that are on no disk yet, and whether they can go where they are meant to.
import { type Agent, readAgent } from '../../claude/agents/agent';
import { agentNamed, agentsIn } from '../../claude/agents/collection';
import { LOAD_FAULTS, nameFaultOf } from '../../claude/agents/load-fault';
import { type Origin, originsOf } from '../../claude/agents/origins';
import { isPlainName } from '../../claude/references/respell';
import { agentSchema } from '../../claude/schema/schema';
import { shownPath } from '../../claude/shown-path';
import { asArray, type JsonObject } from '../../claude/syntax/json';
import { splitList } from '../../claude/syntax/words';
import { markdownFile } from '../../claude/syntax/yaml-text';
import { quoted } from '../../claude/wording';
import { findingsOf } from '../../rules/check';
import { type Finding, isAtLeast } from '../../rules/rule';

export interface Refused {
  readonly refusal: string;
}

/** What stands against an answer. Only a refusal keeps the user from going on. */
export interface Objection {
  readonly refusal?: string;
  readonly warning?: string;
}

const LONGEST_STEM = 60;
const RESERVED_ON_WINDOWS = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;

/** A file name for any agent name. It is valid on every system, and leads to no other folder. */
export function fileStemOf(name: string): string {
  const safe = name
    .replace(/[^\p{L}\p{M}\p{N}_.-]+/gu, '-')
    .replace(/-{2,}/g, '-')
    .replace(/^[.-]+/, '');
  const stem = Array.from(safe)
    .slice(0, LONGEST_STEM)
    .join('')
    .replace(/[.-]+$/, '');
  return RESERVED_ON_WINDOWS.test(stem) ? `agent-${stem}` : stem || 'agent';
}

/** A path that no file has, also on a system that ignores case. */
export function freePath(
  { host, folder }: Origin,
  name: string,
  planned: readonly string[] = [],
): string {
  const present = host.list(folder).map((entry) => host.path.join(folder, entry.name));
  const taken = new Set([...present, ...planned].map((path) => path.toLowerCase()));
  for (let count = 1; ; count++) {
    const path = host.path.join(folder, `${fileStemOf(name)}${count === 1 ? '' : `-${count}`}.md`);
    if (!taken.has(path.toLowerCase())) return path;
  }
}

/** On one line, as is usual, unless an open parenthesis would swallow the entries after it. */
function toolsAsWritten(tools: unknown): unknown {
  const entries = asArray(tools);
  const line = entries.join(', ');
  return entries.length > 0 && splitList(line).length === entries.length ? line : tools;
}

export function draftOf(origin: Origin, path: string, fields: JsonObject, prompt: string): Agent {
  const text = markdownFile({ ...fields, tools: toolsAsWritten(fields.tools) }, prompt);
  return readAgent(origin, { path, text, isOpen: true });
}

export function loadRefusal({ fault }: Agent): string | undefined {
  // A plugin's list of agents gains the file when it is created.
  if (!fault || fault === 'unlisted') return undefined;
  return `Claude Code would not load this agent: ${LOAD_FAULTS[fault]}.`;
}

/** The errors and warnings that the file would get. */
export function alarmsOf(agent: Agent): Finding[] {
  const { host, session, source, origin } = agent;
  const listed = origin.listed && [...origin.listed, source.path];
  const placed = readAgent({ ...origin, listed }, source);
  return findingsOf({ kind: 'agent', host, session, source, agent: placed }).filter(
    ({ severity }) => isAtLeast(severity, 'warning'),
  );
}

function rivalryOf(origin: Origin, name: string): string | undefined {
  const rival = agentNamed(origin.session, name);
  if (!rival) return undefined;
  if (!rival.file) return `It will take the place of the built-in agent ${quoted(name)}.`;
  const origins = originsOf(origin.session);
  return origins.indexOf(origin) < origins.indexOf(rival.origin)
    ? `It will take the place of ${shownPath(origin, rival.file)}.`
    : `In this project ${shownPath(origin, rival.file)} will run in its place.`;
}

export function checkName(origin: Origin, name: string): Objection {
  if (nameFaultOf(name)) {
    return { refusal: `A name is ${agentSchema.properties?.name?.['x-expected'] ?? ''}.` };
  }
  if (/\p{Cc}/u.test(name)) return { refusal: 'A name is one line, without control characters.' };
  const fullName = origin.plugin ? `${origin.plugin.name}:${name}` : name;
  const holder = agentsIn(origin).find((agent) => agent.name === fullName);
  if (holder) {
    return { refusal: `${quoted(name)} is taken by ${shownPath(origin, holder.source.path)}.` };
  }
  const awkward = isPlainName(name)
    ? undefined
    : 'A name of letters, digits and hyphens is easier to use in mentions, tool lists and matchers.';
  return { warning: rivalryOf(origin, fullName) ?? awkward };
}

export function checkDescription(description: string): Objection {
  if (description.trim() === '') {
    return { refusal: 'A description is needed: Claude reads it to decide when to delegate.' };
  }
  return description.includes('\\n')
    ? { warning: "Claude Code reads `\\n` in a file's description as a line break." }
    : {};
}

/** To be said when agents are created in this origin. */
export function restartNote(origin: Origin): string | undefined {
  if (origin.plugin || origin.host.kindOf(origin.folder)) return undefined;
  return `${shownPath(origin, origin.folder)} is a new folder. Restart Claude Code if it is running, as it does not notice one.`;
}
