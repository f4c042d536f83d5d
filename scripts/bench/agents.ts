// The agent files that are timed: public ones where they lie beside the checkout, else generated.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { readFrontmatter } from '../../server/src/claude/frontmatter/frontmatter';
import { entryOf, stringAt } from '../../server/src/claude/syntax/tree';
import { ROOT } from '../editor/checkout';

const CORPUS = join(ROOT, '../shared/conformance/corpus.jsonl.gz');
/** A prime, so that a small project gets files from all over the corpus. */
const STRIDE = 389;

export const SOURCE_NAME = existsSync(CORPUS) ? 'public agent files' : 'generated agent files';

/** One of the peers stops on anything else. */
function isValidWithoutHooks(text: string): boolean {
  const { state, fields } = readFrontmatter(text);
  return state === 'valid' && stringAt(fields, 'name') !== undefined && !entryOf(fields, 'hooks');
}

function publicTexts(): string[] {
  return gunzipSync(readFileSync(CORPUS))
    .toString()
    .trim()
    .split('\n')
    .flatMap((line) =>
      Object.values((JSON.parse(line) as { files: Record<string, unknown> }).files),
    )
    .filter((text): text is string => typeof text === 'string' && isValidWithoutHooks(text));
}

function generatedTexts(): string[] {
  const toolLists = [
    'Read, Grep, Glob',
    'Read, Edit, Write, Bash',
    '[Read, WebFetch]',
    'Read, MultiEdit',
  ];
  return toolLists.flatMap((tools) =>
    ['sonnet', 'opus', 'inherit'].map((model) => {
      const description = 'Reviews one part of the codebase and reports what it finds. '.repeat(4);
      const prompt = '- Read the code, then say what is wrong and how to mend it.\n'.repeat(120);
      return `---\nname: x\ndescription: ${description}\ntools: ${tools}\nmodel: ${model}\n---\n\n${prompt}`;
    }),
  );
}

const texts = existsSync(CORPUS) ? publicTexts() : generatedTexts();

/** Files by path, in one flat folder, each with a name of its own. */
export function agentFiles(count: number): Record<string, string> {
  return Object.fromEntries(
    Array.from({ length: count }, (_, index) => [
      `.claude/agents/agent-${index}.md`,
      (texts[(index * STRIDE) % texts.length] ?? '').replace(/^name:.*$/m, `name: agent-${index}`),
    ]),
  );
}
