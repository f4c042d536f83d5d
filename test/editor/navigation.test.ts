import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { eventually } from './support/eventually';
import { closeAllWithoutSaving, open, read, remove, uriOf, write } from './support/project';

const SCOUT = 'trip/.claude/agents/scout.md';
const SETTINGS = 'trip/.claude/settings.json';
const MEMORY = 'trip/.claude/agent-memory/scout/MEMORY.md';
const FILES = {
  [SCOUT]: '---\nname: scout\ndescription: Looks ahead.\ntools: Read, Bash\nmemory: project\n---\n',
  [SETTINGS]: '{ "permissions": { "deny": ["Agent(scout)"] } }\n',
  [MEMORY]: 'The bridge is out.\n',
  'trip/.claude/agents/guide.md':
    '---\nname: guide\ndescription: Leads.\ndisallowedTools: Write\n---\n',
};

const run = (command, ...rest) => vscode.commands.executeCommand(command, ...rest);
const pathsOf = (uris) => uris.map((uri) => vscode.workspace.asRelativePath(uri));

/** The file and position of a text's first occurrence. */
async function at(path, text) {
  const { document } = await open(path);
  return [document.uri, document.positionAt(document.getText().indexOf(text))] as const;
}

async function refactor(path, text, title) {
  const [uri, position] = await at(path, text);
  const range = new vscode.Range(position, position);
  return eventually(async () => {
    const actions = await run('vscode.executeCodeActionProvider', uri, range, 'refactor');
    return actions.find((action) => action.title.startsWith(title)) ?? assert.fail(title);
  });
}

describe('navigation', () => {
  beforeEach(async () => {
    for (const [path, text] of Object.entries(FILES)) await write(path, text);
    await open(SCOUT);
    await eventually(async () => {
      const symbols = await run('vscode.executeWorkspaceSymbolProvider', 'scout');
      assert.deepEqual(pathsOf(symbols.map(({ location }) => location.uri)), [SCOUT]);
    });
  });

  afterEach(async () => {
    await closeAllWithoutSaving();
    await remove('trip');
  });

  it('goes from a deny rule to the agent', async () => {
    const [link] = await run('vscode.executeDefinitionProvider', ...(await at(SETTINGS, 'scout')));
    assert.deepEqual(pathsOf([link.targetUri]), [SCOUT]);
    assert.equal(link.targetRange.start.line, 1);
  });

  it('links to the memory', async () => {
    const links = await run('vscode.executeLinkProvider', uriOf(SCOUT));
    assert.deepEqual(pathsOf(links.map(({ target }) => target)), [MEMORY]);
  });

  it('finds references', async () => {
    const found = await run('vscode.executeReferenceProvider', ...(await at(SCOUT, 'scout')));
    assert.deepEqual(pathsOf(found.map(({ uri }) => uri)), [SCOUT, SETTINGS]);
  });

  it('renames an agent with its rule, file and memory', async () => {
    const name = await at(SCOUT, 'scout');
    const edit = await run('vscode.executeDocumentRenameProvider', ...name, 'ranger');
    assert.ok(await vscode.workspace.applyEdit(edit, { isRefactoring: true }));
    await vscode.workspace.saveAll();
    for (const path of [SCOUT, SETTINGS, MEMORY]) {
      const text = await read(path.replace('scout', 'ranger'));
      assert.equal(text, FILES[path].replace('scout', 'ranger'));
    }
    await assert.rejects(read(MEMORY));
  });

  it('guards a tool', async () => {
    const { edit } = await refactor(SCOUT, 'Bash', 'Guard Bash');
    assert.ok(await vscode.workspace.applyEdit(edit, { isRefactoring: true }));
    await vscode.workspace.saveAll();
    assert.match(await read(SCOUT), /PreToolUse:[^]*scout-bash-guard\.mjs/);
    assert.match(await read('trip/.claude/hooks/scout-bash-guard.mjs'), /const ALLOWED/);
  });

  it('lists the inherited tools', async () => {
    const { edit } = await refactor('trip/.claude/agents/guide.md', 'disallowedTools', 'List');
    assert.ok(await vscode.workspace.applyEdit(edit));
    assert.match(
      vscode.window.activeTextEditor.document.getText(),
      /Leads\.\ntools: Read, .*\n---/,
    );
  });

  it('offers to choose tools', async () => {
    const { command } = await refactor(SCOUT, 'tools', 'Choose tools');
    assert.ok((await vscode.commands.getCommands()).includes(command.command));
  });
});
