// The files that Claude Code reads as instructions, before their imports.
import { ancestors, findMarkdown, isSamePath } from '../paths';
import { managedFolder, personalFolder, projectFolders, type Session } from '../session';

export interface InstructionFile {
  readonly path: string;
  readonly kind: 'instructions' | 'rule';
  readonly level: 'managed' | 'personal' | 'project' | 'local';
}

type Level = InstructionFile['level'];

function named({ host }: Session, level: Level, ...parts: string[]): InstructionFile[] {
  const path = host.path.join(...parts);
  return host.kindOf(path) === 'file' ? [{ path, kind: 'instructions', level }] : [];
}

function rulesIn({ host }: Session, level: Level, ...parts: string[]): InstructionFile[] {
  const { files } = findMarkdown(host, host.path.join(...parts, 'rules'));
  return files.map((path) => ({ path, kind: 'rule', level }));
}

/** Unlike agents, instructions are looked for above the repository too. Outermost first. */
function searchedFolders(session: Session): string[] {
  const { host, cwd, workspace } = session;
  return (workspace.isProjectOnly ? projectFolders(session) : ancestors(host, cwd)).toReversed();
}

function projectFiles(session: Session, name: string): InstructionFile[] {
  const { host } = session;
  const personal = personalFolder(session) ?? '';
  return searchedFolders(session).flatMap((folder) => {
    const hidden = host.path.join(folder, '.claude');
    const inHidden = isSamePath(host, hidden, personal)
      ? []
      : [...named(session, 'project', hidden, name), ...rulesIn(session, 'project', hidden)];
    return [
      ...named(session, 'project', folder, name),
      ...inHidden,
      ...named(session, 'local', folder, 'CLAUDE.local.md'),
    ];
  });
}

/** In the order in which they load. `AGENTS.md` counts only where no folder has a `CLAUDE.md`. */
export function instructionFilesOf(session: Session): InstructionFile[] {
  const [managed, personal] = [managedFolder(session), personalFolder(session)];
  const project = projectFiles(session, 'CLAUDE.md');
  const hasClaudeMd = project.some(({ kind }) => kind === 'instructions');
  return [
    ...(managed ? named(session, 'managed', managed, 'CLAUDE.md') : []),
    ...(managed ? rulesIn(session, 'managed', managed, '.claude') : []),
    ...(personal ? named(session, 'personal', personal, 'CLAUDE.md') : []),
    ...(personal ? rulesIn(session, 'personal', personal) : []),
    ...(hasClaudeMd ? project : projectFiles(session, 'AGENTS.md')),
  ];
}
