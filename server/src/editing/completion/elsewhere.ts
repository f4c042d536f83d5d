// Agent names in settings files and skills. All else in them is left to other tools.
import { applyEdits, insert, replace } from '../../claude/changes';
import { slotsIn } from '../../claude/references/mentions';
import { AGENT_PARAMETER, type SlotKind } from '../../claude/references/slots';
import { covers, type Span } from '../../claude/syntax/tree';
import type { SettingsDocument, SkillDocument } from '../../claude/workspace/documents';
import { fit, wordAround } from './fit';
import { asMatcher, MATCHER_SEPARATOR } from './hooks';
import { agentCandidates } from './names';
import { MARK, siteAt } from './site';
import type { Suggestion } from './suggestion';

type Mentioner = SettingsDocument | SkillDocument;

interface OpenSlot extends Span {
  readonly kind: SlotKind;
  /** The parenthesis that is still missing. */
  readonly closing: string;
}

/** The slot that there would be at the offset, once a name and `closing` are typed there. */
function slotAt(
  { kind, source }: Mentioner,
  offset: number,
  closing: string,
): OpenSlot | undefined {
  const typed = MARK + closing;
  const text = applyEdits(source.text, [insert(offset, typed)]);
  const slot = slotsIn({ kind, source: { ...source, text } }).find((each) => covers(each, offset));
  if (!slot?.text.includes(MARK)) return undefined;
  return {
    kind: slot.kind,
    start: slot.start,
    end: Math.max(offset, slot.end - MARK.length),
    closing,
  };
}

export function agentNameSuggestions(document: Mentioner, offset: number): Suggestion[] {
  const { session, source } = document;
  const slot = slotAt(document, offset, '') ?? slotAt(document, offset, ')');
  if (!slot) return [];
  const isMatcher = slot.kind === 'matcher';
  const word = wordAround(source.text, slot, offset, isMatcher ? MATCHER_SEPARATOR : /[\r\n]/);
  // An ask rule holds only as a test of the call's parameter.
  const isBareAsk = slot.kind === 'ask' && !source.text.endsWith(AGENT_PARAMETER, word.start);
  const prefix = isBareAsk ? AGENT_PARAMETER : '';
  const candidates = agentCandidates(session).map((agent) =>
    isMatcher
      ? asMatcher(agent)
      : { ...agent, text: prefix + agent.label + slot.closing, filterText: prefix + agent.label },
  );
  if (document.kind === 'skill') {
    const site = siteAt(source, offset);
    return site ? fit(site, word, candidates) : [];
  }
  return candidates.map((each) => ({
    ...each,
    edit: replace(word, JSON.stringify(each.text ?? each.label).slice(1, -1)),
  }));
}
