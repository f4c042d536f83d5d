import { cached } from '../derived';
import type { SourceFile } from '../host';
import { covers, type Place } from '../syntax/tree';
import { locateWords, type Word } from '../syntax/words';
import { type Slot, type SlotKind, SLOT_READERS } from './slots';

/** One agent's name, as another file uses it. */
export interface Mention extends Word, Place {
  readonly kind: SlotKind;
  readonly slot: Slot;
}

/** A `Document`, or as much of one as is needed here. */
export interface Mentioner {
  readonly kind: keyof typeof SLOT_READERS;
  readonly source: SourceFile;
}

const NAME_LIST = /^[\w ,|-]*$/;
const ONE_GROUP = /^\^?\((?:\?:)?([^()]*)\)\$?$/;
const LITERAL = /^\^?([^\\^$*+?()[\]{}|]+)\$?$/;
/** `Agent(model:opus)` tests a parameter of the call. */
const PARAMETER_TEST =
  /^(description|prompt|subagent_type|model|effort|run_in_background|name|isolation):/;

/** The plain names in a matcher: `a`, `a|b`, `^a$` and `^(a|b)$`, but not `a-.*` or `a-(b|c)`. */
function namesInMatcher(matcher: string): string[] {
  if (NAME_LIST.test(matcher)) return matcher.split(/[,|]/).map((name) => name.trim());
  const alternatives = ONE_GROUP.exec(matcher)?.[1] ?? matcher;
  if (/[([]/.test(alternatives)) return [];
  return alternatives.split('|').map((alternative) => LITERAL.exec(alternative)?.[1] ?? '');
}

function namesIn({ kind, text }: Slot): string[] {
  if (kind === 'matcher') return namesInMatcher(text);
  if (kind === 'main' || kind === 'fork') return [text];
  if (text === '*' || PARAMETER_TEST.test(text)) return [];
  const isList = kind === 'tools' || kind === 'disallowedTools';
  return isList ? text.split(',').map((name) => name.trim()) : [text];
}

export function mentionsInSlot(slot: Slot): Mention[] {
  const { kind, source } = slot;
  const names = namesIn(slot).filter((name) => name !== '');
  return locateWords(source.text, slot, names).map((word) => ({
    ...word,
    file: source.path,
    kind,
    slot,
  }));
}

const knownSlots = cached<SourceFile, Partial<Record<Mentioner['kind'], readonly Slot[]>>>(
  () => ({}),
);

/** The places in a file where names of agents belong. */
export function slotsIn({ kind, source }: Mentioner): readonly Slot[] {
  return (knownSlots(source)[kind] ??= SLOT_READERS[kind](source));
}

/** The names of agents that a file uses, whether such agents exist or not. */
export function mentionsIn(document: Mentioner): Mention[] {
  return slotsIn(document).flatMap(mentionsInSlot);
}

export function mentionAt(document: Mentioner, offset: number): Mention | undefined {
  return mentionsIn(document).find((mention) => covers(mention, offset));
}
