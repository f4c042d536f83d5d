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

const ONE_GROUP = /^\^?\((?:\?:)?([^()]*)\)\$?$/;
const LITERAL = /^\^?([^\\^$*+?()[\]{}|]+)\$?$/;

/** The plain names in a pattern: `^a$`, `^a$|b` and `^(a|b)$`, but not `a-.*` or `a-(b|c)`. */
function namesInPattern(pattern: string): string[] {
  const alternatives = ONE_GROUP.exec(pattern)?.[1] ?? pattern;
  if (/[([]/.test(alternatives)) return [];
  return alternatives.split('|').map((alternative) => LITERAL.exec(alternative)?.[1] ?? '');
}

function namesIn({ kind, text, matcher, isParameter }: Slot): string[] {
  if (matcher?.kind === 'names') return matcher.names.map((name) => name.text);
  if (matcher) return namesInPattern(text);
  if (isParameter) return text.includes('*') ? [] : [text.trim()];
  if (kind === 'main' || kind === 'fork') return [text];
  if (text === '*') return [];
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

/** Whether a plugin's agent answers to it without the plugin's prefix. */
export const takesBareName = ({ kind }: Mention): boolean => kind === 'main' || kind === 'fork';
