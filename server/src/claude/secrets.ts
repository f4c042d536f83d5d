import { applyEdits, replace } from './changes';
import { maskCommand } from './command-secrets';
import { cached } from './derived';
import { frontmatterOf } from './frontmatter/frontmatter';
import type { SourceFile } from './host';
import { fieldNames } from './schema/schema';
import { jsonTree, parseJson } from './syntax/json';
import { lineAround, textOf } from './syntax/lines';
import type { Node, Span } from './syntax/tree';

const mask = (text: string): string => text.replace(/\S/g, '*');

const SECRET_JSON_KEY = /^(env|headers|args|url|oauth)$|helper|key$|token|secret|password/i;
const EXPLAINED_VARIABLE = /^CLAUDE_CODE_(MAX_\w*SUBAGENT|SUBAGENT_MODEL|DISABLE_)/;

function secretSpans(node: Node, isSecret: boolean): Span[] {
  if (node.kind === 'scalar') return isSecret ? [node] : [];
  if (node.kind === 'list') return node.items.flatMap((item) => secretSpans(item, isSecret));
  return node.entries.flatMap(({ key, value }) =>
    EXPLAINED_VARIABLE.test(key) ? [] : secretSpans(value, isSecret || SECRET_JSON_KEY.test(key)),
  );
}

function maskJson(source: SourceFile): string {
  const { text } = source;
  const { root, errors } = jsonTree(source);
  // In a broken file there is no telling which value is which.
  if (errors.length > 0 || parseJson(source).value === undefined)
    return text.replace(/[^\s"',:[\]{}]/g, '*');
  return applyEdits(
    text,
    secretSpans(root, false).map((span) => replace(span, mask(textOf(text, span)))),
  );
}

const OPENS_SECRETS = /\b(mcp[\w-]*servers?|env|headers(helper)?|args|url|oauth)["']?\s*:/i;
const OPENS_COMMANDS = /\b(hooks|command)["']?\s*:/i;
const OPENS_EITHER = new RegExp(`${OPENS_SECRETS.source}|${OPENS_COMMANDS.source}`, 'i');
const LEADING_KEY = /^[\s-]*(?:["']?([\w.-]+)["']?:(?=\s|$))?/;
const HARMLESS_KEYS = ['type', 'matcher', 'timeout'];

/** By lines, since it must hold for YAML that does not parse or has lost its indentation. */
function maskMarkdown(text: string): string {
  let among: 'secrets' | 'commands' | undefined;
  return text.replace(/[^\r\n]+/g, (line) => {
    const [head = '', key = ''] = LEADING_KEY.exec(line) ?? [];
    const isOtherField =
      line.startsWith(`${key}:`) &&
      fieldNames.includes(key) &&
      !['mcpServers', 'hooks'].includes(key);
    if (isOtherField || line.trim() === '---') among = undefined;
    else if (OPENS_SECRETS.test(line)) among = 'secrets';
    else if (OPENS_COMMANDS.test(line)) among ??= 'commands';
    if (among === 'commands') return maskCommand(line);
    const isHarmless = HARMLESS_KEYS.includes(key) && !line.includes(',');
    return among && !isHarmless ? head + mask(line.slice(head.length)) : line;
  });
}

/** The text with asterisks for whatever may be a secret. Every offset stays as it is. */
export function maskSecrets(source: SourceFile): string {
  return source.path.endsWith('.json') ? maskCommand(maskJson(source)) : maskMarkdown(source.text);
}

const maskedOf = cached((source: SourceFile) => ({ text: maskSecrets(source) }));
/** The frontmatter's lines, masked. Most have nothing to mask, which is quick to tell. */
const maskedHeadOf = cached((source: SourceFile) => {
  const { bodyStart } = frontmatterOf(source);
  const isMarkdown = bodyStart > 0 && !source.path.endsWith('.json');
  const head = isMarkdown ? source.text.slice(0, lineAround(source.text, bodyStart).end) : '';
  return { text: OPENS_EITHER.test(head) ? maskMarkdown(head) : head };
});

/** A part of `maskSecrets(source)`. Most findings are in frontmatter, and spare the long prompt. */
export function maskedSlice(source: SourceFile, start: number, end: number): string {
  const head = maskedHeadOf(source);
  return (end <= head.text.length ? head : maskedOf(source)).text.slice(start, end);
}
