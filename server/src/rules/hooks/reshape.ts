// Puts a hook that was written too flat into the levels that it lacks.
import { insert, remove, replace, type TextEdit } from '../../claude/changes';
import type { SourceFile } from '../../claude/host';
import { lineAround, textOf } from '../../claude/syntax/lines';
import {
  type Entry,
  entryOf,
  isText,
  type MapNode,
  type Node,
  type Span,
} from '../../claude/syntax/tree';
import { columnOf, indentRest, lineBreak, spanOfEntries } from '../../claude/syntax/yaml-edits';

/** From an event's value inwards. Each but the last has the text that leads to the next. */
const LEVELS = [
  { block: '- ', indent: 2, open: '[', close: ']' },
  { block: 'hooks:\n', indent: 2, open: '{ hooks: ', close: ' }' },
  { block: '- ', indent: 2, open: '[', close: ']' },
  { block: 'type: command\ncommand: ', indent: 0, open: '{ type: command, command: ', close: ' }' },
];
const [GROUP, HANDLERS, HANDLER, COMMAND] = [1, 2, 3, 4];

const TYPE_BY_KEY = { command: 'command', url: 'http', prompt: 'prompt', server: 'mcp_tool' };

/** The type that a handler's other keys give away. */
export function impliedType(handler: Node | undefined): string | undefined {
  return Object.entries(TYPE_BY_KEY).find(([key]) => entryOf(handler, key))?.[1];
}

function levelOf(node: Node): number | undefined {
  if (node.kind === 'scalar') return typeof node.value === 'string' ? COMMAND : undefined;
  if (entryOf(node, 'hooks') || entryOf(node, 'matcher')) return GROUP;
  return impliedType(node) ? HANDLER : undefined;
}

/** The text of the levels between two, in block style, and the column at which it leaves off. */
function blockLead(source: SourceFile, from: number, to: number, start: number): [string, number] {
  let [lead, column] = ['', start];
  for (const { block, indent } of LEVELS.slice(from, to)) {
    column += indent;
    lead += block.replace('\n', lineBreak(source, column));
  }
  return [lead, column];
}

function wrapInFlow(span: Span, open: string, close: string): TextEdit[] {
  return [insert(span.start, open), insert(span.end, close)];
}

/** Nests a value that stands at `level` but is of a deeper one. `entry` holds it, if no list does. */
export function nestValue(
  source: SourceFile,
  node: Node,
  level: number,
  { entry, isInFlow }: { entry: Entry | undefined; isInFlow: boolean },
): TextEdit[] {
  const { text } = source;
  const actual = levelOf(node);
  if (actual === undefined || actual <= level || textOf(text, node).startsWith('*')) return [];
  if (isInFlow) {
    const levels = LEVELS.slice(level, actual);
    const closing = levels.map(({ close }) => close).reverse();
    return wrapInFlow(node, levels.map(({ open }) => open).join(''), closing.join(''));
  }
  const isOnKeyLine = entry && lineAround(text, node.start).start <= entry.keySpan.start;
  const start = isOnKeyLine ? columnOf(text, entry.keySpan.start) + 2 : columnOf(text, node.start);
  const [lead, column] = blockLead(source, level, actual, start);
  const opening = isOnKeyLine
    ? replace({ start: entry.keySpan.end, end: node.start }, `:${lineBreak(source, start)}${lead}`)
    : insert(node.start, lead);
  return [opening, ...indentRest(source, node, column - start + (node.kind === 'scalar' ? 2 : 0))];
}

const LINE_WITH_PATH = /^(?![|>*]).*(\/|\.\w).*$/;

/** Makes guards of a command, or a list of them, that stands for all of `hooks`. */
export function nestCommands(source: SourceFile, { keySpan, value }: Entry): TextEdit[] {
  const { text } = source;
  const commands = value.kind === 'list' ? value.items : [value];
  // Only a path or a file name tells a command from a word such as `none`.
  const isCommand = (node: Node): boolean =>
    isText(node) && LINE_WITH_PATH.test(textOf(text, node));
  if (text[value.start] === '*' || !commands.every(isCommand)) return [];
  const start = columnOf(text, keySpan.start) + 2;
  const [toList, column] = blockLead(source, 0, HANDLERS, start + 2);
  const [toCommand] = blockLead(source, HANDLERS, COMMAND, column);
  const first = `:${lineBreak(source, start)}PreToolUse:${lineBreak(source, start + 2)}${toList}`;
  const edits = commands.map((command, index) => {
    const previous = commands[index - 1];
    const gap = { start: (previous ?? keySpan).end, end: command.start };
    return replace(gap, (previous ? lineBreak(source, column) : first) + toCommand);
  });
  const { end } = commands.at(-1) ?? value;
  if (end < value.end) edits.push(remove({ start: end, end: value.end }));
  const losesComment = edits.some((edit) => textOf(text, edit).includes('#'));
  return losesComment ? [] : edits;
}

/** Moves all keys of a group but its `matcher` into a handler under `hooks`. */
export function nestHandlerKeys(source: SourceFile, group: MapNode): TextEdit[] {
  const { entries, isFlow } = group;
  const moved = entries.filter(({ key }) => key !== 'matcher');
  const [first, last] = [moved[0], moved.at(-1)];
  const type = impliedType(group);
  if (!first || !last || !type) return [];
  const span = spanOfEntries(first, last);
  const matcher = entryOf(group, 'matcher')?.keySpan;
  if (matcher && span.start < matcher.start && matcher.start < span.end) return [];
  const typeLine = entryOf(group, 'type') ? undefined : `type: ${type}`;
  if (isFlow) return wrapInFlow(span, `hooks: [{ ${typeLine ? `${typeLine}, ` : ''}`, ' }]');
  const start = columnOf(source.text, span.start);
  const [lead, column] = blockLead(source, GROUP, HANDLER, start);
  return [
    insert(span.start, lead + (typeLine ? typeLine + lineBreak(source, column) : '')),
    ...indentRest(source, span, column - start),
  ];
}
