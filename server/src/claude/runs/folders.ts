// Where Claude Code keeps the transcripts of a project.
import { personalFolder, projectRoot, type Session } from '../session';

/** A longer name is cut here, and gets a hash. */
const LONGEST_NAME = 200;

export interface TranscriptSearch {
  /** Holds a folder for each place that Claude Code was started in. */
  readonly parent: string;
  readonly root: string;
  /**
   * Whether such a folder is the project's. A name cannot be decoded: `-app-old` may stand for
   * `/app/old` or for `/app-old`, so there only the `cwd` in a transcript tells.
   */
  readonly belongs: (name: string) => 'yes' | 'maybe' | 'no';
}

export function transcriptSearchOf(session: Session): TranscriptSearch | undefined {
  const { host } = session;
  const personal = personalFolder(session);
  if (!personal) return undefined;
  const root = host.realPath(projectRoot(session));
  const encoded = root.replace(/[^A-Za-z0-9]/g, '-').toLowerCase();
  const chosen = host.env.CLAUDE_CONFIG_DIR && host.env.CLAUDE_CODE_PROJECT_DIR_NAME;
  return {
    parent: host.path.join(personal, 'projects'),
    root,
    belongs(name) {
      // On Windows the drive letter comes in either case.
      const folded = name.toLowerCase();
      if (folded === encoded || name === chosen) return 'yes';
      return folded.startsWith(`${encoded}-`.slice(0, LONGEST_NAME)) ? 'maybe' : 'no';
    },
  };
}
