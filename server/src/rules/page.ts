import type { Example, Rule } from './rule';

const LANGUAGES: Readonly<Record<string, string>> = {
  md: 'markdown',
  json: 'json',
  sh: 'sh',
  mjs: 'js',
};
const MOST_FILES = 6;
const MOST_LINES = 30;
const MOST_COLUMNS = 200;

/** The examples for limits are long, and their start shows enough. */
function shortened(text: string): string {
  const lines = text.trimEnd().split(/\r\n?|\n/);
  const shown =
    lines.length > MOST_LINES
      ? [...lines.slice(0, MOST_LINES / 3), `… (${lines.length} lines in all)`]
      : lines;
  return shown
    .map((line) =>
      line.length > MOST_COLUMNS
        ? `${line.slice(0, MOST_COLUMNS / 2)}… (${line.length} characters in all)`
        : line,
    )
    .join('\n')
    .replaceAll('\0', '␀');
}

function codeBlock(text: string, language = 'text'): string {
  if (text === '') return '(empty)';
  const fence = text.includes('```') ? '````' : '```';
  return `${fence}${language}\n${shortened(text)}\n${fence}`;
}

function show(example: Example): string {
  if (typeof example === 'string') return codeBlock(example, 'markdown');
  const files = Object.entries(example);
  const shown = files
    .slice(0, MOST_FILES)
    .map(
      ([path, text]) =>
        `\`${path}\`:\n\n${codeBlock(text, LANGUAGES[path.split('.').at(-1) ?? ''])}`,
    );
  return [
    ...shown,
    ...(files.length > MOST_FILES ? [`… (${files.length} files in all)`] : []),
  ].join('\n\n');
}

/** A rule's page in Markdown, for the docs and for `explain`. */
export function rulePage({ code, summary, severity, explanation, examples }: Rule): string {
  const { wrong, right } = examples();
  const parts = [
    `# ${code}`,
    `${summary} Severity: ${severity}.`,
    explanation,
    '## Wrong',
    show(wrong),
    '## Right',
    show(right),
  ];
  return `${parts.join('\n\n')}\n`;
}
