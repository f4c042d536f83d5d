// What `new` and `import` share.
import { isEditable } from '../../claude/agents/agent';
import { type Origin, originsOf } from '../../claude/agents/origins';
import { displayPath, isInside } from '../../claude/paths';
import { projectRoot, type Session } from '../../claude/session';
import { pluginSessionAround, sessionAt, startSession } from '../../claude/workspace/sessions';
import type { Refused } from '../../editing/creation/drafts';
import type { Creation } from '../../editing/creation/new-agent';
import { writeChange } from '../../host/write';
import { print, printable, printNote } from '../terminal';
import { openWorkspace } from '../workspace-options';
import type { ScopeOptions } from './scope-options';

const NO_SUCH_SCOPE: Record<ScopeOptions['scope'], string> = {
  project: 'The home folder is no project. Use --scope personal.',
  personal: '--project-only leaves out the personal scope.',
  plugin: 'Run this inside a plugin of your own: a folder with .claude-plugin/plugin.json.',
};

/** From a subfolder, the nearest `.claude` in use, or else the one at the repository's root. */
function projectOrigin(session: Session): Origin | undefined {
  const { host, workspace } = session;
  const root = projectRoot(session);
  const origins = originsOf(session).filter(
    ({ scope, folder }) => scope === 'project' && isInside(host, root, folder),
  );
  const isInUse = ({ folder }: Origin): boolean =>
    host.kindOf(host.path.dirname(folder)) === 'folder';
  const origin =
    origins.find(isInUse) ?? (isInside(host, root, host.home) ? origins[0] : origins.at(-1));
  if (!origin) return undefined;
  // A guard's path is written for the folder that Claude Code starts in, which is seldom ours.
  const owner = sessionAt(workspace, host.path.dirname(host.path.dirname(origin.folder)));
  return originsOf(owner).find(({ folder }) => folder === origin.folder);
}

function pluginOrigin({ host, workspace, cwd }: Session): Origin | undefined {
  const session = pluginSessionAround(workspace, host.path.join(cwd, 'agents'));
  const origin =
    session &&
    originsOf(session).find((each) => each.plugin?.root === session.pluginRoot && each.plugin);
  return origin && isEditable(origin) ? origin : undefined;
}

const personalOrigin = (session: Session): Origin | undefined =>
  originsOf(session).find(({ scope }) => scope === 'personal');

export function originFor(options: ScopeOptions): Origin {
  const find = { project: projectOrigin, personal: personalOrigin, plugin: pluginOrigin };
  const origin = find[options.scope](startSession(openWorkspace(options)));
  if (!origin) throw new Error(NO_SUCH_SCOPE[options.scope]);
  return origin;
}

/** Writes the files, and prints their paths. */
export function create({ host }: Origin, plan: Creation | Refused): void {
  if ('refusal' in plan) throw new Error(plan.refusal);
  for (const change of plan.changes) {
    writeChange(host, change);
    print(printable(displayPath(host, process.cwd(), change.file)));
  }
  for (const note of plan.notes) printNote(note);
}
