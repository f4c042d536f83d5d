import { insert, replace, type TextEdit } from '../changes';
import { lineAround, newlineOf, textOf } from '../syntax/lines';
import { yamlString } from '../syntax/yaml-text';
import type { Mention } from './mentions';

const EXACT_MATCHER_NAME = /^[\w-]+$/;

/** Whether a name can stand as it is in every string, list, pattern and file name. */
export const isPlainName = (name: string): boolean =>
  /^[\p{L}\p{N}_][\p{L}\p{N}_:.\-]*$/v.test(name) && !name.includes('---');

/** The edit that makes a mention name another agent, unless its place cannot hold that name. */
export function respell(mention: Mention, name: string): TextEdit | undefined {
  const { source, node, matcher } = mention.slot;
  if (!isPlainName(name)) return undefined;
  if (matcher?.kind === 'names' && !EXACT_MATCHER_NAME.test(name)) {
    // The whole matcher becomes a pattern, which would also match parts of other names.
    const names = matcher.names.map(({ text }) => (text === mention.text ? name : text));
    const pattern = names.length > 1 ? `^(${names.join('|')})$` : `^${name}$`;
    return replace(node, JSON.stringify(pattern));
  }
  // On its own, a name such as `true` needs quotes.
  if (node.style === 'plain' && node.value === mention.text) return replace(node, yamlString(name));
  if (textOf(source.text, mention) === mention.text) return replace(mention, name);
  // It is written with escapes, so the whole string is written anew, if it names nothing else.
  const whole = String(node.value);
  if (whole === mention.text && !matcher) return replace(node, JSON.stringify(name));
  const head = whole.slice(0, -`${mention.text})`.length);
  const isRule = /^\w+\((\w+:)?$/.test(head) && whole.endsWith(`${mention.text})`);
  return isRule ? replace(node, JSON.stringify(`${head}${name})`)) : undefined;
}

/** The edit that makes a matcher or a rule of settings hold for one more agent, if there is one. */
export function alsoName({ slot }: Mention, name: string): TextEdit | undefined {
  const { source, node, matcher, text } = slot;
  if (!isPlainName(name) || node.style === 'block') return undefined;
  if (matcher?.kind === 'pattern') return insert(slot.end, `|^${name}$`);
  if (matcher) return EXACT_MATCHER_NAME.test(name) ? insert(slot.end, `|${name}`) : undefined;
  if (!source.path.endsWith('.json')) return undefined;
  const rule = `${String(node.value).slice(0, -text.length - 1)}${name})`;
  const indent = source.text.slice(lineAround(source.text, node.start).start, node.start);
  const gap = indent.trim() === '' ? newlineOf(source.text) + indent : ' ';
  return insert(node.end, `,${gap}${JSON.stringify(rule)}`);
}
