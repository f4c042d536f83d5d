import type { Agent } from '../../claude/agents/agent';
import type { Host } from '../../claude/host';
import { portableRelative } from '../../claude/paths';
import { personalFolder } from '../../claude/session';
import { markdownCode } from '../markdown';
import type { Candidate } from './suggestion';

const INTERPRETERS: readonly (readonly [RegExp, string])[] = [
  [/\.[cm]?js$/, 'node'],
  [/\.py$/, 'python3'],
  [/\.(ba)?sh$/, 'bash'],
  [/\.ps1$/, 'pwsh -File'],
];
const DEEPEST_FOLDER = 2;
/** Such a path needs no quotes in a shell. */
const PLAIN_PATH = /^[\w./-]+$/;

interface ScriptHome {
  /** The variable that a hook finds `root` in. */
  readonly variable: string;
  readonly root: string;
  readonly folders: readonly string[];
}

function scriptHome({ host, session, plugin, scope }: Agent): ScriptHome {
  const under = (root: string, ...names: string[]): string[] =>
    names.map((name) => host.path.join(root, name));
  if (plugin) {
    const folders = under(plugin.root, 'hooks', 'scripts');
    return { variable: 'CLAUDE_PLUGIN_ROOT', root: plugin.root, folders };
  }
  const personal = scope === 'personal' && personalFolder(session);
  if (personal) {
    return { variable: 'HOME', root: host.home, folders: under(personal, 'hooks', 'scripts') };
  }
  const folders = under(session.cwd, '.claude/hooks', '.claude/scripts', 'scripts');
  return { variable: 'CLAUDE_PROJECT_DIR', root: session.cwd, folders };
}

function filesIn(host: Host, folder: string, depth = 0): string[] {
  return host.list(folder).flatMap(({ name, kind }) => {
    const path = host.path.join(folder, name);
    if (kind === 'file') return path;
    return depth < DEEPEST_FOLDER && name !== 'node_modules' ? filesIn(host, path, depth + 1) : [];
  });
}

/** The scripts near the agent, each as a command that starts it from any directory. */
export function scriptCandidates(agent: Agent, hasShell: boolean): Candidate[] {
  const { host } = agent;
  const { variable, root, folders } = scriptHome(agent);
  // Without a shell, only Claude Code's own variables are filled in.
  if (!hasShell && variable === 'HOME') return [];
  return folders
    .flatMap((folder) => filesIn(host, folder))
    .flatMap((file): Candidate | [] => {
      const label = portableRelative(host, root, file);
      const interpreter = INTERPRETERS.find(([name]) => name.test(file))?.[1];
      const startsItself = host.isExecutable(file) && host.read(file)?.text.startsWith('#!');
      if (/["$`\\]/.test(label) || !(startsItself || (hasShell && interpreter))) return [];
      const inShell = PLAIN_PATH.test(label)
        ? `"$${variable}"/${label}`
        : `"$${variable}/${label}"`;
      const path = hasShell ? inShell : `\${${variable}}/${label}`;
      const text = startsItself ? path : `${interpreter ?? ''} ${path}`;
      return { label, kind: 'script', text, docs: () => markdownCode(text) };
    });
}
