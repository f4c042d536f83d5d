// How each command that changes files puts its questions.
import * as vscode from 'vscode';
import type { Params } from '../../../server/src/protocol';

interface Wording {
  /** The heading of the quick pick or input box. */
  readonly title: (name: string) => string;
  /** Asks for a text: at once, or after the item `behind` is picked. */
  readonly input?: { readonly prompt: string; readonly behind?: string };
  /** Needs no quick pick where there is only one way. */
  readonly takesOnlyWay?: boolean;
  /** The button that accepts the consequences. */
  readonly verb?: string;
  /** Is confirmed in any case, with these words on the plan's title. */
  readonly warning?: (file: string, isUnsaved: boolean) => string;
}

/** A remote file system has none. */
const hasTrash = (): boolean =>
  !vscode.env.remoteName && vscode.workspace.getConfiguration('files').get('enableTrash', true);

export const WORDINGS: Record<Params<'plans'>['command'], Wording> = {
  duplicateAgent: {
    title: (name) => `Duplicate ${name}`,
    input: { prompt: 'The name of the copy' },
  },
  deleteAgent: {
    title: (name) => `Delete ${name}`,
    takesOnlyWay: true,
    verb: 'Delete',
    warning: (file, isUnsaved) =>
      `${file} ${hasTrash() ? 'goes to the trash' : 'will be deleted'}.` +
      (isUnsaved ? ' Its unsaved edits will be lost.' : ''),
  },
  moveAgent: { title: (name) => `Move ${name}`, verb: 'Move' },
  copyToProject: {
    title: (name) => `Copy ${name} into the project`,
    takesOnlyWay: true,
    verb: 'Copy',
  },
  changeModel: {
    title: (name) => `Model of ${name}`,
    input: { prompt: 'A full model ID', behind: 'Another model…' },
  },
  changeColor: { title: (name) => `Colour of ${name}` },
  disableAgent: { title: (name) => `Disable ${name}: a deny at any level wins` },
  enableAgent: { title: (name) => `Enable ${name}`, takesOnlyWay: true },
  setDefaultAgent: { title: (name) => `Start each session as ${name}` },
  unsetDefaultAgent: { title: (name) => `Unset ${name} as the default`, takesOnlyWay: true },
};
