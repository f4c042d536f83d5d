// The scenarios whose files the product writes itself.
import { TEMPLATES } from '../../server/src/editing/creation/templates';
import { create, exportAll, importJson } from './creation';
import { project } from './project';
import { MODES, type Scenario } from '../conformance/scenario';

const filesOf = (changes) =>
  Object.fromEntries(changes.map(({ file, text }) => [file.slice(1), text]));

/** The recorder has no network to fetch the real server from. */
const withStandIn = (text: string) =>
  text.replace(
    /command: npx\n.*\n.*-y\n.*playwright\/mcp.*/,
    'command: node\n      args: [$MCP_SERVER]',
  );

function templates(): Scenario {
  const place = project({});
  const changes = TEMPLATES.flatMap(({ id }) => create(place, { template: id }).changes);
  const files = filesOf(changes.map((change) => ({ ...change, text: withStandIn(change.text) })));
  return {
    id: 'templates',
    about:
      'Each template of New Agent loads and launches. creation-scenarios.ts writes these files.',
    modes: [...MODES],
    files,
    expect: { clean: Object.keys(files) },
  };
}

/** Frontmatter in the forms that JSON does not take, or that mean something else there. */
const ORIGINALS = {
  plain: 'description: Plain.\ntools: Read, Grep Glob\nmodel: haiku\ncolor: red',
  text: 'description: Says: "hi" <b>$(id)</b>\\nand ../more\ndisallowedTools: Bash, Edit',
  spelt:
    'description: "a --\\x2d b"\neffort: HIGH\nmaxTurns: "5"\nbackground: "true"\nomitClaudeMd: "true"',
  empty: 'description: Has none.\ntools:\nskills:\nmemory: project',
  faulty:
    'description: Faulty.\nmemory: Project\nallowed-tools: Read\nhooks:\n  Stop: x\n  Nope: []',
  equipped: `description: Equipped.
tools: Bash
skills: style
mcpServers:
  - broken: {}
  - db: { command: node, args: [$MCP_SERVER] }
hooks:
  PreToolUse:
    - matcher: Bash
      hooks: [{ type: command, command: exit 2 }]`,
};

function exportAndImport(): Scenario {
  const originals = Object.entries(ORIGINALS).map(([name, fields]) => ({
    file: `/project/.claude/agents/${name}.md`,
    text: `---\nname: ${name}\n${fields}\n---\n\nMARK-${name}\n`,
  }));
  const place = project(Object.fromEntries(originals.map(({ file, text }) => [file, text])));
  const renamed = Object.entries(JSON.parse(exportAll(place))).map(([name, definition]) => [
    `${name}-again`,
    definition,
  ]);
  return {
    id: 'export-import',
    about:
      'Each NAME-again is NAME, exported and imported. creation-scenarios.ts writes these files.',
    call: { name: 'Bash', input: { command: 'echo hi' } },
    files: {
      'project/CLAUDE.md': 'MARK-instructions\n',
      'project/.claude/skills/style/SKILL.md': '---\ndescription: Style.\n---\nMARK-style\n',
      ...filesOf([...originals, ...importJson(place, Object.fromEntries(renamed)).changes]),
    },
  };
}

export const creationScenarios = (): Scenario[] => [templates(), exportAndImport()];
