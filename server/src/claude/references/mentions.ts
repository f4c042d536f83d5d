import { cached } from '../derived';
import type { SourceFile } from '../host';
import { textOf } from '../syntax/lines';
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

const ONE_GROUP = /^(\^?\((?:\?:)?)([^()]*)\)\$?$/;
const LITERAL = /^(\^?)([^\\^$*+?.()[\]{}|\n]+(?:\.[\w:-]+)*)\$?$/;

/** The plain names in a pattern: `^a$`, `^a$|b` and `^(a|b)$`, but not `a-.*` or `a-(b|c)`. */
function namesInPattern(slot: Slot): Word[] {
  // As written, since one name may also be part of another alternative.
  const pattern = textOf(slot.source.text, slot);
  const [, opening = '', alternatives = pattern] = ONE_GROUP.exec(pattern) ?? [];
  if (/[([]|\\\|/.test(alternatives)) return [];
  return [...alternatives.matchAll(/[^|]+/g)].flatMap(({ 0: alternative, index }) => {
    const [, anchor = '', text] = LITERAL.exec(alternative) ?? [];
    const start = slot.start + opening.length + index + anchor.length;
    return text ? [{ text, start, end: start + text.length }] : [];
  });
}

function namesInText({ kind, text, isParameter }: Slot): string[] {
  if (isParameter) return text.includes('*') ? [] : [text.trim()];
  if (kind === 'main' || kind === 'fork') return [text];
  if (text === '*') return [];
  const isList = kind === 'tools' || kind === 'disallowedTools';
  return isList ? text.split(',').map((name) => name.trim()) : [text];
}

function namesIn(slot: Slot): readonly Word[] {
  const { source, matcher } = slot;
  if (matcher) return matcher.kind === 'names' ? matcher.names : namesInPattern(slot);
  return locateWords(source.text, slot, namesInText(slot).filter(Boolean));
}

export function mentionsInSlot(slot: Slot): Mention[] {
  return namesIn(slot).map((word) => ({ ...word, file: slot.source.path, kind: slot.kind, slot }));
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

/** Whether a plugin's agent answers to it without the plugin's prefix. */
export const takesBareName = ({ kind }: Mention): boolean => kind === 'main' || kind === 'fork';
