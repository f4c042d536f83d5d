import type { Agent } from '../../claude/agents/agent';
import { rivalsOf, shadowOf } from '../../claude/agents/collection';
import { editOf, type TextEdit } from '../../claude/changes';
import { matching } from '../../claude/hooks/matcher';
import type { SourceFile } from '../../claude/host';
import { type Mention, mentionsIn, mentionsInSlot } from '../../claude/references/mentions';
import { servesOtherProjects } from '../../claude/references/reach';
import { allReferencesTo, slotsOf } from '../../claude/references/references';
import { alsoName, respell } from '../../claude/references/respell';
import { type Slot, SLOT_NOUNS, type SlotKind } from '../../claude/references/slots';
import { denies } from '../../claude/settings/permissions';
import { parseJson } from '../../claude/syntax/json';
import { parseToolRule } from '../../claude/tools/tool-rule';
import { quoted } from '../../claude/wording';
import { isUsersOwn } from '../../claude/workspace/documents';
import { anchored, sideEffects } from './matchers';
import { type Outcome, type Renaming, shownAt, unique } from './renaming';

const GUARDING: readonly SlotKind[] = ['deny', 'ask', 'matcher'];

export function mayEdit({ host, session }: Agent, source: SourceFile): boolean {
  const isBroken = source.path.endsWith('.json') && parseJson(source).value === undefined;
  return !isBroken && isUsersOwn({ host, session, source });
}

/** Whether the name's mentions are another agent's: the winner's, or those of a copy's original. */
export const leavesNameBehind = (agent: Agent): boolean =>
  shadowOf(agent) !== undefined || rivalsOf(agent).some(({ origin }) => origin === agent.origin);

/** Whether a guard may also be there for another agent, and so must keep the old name. */
function guardsOthers({ agent, others }: Renaming, { kind, file, slot }: Mention): boolean {
  const { session, source } = agent;
  if (!GUARDING.includes(kind) || file === source.path) return false;
  if (servesOtherProjects(session, file) && !servesOtherProjects(session, source.path)) return true;
  const alike = others.map(({ name }) => name).filter((name) => name.includes(agent.name));
  if (slot.matcher?.kind !== 'pattern') return alike.includes(agent.name);
  return matching(agent.host, slot.matcher, alike)?.length !== 0;
}

/** The ways to make a mention follow the agent, the plainest first. */
function waysFor(renaming: Renaming, mention: Mention): TextEdit[] {
  const { agent, others, name } = renaming;
  if (!mayEdit(agent, mention.slot.source)) return [];
  const added = alsoName(mention, name);
  if (guardsOthers(renaming, mention)) return added ? [added] : [];
  // A mention without the plugin's prefix stays so, unless it would then mean another agent.
  const short = name.slice(agent.name.length - mention.text.length);
  const isAmbiguous = others.some((other) => `:${other.name}`.endsWith(`:${short}`));
  const respelt = respell(mention, isAmbiguous ? name : short);
  if (!respelt) return [];
  const isInPattern = mention.slot.matcher?.kind === 'pattern';
  return isInPattern && added ? [respelt, anchored(mention, name), added] : [respelt];
}

function slotWarning({ agent }: Renaming, slot: Slot, clause: string): string {
  const place = shownAt(agent, slot.source, slot.start);
  return `The ${SLOT_NOUNS[slot.kind]} ${quoted(slot.text)} at ${place} ${clause}.`;
}

/** Edits a slot's mentions in a way that leaves other agents alone, or else says what it changes. */
function slotOutcome(renaming: Renaming, slot: Slot, mentions: readonly Mention[]): Outcome {
  const all = mentions.map((mention) => waysFor(renaming, mention));
  const ways = (all[0] ?? []).map((_, way) => {
    const edits = unique(all.flatMap((each) => each[way] ?? []));
    return { edits, effects: sideEffects(renaming, slot, edits) };
  });
  const best = ways.find(({ effects }) => effects.length === 0) ?? ways[0];
  if (!best) return { changes: [], warnings: warningFor(renaming, slot, true) };
  return {
    changes: [editOf(slot.source, ...best.edits)],
    warnings: best.effects.map((effect) => slotWarning(renaming, slot, effect)),
  };
}

/** Undefined if a pattern takes too long. */
function selects({ host }: Agent, slot: Slot, name: string): boolean | undefined {
  if (slot.matcher) return matching(host, slot.matcher, [name])?.includes(name);
  if (slot.isParameter) return denies(parseToolRule(slot.text.trim()), name);
  return mentionsInSlot(slot).some(({ text }) => text === name);
}

/** For a slot that stays as it is. */
function warningFor(renaming: Renaming, slot: Slot, isMeant: boolean): string[] {
  const { agent, name } = renaming;
  const did = isMeant || selects(agent, slot, agent.name);
  const will = selects(agent, slot, name);
  if (did === will && will !== undefined) return [];
  if (will === false && !isMeant && !GUARDING.includes(slot.kind)) return [];
  const change = will === undefined ? 'may not' : will ? 'will start to' : 'will no longer';
  return [slotWarning(renaming, slot, `${change} apply to it`)];
}

/** Edits each reference that it can, and names all else whose result the rename changes. */
export function referencesOutcome(renaming: Renaming): Outcome {
  const { agent, readings } = renaming;
  // In its own hooks the name means the agent itself, even while elsewhere it means another.
  const ownMatchers = mentionsIn({ kind: 'agent', source: agent.source }).filter(
    ({ slot, text }) => slot.matcher && text === agent.name,
  );
  const references = leavesNameBehind(agent) ? ownMatchers : allReferencesTo(agent);
  const meant = new Set(references.map(({ slot }) => slot));
  const outcomes = [...meant].map((slot) =>
    slotOutcome(
      renaming,
      slot,
      references.filter((mention) => mention.slot === slot),
    ),
  );
  const rest = [...new Set(readings.flatMap(({ session }) => slotsOf(session)))].filter(
    (slot) => !meant.has(slot),
  );
  return {
    changes: outcomes.flatMap(({ changes }) => changes),
    warnings: [
      ...outcomes.flatMap(({ warnings }) => warnings),
      ...rest.flatMap((slot) => warningFor(renaming, slot, false)),
    ],
  };
}
