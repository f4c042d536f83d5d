import type { Agent } from '../../claude/agents/agent';
import { rivalsOf, shadowOf } from '../../claude/agents/collection';
import { type Change, editOf, type TextEdit } from '../../claude/changes';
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
import { type Outcome, type Renaming, shownAt } from './renaming';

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

function editFor(renaming: Renaming, mention: Mention): TextEdit | undefined {
  const { agent, others, name } = renaming;
  if (!mayEdit(agent, mention.slot.source)) return undefined;
  if (guardsOthers(renaming, mention)) return alsoName(mention, name);
  // A mention without the plugin's prefix stays so, unless it would then mean another agent.
  const short = name.slice(agent.name.length - mention.text.length);
  const isAmbiguous = others.some((other) => `:${other.name}`.endsWith(`:${short}`));
  return respell(mention, isAmbiguous ? name : short);
}

/** Undefined if a pattern takes too long. */
function selects({ host }: Agent, slot: Slot, name: string): boolean | undefined {
  if (slot.matcher) return matching(host, slot.matcher, [name])?.includes(name);
  if (slot.isParameter) return denies(parseToolRule(slot.text.trim()), name);
  return mentionsInSlot(slot).some(({ text }) => text === name);
}

/** For a slot that stays as it is. */
function warningFor({ agent, name }: Renaming, slot: Slot, isMeant: boolean): string[] {
  const did = isMeant || selects(agent, slot, agent.name);
  const will = selects(agent, slot, name);
  if (did === will && will !== undefined) return [];
  if (will === false && !isMeant && !GUARDING.includes(slot.kind)) return [];
  const change = will === undefined ? 'may not' : will ? 'will start to' : 'will no longer';
  const place = shownAt(agent, slot.source, slot.start);
  return [`The ${SLOT_NOUNS[slot.kind]} ${quoted(slot.text)} at ${place} ${change} apply to it.`];
}

/** Edits each reference that it can, and names all else whose result the rename changes. */
export function referencesOutcome(renaming: Renaming): Outcome {
  const { agent, readings } = renaming;
  // In its own hooks the name means the agent itself, even while elsewhere it means another.
  const ownMatchers = mentionsIn({ kind: 'agent', source: agent.source }).filter(
    ({ slot, text }) => slot.matcher && text === agent.name,
  );
  const references = leavesNameBehind(agent) ? ownMatchers : allReferencesTo(agent);
  const changes: Change[] = [];
  const edited = new Set<Slot>();
  for (const mention of references) {
    const edit = editFor(renaming, mention);
    if (!edit) continue;
    changes.push(editOf(mention.slot.source, edit));
    edited.add(mention.slot);
  }
  const meant = new Set(references.map(({ slot }) => slot));
  const warnings = [...new Set(readings.flatMap(({ session }) => slotsOf(session)))]
    .filter((slot) => !edited.has(slot))
    .flatMap((slot) => warningFor(renaming, slot, meant.has(slot)));
  return { changes, warnings };
}
