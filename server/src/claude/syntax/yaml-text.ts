import { stringify } from 'yaml';
import type { ScalarNode } from './tree';

/** Escapes, in JSON, the characters that JSON allows raw but that YAML or a terminal would obey. */
export const escapeInvisible = (json: string): string =>
  json.replace(
    /[\x7f-\x9f\u2028-\u202e\u2066-\u2069\ufeff\ufffe\uffff]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** Three dashes would end the frontmatter, even inside quotes, so the third is escaped. */
const doubleQuoted = (text: string): string =>
  escapeInvisible(JSON.stringify(text)).replaceAll('---', '--\\x2d');

/** Most names are such, and completion writes a thousand of them at once. */
const SURELY_PLAIN = /^(?!(true|false|null)$)[a-z]\w*(-\w+)*$/i;

/** A string as YAML on one line, in the wanted style if that keeps it whole. */
export function yamlString(
  text: string,
  style: ScalarNode['style'] = 'plain',
  isInFlow = false,
): string {
  if (style === 'plain' && SURELY_PLAIN.test(text)) return text;
  const quoted = doubleQuoted(text);
  const needsEscapes = quoted.replace(/\\["\\]/g, '').includes('\\');
  if (style === 'double' || needsEscapes) return quoted;
  if (style === 'single') return `'${text.replaceAll("'", "''")}'`;
  const isPlain =
    stringify(text, { lineWidth: 0 }) === `${text}\n` && !(isInFlow && /[,[\]{}]/.test(text));
  return isPlain ? text : quoted;
}

/**
 * Plain data as block YAML that Claude Code reads back unchanged. Each line ends in a line feed.
 * Each string takes one line, since Claude Code's repair of a later mistake would break a block.
 */
export function yamlBlock(value: unknown): string {
  const oneLine = {
    tag: 'tag:yaml.org,2002:str',
    default: true,
    identify: (item: unknown) => typeof item === 'string',
    resolve: (text: string) => text,
    stringify: ({ value: text }: { value: unknown }) => yamlString(String(text)),
  };
  return stringify(value, {
    lineWidth: 0,
    aliasDuplicateObjects: false,
    customTags: (tags) => [oneLine, ...tags],
  });
}

/** The text of an agent or a skill. */
export function markdownFile(fields: object, body: string): string {
  const text = body.trim();
  return `---\n${yamlBlock(fields)}---\n${text && `\n${text}\n`}`;
}
