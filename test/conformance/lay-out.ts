// Writes a scenario's files into a temporary folder.
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, sep } from 'node:path';
import type { FileEntry, Scenario } from './scenario';

export interface Place {
  root: string;
  project: string;
  cwd: string;
  env: Record<string, string> & { HOME: string };
  remove(): void;
}

type Expand = (text: string) => string;

/** The tools of the stand-in server that `$MCP_SERVER` names. */
export const MCP_SERVER_TOOLS = ['get', 'put'];
const MCP_SERVER = join(__dirname, 'recorder', 'mcp-server.mjs');

/** A Windows path would otherwise break the JSON or YAML that it stands in. */
const withSlashes = (path: string): string => path.replaceAll(sep, '/');

function write(file: string, entry: FileEntry, expand: Expand): void {
  fs.mkdirSync(dirname(file), { recursive: true });
  if (typeof entry === 'string') fs.writeFileSync(file, expand(entry));
  else if ('symlink' in entry) fs.symlinkSync(expand(entry.symlink), file);
  else if ('base64' in entry) fs.writeFileSync(file, entry.base64, 'base64');
  else fs.writeFileSync(file, expand(entry.text), { mode: 0o755 });
}

/** Answers the questions of a first start, at which Claude Code would wait. */
function trust({ env, project, cwd }: Place): void {
  const file = join(env.CLAUDE_CONFIG_DIR ?? env.HOME, '.claude.json');
  const state = fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, 'utf8')) : {};
  const projects = { ...state.projects };
  for (const folder of [project, cwd].map(withSlashes)) {
    projects[folder] = { ...projects[folder], hasTrustDialogAccepted: true };
  }
  fs.writeFileSync(file, JSON.stringify({ ...state, projects, hasCompletedOnboarding: true }));
}

export function layOut(scenario: Pick<Scenario, 'files' | 'cwd' | 'env'>): Place {
  const root = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'scenario-')));
  const expand: Expand = (text) =>
    text.replaceAll('$ROOT', withSlashes(root)).replaceAll('$MCP_SERVER', withSlashes(MCP_SERVER));
  const variables = Object.entries(scenario.env ?? {}).map(([key, text]) => [key, expand(text)]);
  const place: Place = {
    root,
    project: join(root, 'project'),
    cwd: join(root, scenario.cwd ?? 'project'),
    env: { HOME: join(root, 'home'), ...Object.fromEntries(variables) },
    remove: () => fs.rmSync(root, { recursive: true, force: true, maxRetries: 5 }),
  };
  for (const folder of [place.env.HOME, join(place.project, '.git'), place.cwd]) {
    fs.mkdirSync(folder, { recursive: true });
  }
  for (const [name, entry] of Object.entries(scenario.files)) {
    write(join(root, name), entry, expand);
  }
  trust(place);
  return place;
}
