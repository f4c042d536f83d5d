import { mainCheckout, personalFolder, type Session } from '../session';
import { asObject, type JsonObject, readJsonObject } from '../syntax/json';

/** `~/.claude.json`, where Claude Code keeps personal servers and which folders are trusted. */
export function stateFile(session: Session): string | undefined {
  const { host } = session;
  const personal = personalFolder(session);
  if (!personal) return undefined;
  return host.path.join(host.env.CLAUDE_CONFIG_DIR ? personal : host.home, '.claude.json');
}

/** How the state file spells a folder. */
export function stateKey({ host }: Session, folder: string): string {
  return folder.replaceAll(host.path.sep, '/');
}

export function projectState(session: Session, folder = mainCheckout(session)): JsonObject {
  const file = stateFile(session);
  const projects = asObject(file && readJsonObject(session.host, file).projects);
  return asObject(projects[stateKey(session, folder)]);
}

/** Whether the user has trusted this very folder in Claude Code. */
export function isTrusted(session: Session, folder: string): boolean {
  return projectState(session, folder).hasTrustDialogAccepted === true;
}
