// The scenarios whose files the product writes itself.
import { TEMPLATES } from '../../server/src/editing/creation/templates';
import { refactoringsAt } from '../../server/src/editing/refactorings';
import { create, exportAll, importJson } from './creation';
import { agentText, project } from './project';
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

/** The least that git takes for a repository. */
const GIT = {
  'project/.git/HEAD': 'ref: refs/heads/main\n',
  'project/.git/objects/.keep': '',
  'project/.git/refs/.keep': '',
};

/** An agent and its script, after "Guard TOOL with a hook". */
function guarded(claudeFolder: string, name: string, tool: string) {
  const file = `${claudeFolder}/agents/${name}.md`;
  const place = project({ [file]: agentText(`tools: ‸${tool}`, name) });
  const { offset } = place.cursor;
  const [{ changes }] = refactoringsAt(place.agent(), { start: offset, end: offset });
  place.apply(changes);
  const [agent, script] = [{ file: place.pathOf(file), text: place.text() }, changes[0]].map(
    ({ file, text }) => ({ [file.slice(1).replace('home/me', 'home')]: text }),
  );
  return { agent, script };
}

const bash = (command) => ({ name: 'Bash', input: { command } });
const write = (path) => ({ name: 'Write', input: { file_path: path, content: 'Text.' } });

const GUARDED_CALLS = [
  ['allowed', 'project', bash('pwd')],
  ['blocked', 'project', bash('echo hi')],
  ['below-allowed', 'project/api/my src', bash('pwd')],
  ['below-blocked', 'project/api/my src', bash('echo hi')],
  ['path-allowed', 'project/src', write('a.txt')],
  ['path-blocked', 'project/lib', write('src/a.txt')],
];

function guards(): Scenario[] {
  return GUARDED_CALLS.map(([id, cwd, call]) => {
    const all = [
      guarded('.claude', 'guarded', call.name),
      ...(call.name === 'Bash' ? [guarded('~/.claude', 'personal', 'Bash')] : []),
      ...(cwd.includes('api') ? [guarded('api/.claude', 'of-package', 'Bash')] : []),
    ];
    const lost = guarded('.claude', 'script-lost', call.name).agent;
    const settings = { 'home/.claude/settings.json': '{ "permissions": { "allow": ["Write"] } }' };
    return {
      id: `generated-guard-${id}`,
      about:
        'Guards as we write them; one has lost its script. creation-scenarios.ts writes these files.',
      cwd,
      call,
      files: Object.assign({}, GIT, settings, lost, ...all.flatMap(Object.values)),
    };
  });
}

export const creationScenarios = (): Scenario[] => [templates(), exportAndImport(), ...guards()];
