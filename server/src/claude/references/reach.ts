import { isInside } from '../paths';
import { personalFolder, projectRoot, type Session } from '../session';

/** Whether a file lies outside the project, and so also serves projects that we cannot see. */
export function servesOtherProjects(session: Session, path: string): boolean {
  const { host } = session;
  const personal = personalFolder(session);
  const isPersonal = personal !== undefined && isInside(host, personal, path);
  return isPersonal || !isInside(host, projectRoot(session), path);
}
