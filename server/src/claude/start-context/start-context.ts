import { type Agent, placeIn } from '../agents/agent';
import { isSwitchedOn, type RunMode } from '../agents/run-mode';
import { BUILT_IN_AGENTS } from '../facts/built-in-agents';
import { BUNDLED_SKILLS, MANUAL_BUNDLED_SKILLS } from '../facts/bundled-skills';
import { CLAUDE_LIMITS } from '../facts/version';
import { bodyOf } from '../frontmatter/frontmatter';
import { declaredMemory, memoryIndexOf } from '../memory';
import { repositoryRoot, type Session } from '../session';
import { placeOfSetting, type Setting, switchOf, whereSet } from '../settings/settings';
import { gitSwitchedOff, memorySwitchedOff } from '../settings/switches';
import { shownPath } from '../shown-path';
import { skillEntries, type SkillEntry } from '../skills';
import { stringAt } from '../syntax/tree';
import { estimateTokens } from '../tokens';
import { placeOfField } from '../tools/decision';
import { counted, grouped } from '../wording';
import { instructionsOf } from './instructions';
import type { ContextPart, Omission } from './part';

const CLAUDES_OWN = "It is Claude Code's own, so its size is not known.";

/** Explore and Plan: no CLAUDE.md, no git status, no resuming. */
export const isOneShot = ({ file, name }: Agent): boolean =>
  !file && BUILT_IN_AGENTS.some((each) => each.name === name && each.isOneShot);

const leftOut = (part: ContextPart, omission: Omission | undefined): ContextPart =>
  omission && part.isLoaded ? { ...part, ...omission, isLoaded: false, text: undefined } : part;

function switchedOffBy(session: Session, setting: Setting | undefined): Omission | undefined {
  if (!setting) return undefined;
  const reason = `Switched off by \`${String(setting.path.at(-1))}\` in ${whereSet(session, setting)}.`;
  return { reason, place: placeOfSetting(setting) };
}

const oneShotOmission = (agent: Agent, mode: RunMode): Omission | undefined =>
  mode !== 'main' && isOneShot(agent) ? { reason: `${agent.name} goes without it.` } : undefined;

function promptParts(agent: Agent, mode: RunMode): ContextPart[] {
  const { file, source } = agent;
  const prompt: ContextPart = { kind: 'prompt', label: 'Prompt', isLoaded: true };
  if (!file) return [{ ...prompt, reason: CLAUDES_OWN }];
  const text = bodyOf(source);
  const start = source.text.indexOf(text, agent.frontmatter.bodyStart);
  const parts = [{ ...prompt, text, place: placeIn(agent, { start, end: start }) }];
  const initial = agent.plugin ? undefined : stringAt(agent.fields, 'initialPrompt');
  if (!initial) return parts;
  const place = placeOfField(agent, 'initialPrompt');
  const first = leftOut(
    { kind: 'initialPrompt', label: 'First message', isLoaded: true, text: initial, place },
    mode === 'main' ? undefined : { reason: 'Only the main agent gets `initialPrompt`.' },
  );
  return [...parts, first];
}

function instructionParts(agent: Agent, mode: RunMode): ContextPart[] {
  const { session } = agent;
  const forAll =
    switchedOffBy(session, switchOf(session, 'CLAUDE_CODE_DISABLE_CLAUDE_MDS')) ??
    oneShotOmission(agent, mode);
  const byField =
    mode !== 'main' && isSwitchedOn(agent, 'omitClaudeMd')
      ? { reason: 'Left out by `omitClaudeMd`.', place: placeOfField(agent, 'omitClaudeMd') }
      : undefined;
  return instructionsOf(session).map((part) => {
    const isImposed = part.level === 'managed' && agent.scope !== 'managed';
    return leftOut(part, forAll ?? (isImposed ? undefined : byField));
  });
}

function gitParts(agent: Agent, mode: RunMode): ContextPart[] {
  const { session } = agent;
  if (!repositoryRoot(session)) return [];
  const reason = 'The branch, changed files and last commits. Its size varies.';
  const omission = oneShotOmission(agent, mode) ?? switchedOffBy(session, gitSwitchedOff(session));
  return [leftOut({ kind: 'git', label: 'Git status', isLoaded: true, reason }, omission)];
}

function whyNotPreloaded(entry: SkillEntry, mode: RunMode): string | undefined {
  const { text, skill, isPastLimit } = entry;
  if (mode === 'main') return 'The main agent gets no preloaded skills.';
  if (isPastLimit) return `Only the first ${CLAUDE_LIMITS.preloadedSkills} skills are preloaded.`;
  if (skill) return skill.withheldBy && `\`${skill.withheldBy}\` keeps it from being preloaded.`;
  if (MANUAL_BUNDLED_SKILLS.includes(text)) return 'Only the user can start this skill.';
  return BUNDLED_SKILLS.includes(text) ? undefined : 'No skill of this name is found here.';
}

function skillParts(agent: Agent, mode: RunMode): ContextPart[] {
  const seen = new Set<unknown>();
  return skillEntries(agent).flatMap((entry): ContextPart[] => {
    const { skill } = entry;
    if (seen.has(skill ?? entry.text)) return [];
    seen.add(skill ?? entry.text);
    const part: ContextPart = {
      kind: 'skill',
      label: skill?.name ?? entry.text,
      isLoaded: true,
      text: skill && bodyOf(skill.source),
      file: skill?.source.path,
      reason: skill ? undefined : CLAUDES_OWN,
      place: placeIn(agent, entry),
    };
    const reason = whyNotPreloaded(entry, mode);
    return [leftOut(part, reason ? { reason } : undefined)];
  });
}

function memoryParts(agent: Agent): ContextPart[] {
  const { host, session } = agent;
  const memory = declaredMemory(agent);
  if (!memory) return [];
  const path = memory.folder && host.path.join(memory.folder, 'MEMORY.md');
  const label = path ? shownPath(agent, path) : 'MEMORY.md';
  const part = { kind: 'memory', label, place: placeOfField(agent, 'memory') } as const;
  const index = memoryIndexOf(agent);
  if (!index) {
    const omission = switchedOffBy(session, memorySwitchedOff(session));
    return [{ ...part, isLoaded: false, reason: 'The agent has not written it yet.', ...omission }];
  }
  const reason =
    index.cutBy &&
    `Only the first ${grouped(index.loadedLines)} of ${counted(index.lines, 'line')} load.`;
  return [{ ...part, isLoaded: true, file: path, text: index.loaded, reason }];
}

/** What the agent has before it reads its task, and what is left out of that. */
export function startContextOf(agent: Agent, mode: RunMode): ContextPart[] {
  return [
    ...promptParts(agent, mode),
    ...instructionParts(agent, mode),
    ...gitParts(agent, mode),
    ...skillParts(agent, mode),
    ...memoryParts(agent),
  ];
}

/** An estimate, without Claude Code's own instructions and the definitions of the tools. */
export function startTokens(parts: readonly ContextPart[]): number {
  return parts.reduce((sum, { text = '' }) => sum + estimateTokens(text), 0);
}
