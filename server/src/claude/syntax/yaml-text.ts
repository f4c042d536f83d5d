import { stringify } from 'yaml';
import type { ScalarNode } from './tree';

/** Three dashes would end the frontmatter, even inside quotes, so the third is escaped. */
const doubleQuoted = (text: string): string =>
  JSON.stringify(text)
    .replaceAll('---', '--\\x2d')
    .replace(
      /[\x7f-\x9f\u2028\u2029\ufeff]/g,
      (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
    );

/** A string as YAML on one line, in the wanted style if that keeps it whole. */
export function yamlString(
  text: string,
  style: ScalarNode['style'] = 'plain',
  isInFlow = false,
): string {
  const quoted = doubleQuoted(text);
  if (style === 'double' || /\\[^"\\]/.test(quoted)) return quoted;
  if (style === 'single') return `'${text.replaceAll("'", "''")}'`;
  const isPlain =
    stringify(text, { lineWidth: 0 }) === `${text}\n` && !(isInFlow && /[,[\]{}]/.test(text));
  return isPlain ? text : quoted;
}

/** Plain data as block YAML that Claude Code reads back unchanged. Each line ends in a line feed. */
export function yamlBlock(value: unknown): string {
  const hazardous = {
    tag: 'tag:yaml.org,2002:str',
    default: true,
    identify: (item: unknown) => typeof item === 'string' && item.includes('---'),
    resolve: (text: string) => text,
    stringify: ({ value: text }: { value: unknown }) => doubleQuoted(String(text)),
  };
  return stringify(value, {
    lineWidth: 0,
    aliasDuplicateObjects: false,
    customTags: (tags) => [hazardous, ...tags],
  });
}
