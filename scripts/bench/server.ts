import { setTimeout as sleep } from 'node:timers/promises';
import { grouped } from '../../server/src/claude/wording';
import { type Sandbox, writeFiles } from '../editor/sandbox';
import { type Contestant, LanguageServer, OURS, PEER } from './language-server';
import { interleaved, printRow, timed } from './measure';
import { withProject } from './project';

/** Long enough for our server to check the other files between two edits. */
const PAUSE_MILLISECONDS = 300;
const OTHER_FILES = 200_000;

const frontmatter = (edit: number): string =>
  `name: edited\ndescription: Reviews change ${edit}.\ntools: Read, Agent(agent-1)\nmodel: sonnet\ncolor: re${edit}\n`;

const NAME = { line: 1, character: 8 };
const TOOL = { line: 3, character: 9 };
const MENTION = { line: 3, character: 22 };
const MODEL = { line: 4, character: 8 };
const WHOLE = { start: { line: 0, character: 0 }, end: { line: 6, character: 0 } };

type Request = (server: LanguageServer) => Promise<unknown>;

const SHARED_REQUESTS: Record<string, Request> = {
  completion: (server) => server.requestAt('completion', MODEL),
  hover: (server) => server.requestAt('hover', TOOL),
  definition: (server) => server.requestAt('definition', MENTION),
};

const OWN_REQUESTS: Record<string, Request> = {
  'completion of tools': (server) => server.requestAt('completion', TOOL),
  'completion of agents': (server) => server.requestAt('completion', MENTION),
  references: (server) =>
    server.requestAt('references', NAME, { context: { includeDeclaration: true } }),
  rename: (server) => server.requestAt('rename', NAME, { newName: 'renamed' }),
  'code actions': (server) =>
    server.requestAt('codeAction', TOOL, { range: WHOLE, context: { diagnostics: [] } }),
  'code lenses': (server) => server.requestAt('codeLens', NAME),
  'inlay hints': (server) => server.requestAt('inlayHint', NAME, { range: WHOLE }),
  links: (server) => server.requestAt('documentLink', NAME),
  'workspace symbols': (server) => server.request('workspace/symbol', { query: 'agent-1' }),
  tree: (server) => server.request('subagentLens/agentTree', {}),
  preview: (server) => server.request('subagentLens/preview', { ref: { uri: server.uri } }),
  comparison: (server) => server.request('subagentLens/comparison', {}),
};

function printPair(work: string, [ours = NaN, peer]: readonly number[], unit?: string): void {
  printRow(work, ours, peer === undefined ? {} : { 'yaml-language-server': peer }, unit);
}

async function timeStart(sandbox: Sandbox, label: string): Promise<void> {
  const startOf = (contestant: Contestant) => async (): Promise<number> => {
    const start = performance.now();
    const server = new LanguageServer(contestant, sandbox);
    await server.start(frontmatter(0));
    const time = performance.now() - start;
    await server.stop();
    return time;
  };
  printPair(
    `start to first diagnostics, ${label}`,
    await interleaved(7, [OURS, PEER].map(startOf)),
  );
}

async function timeRunning(sandbox: Sandbox, label: string): Promise<void> {
  const [ours, peer] = [new LanguageServer(OURS, sandbox), new LanguageServer(PEER, sandbox)];
  await Promise.all([ours.start(frontmatter(0)), ours.settled(), peer.start(frontmatter(0))]);
  let edits = 0;
  const editOf = (server: LanguageServer) => async (): Promise<number> => {
    await sleep(PAUSE_MILLISECONDS);
    return timed(() => server.edit(frontmatter(++edits)));
  };
  printPair(`edit to diagnostics, ${label}`, await interleaved(11, [ours, peer].map(editOf)));

  // Each request follows an edit, as it does while typing, so that no answer is a cached one.
  const afterEdit = (server: LanguageServer, request: Request) => async (): Promise<number> => {
    await server.edit(frontmatter(++edits));
    return timed(() => request(server));
  };
  for (const [name, request] of Object.entries(SHARED_REQUESTS)) {
    printPair(
      `${name}, ${label}`,
      await interleaved(
        11,
        [ours, peer].map((server) => afterEdit(server, request)),
      ),
    );
  }
  printPair(
    `memory, ${label}`,
    [ours, peer].map((server) => server.residentMegabytes()),
    'MB',
  );
  for (const [name, request] of Object.entries(OWN_REQUESTS)) {
    printPair(`${name}, ${label}`, await interleaved(11, [afterEdit(ours, request)]));
  }
  for (const total of [5000, 10_000]) {
    while (edits < total) await ours.edit(frontmatter(++edits));
    printPair(`memory after ${grouped(total)} edits, ${label}`, [ours.residentMegabytes()], 'MB');
  }
  await Promise.all([ours.stop(), peer.stop()]);
}

export async function benchServer(): Promise<void> {
  for (const agents of [30, 1000]) {
    await withProject(agents, async (sandbox) => {
      writeFiles(sandbox.project, { [OURS.file]: OURS.wrap(frontmatter(0)) });
      await timeStart(sandbox, `${grouped(agents)} agents`);
      await timeRunning(sandbox, `${grouped(agents)} agents`);
    });
  }
}

export async function benchLargeRepository(): Promise<void> {
  await withProject(1000, async (sandbox) => {
    const paths = Array.from(
      { length: OTHER_FILES },
      (_, index) => `src/${index % 100}/${index % 10_000}/${index}.ts`,
    );
    writeFiles(sandbox.project, Object.fromEntries(paths.map((path) => [path, ''])));
    await timeStart(sandbox, `${grouped(OTHER_FILES)} other files`);
  });
}
