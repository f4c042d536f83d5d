import { type Agent, placeIn } from '../../claude/agents/agent';
import { BUNDLED_SKILLS, MANUAL_BUNDLED_SKILLS } from '../../claude/facts/bundled-skills';
import { judgedMode } from '../../claude/agents/run-mode';
import { type AppliedHook, hooksFor } from '../../claude/hooks/applying';
import { ownServers, type OwnServer } from '../../claude/mcp/own-servers';
import { placeOfServer } from '../../claude/mcp/servers';
import { declaredMemory, memoryIndexOf, memoryOf } from '../../claude/memory';
import { skillEntries, type SkillEntry } from '../../claude/skills';
import { nodeAt, type Place, topOf } from '../../claude/syntax/tree';
import { counted } from '../../claude/wording';
import { oneLine, unmarked } from '../plain-text';

/** A row under an agent. It holds names only, as definitions may hold secrets. */
export interface Part {
  readonly of: 'skill' | 'server' | 'hook' | 'memory';
  readonly label: string;
  readonly caption: string;
  /** Claude Code does nothing with it, and the caption says why. */
  readonly isIdle: boolean;
  /** For a hook that can be tried, its matcher. */
  readonly guards?: string;
  /** Where a click leads. */
  readonly place: Place | undefined;
}

function part(
  of: Part['of'],
  label: string,
  [noun, trouble]: [string, string | undefined],
  place: Place | undefined,
): Part {
  const caption = oneLine(trouble ? `${noun} · ${trouble}` : noun);
  return { of, label: oneLine(label), caption, isIdle: trouble !== undefined, place };
}

function skillTrouble({ text, skill, isPastLimit }: SkillEntry): string | undefined {
  const canPreload = skill?.canPreload ?? BUNDLED_SKILLS.includes(text);
  if (!skill && !canPreload && !MANUAL_BUNDLED_SKILLS.includes(text)) return 'not found';
  return canPreload && !isPastLimit ? undefined : 'not preloaded';
}

function skillParts(agent: Agent): Part[] {
  return skillEntries(agent).map((entry) => {
    const place = entry.skill ? topOf(entry.skill.source.path) : placeIn(agent, entry);
    return part('skill', entry.text, ['skill', skillTrouble(entry)], place);
  });
}

function serverTrouble(agent: Agent, server: OwnServer): string | undefined {
  if (server.isUsable) return undefined;
  if (agent.plugin) return 'ignored in a plugin';
  if (server.inline) return 'malformed';
  return server.configured ? 'disabled' : 'not found';
}

function serverParts(agent: Agent): Part[] {
  return ownServers(agent).map((server) => {
    const defined = server.configured && placeOfServer(agent.host, server.configured);
    const place = defined ?? placeIn(agent, server);
    return part('server', server.text, ['MCP server', serverTrouble(agent, server)], place);
  });
}

function hookPart(agent: Agent, { handler, obstacle }: AppliedHook): Part {
  const { event, matcher } = handler.group;
  const tools = matcher.word?.text ?? '';
  const runs = !obstacle || (obstacle.kind === 'main-only' && judgedMode(agent) === 'main');
  const trouble = runs ? undefined : `cannot run: ${unmarked(obstacle.reason)}`;
  const noun = tools ? `hook on ${tools}` : 'hook';
  return {
    ...part('hook', event, [noun, trouble], placeIn(agent, handler.node)),
    guards: event === 'PreToolUse' ? tools : undefined,
  };
}

function hookParts(agent: Agent): Part[] {
  if (!nodeAt(agent.fields, 'hooks')) return [];
  const own = hooksFor(agent).filter(({ from }) => from === 'frontmatter');
  return own.map((hook) => hookPart(agent, hook));
}

function memoryParts(agent: Agent): Part[] {
  const scope = declaredMemory(agent)?.scope;
  if (!scope) return [];
  const index = memoryIndexOf(agent);
  const place = index ? topOf(index.source.path) : placeIn(agent, nodeAt(agent.fields, 'memory'));
  const size = index ? counted(index.lines, 'line') : 'empty';
  const state: [string, string | undefined] = memoryOf(agent)
    ? [`${scope} · ${size}`, undefined]
    : [scope, 'switched off'];
  return [part('memory', 'Memory', state, place)];
}

export function partsOf(agent: Agent): Part[] {
  return [skillParts, serverParts, hookParts, memoryParts].flatMap((parts) => parts(agent));
}
