import { displayPath } from './paths';
import type { Session } from './session';

/** A path as the user knows it: from the workspace folder, or from `~`. */
export function shownPath({ session }: { readonly session: Session }, path: string): string {
  return displayPath(session.host, session.workspace.root, path);
}
