import { readFileSync } from 'node:fs';
import markdown from 'tm-grammars/grammars/markdown.json';
import yaml from 'tm-grammars/grammars/yaml.json';
import { describe, expect, test } from 'vitest';
import oniguruma from 'vscode-oniguruma';
import textmate from 'vscode-textmate';
import schema from '../../schemas/agent.schema.json';
import injection from '../../syntaxes/frontmatter.tmLanguage.json';

await oniguruma.loadWASM(readFileSync('node_modules/vscode-oniguruma/release/onig.wasm'));

function loadMarkdown(injections: string[]) {
  const grammars = structuredClone([markdown, yaml, injection]);
  return new textmate.Registry({
    onigLib: Promise.resolve(oniguruma),
    loadGrammar: async (scope) => grammars.find(({ scopeName }) => scopeName === scope),
    getInjections: (scope) => (scope === markdown.scopeName ? injections : []),
  }).loadGrammar(markdown.scopeName);
}
const plain = await loadMarkdown([]);
const injected = await loadMarkdown([injection.scopeName]);

function tokenize(text: string, grammar = injected) {
  let state = textmate.INITIAL;
  return text.split('\n').flatMap((line) => {
    const { tokens, ruleStack } = grammar.tokenizeLine(line, state);
    state = ruleStack;
    return tokens.map(({ startIndex, endIndex, scopes }) => ({
      text: line.slice(startIndex, endIndex),
      scopes,
    }));
  });
}

const file = (frontmatter: string) => `---\n${frontmatter}\n---\n\n# Prompt\n`;

/** The text of each token that has all of these scopes. */
const marked = (frontmatter: string, ...wanted: string[]) =>
  tokenize(file(frontmatter))
    .filter(({ scopes }) => wanted.every((start) => scopes.some((name) => name.startsWith(start))))
    .map(({ text }) => text);

const TOOL = 'support.function.tool';

describe('in frontmatter', () => {
  test('every field of the schema is marked, and no other key', () => {
    const fields = Object.keys(schema.properties);
    const frontmatter = ['title', ...fields, 'names'].map((key) => `${key}: x`).join('\n');
    expect(marked(frontmatter, 'meta.field', 'entity.name.tag').join('')).toBe(fields.join(''));
  });

  test.each([
    'tools: Read, WebFetch',
    'tools: Read WebFetch # not Bash',
    'tools: "Read, WebFetch"',
    `tools: ['Read', "WebFetch"]`,
    'tools: [\n  Read,\n  WebFetch\n]',
    'tools:\n  - Read\n\n  # - Bash\n  - WebFetch\nmodel: Opus',
    'tools:\n- Read\n- WebFetch',
    'description: |\n  tools: Bash\ndisallowedTools: Read,WebFetch',
    'title: >\n  Bash\ntools: Read, WebFetch',
  ])('tool names are marked in %j', (frontmatter) => {
    expect(marked(frontmatter, TOOL)).toEqual(['Read', 'WebFetch']);
  });

  test('agents in Agent(...) are marked, and other specifiers are text', () => {
    const frontmatter = 'tools: Agent(a, kit:b), Bash(git Log:*)';
    expect(marked(frontmatter, TOOL)).toEqual(['Agent', 'Bash']);
    expect(marked(frontmatter, 'entity.name.type.agent')).toEqual(['a', 'kit:b']);
    expect(marked(frontmatter, 'string.other.specifier')).toEqual(['git Log:*']);
  });

  test('MCP names are split into server and tool', () => {
    const frontmatter = 'tools: mcp__my_db__run_query, mcp__docs, mcp__web-2__*';
    expect(marked(frontmatter, 'entity.name.type.server')).toEqual(['my_db', 'docs', 'web-2']);
    expect(marked(frontmatter, TOOL)).toEqual(['run_query', '*']);
  });

  test.each(['tools: [Read', 'tools: "Read', 'tools: Agent(a'])(
    'half-typed %j stays put',
    (line) => {
      expect(marked(`${line}\ntitle: Bash`, 'meta.field').join('')).toBe(line);
      expect(marked(line, 'entity.name.section')).toEqual(['Prompt']);
    },
  );

  test("another product's tools stay strings", () => {
    expect(marked("tools: ['search/Codebase', edit]", TOOL)).toEqual([]);
    expect(marked('tools: [read, edit]', 'string')).toEqual(['read', 'edit']);
  });
});

test.each([
  ['a prompt', '# Notes\n\ntools: Read, Agent(a)\n\n---\ntools: Read\n---\n'],
  ['a code block', '```yaml\ntools: Read\n```\n'],
  ['a blog post', file('title: Read\ntags: [Bash]\nauthor:\n  name: Edit\n  tools: Saw')],
])('%s is left as it is', (_, text) => {
  expect(tokenize(text)).toEqual(tokenize(text, plain));
});

test('a field that other files share keeps its colours', () => {
  const text = file('name: Read\ndescription: >\n  Bash\ncolor: "#fff" # white\nskills: [a]');
  const innermost = (grammar) =>
    tokenize(text, grammar).map(({ scopes }) => scopes.findLast((name) => !/^meta/.test(name)));
  expect(innermost(injected)).toEqual(innermost(plain));
});
