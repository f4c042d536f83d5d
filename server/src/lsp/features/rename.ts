import {
  type ChangeAnnotation,
  LSPErrorCodes,
  type PrepareRenameParams,
  type PrepareRenameResult,
  type RenameParams,
  ResponseError,
  type TextEdit,
  type WorkspaceEdit,
} from 'vscode-languageserver';
import type { Change } from '../../claude/changes';
import { mentionAt } from '../../claude/references/mentions';
import { rangeOf } from '../../claude/syntax/lines';
import { quoted } from '../../claude/wording';
import { symbolAt } from '../../editing/navigation/symbols';
import { agentRefusal } from '../../editing/rename/refusals';
import { planRename, type RenamePlan } from '../../editing/rename/rename';
import { ownNameOf } from '../../editing/rename/renaming';
import { toDocumentChanges, toTextEdit, toUri } from '../convert';
import type { Feature } from '../feature';
import type { Lens } from '../lens';

const PROSE: ChangeAnnotation = { label: 'Mentions in prose', needsConfirmation: true };
/** VS Code cuts a notification off at 1,000 characters. */
const WARNINGS_AT_ONCE = 4;

const refuse = (reason: string): ResponseError =>
  new ResponseError(LSPErrorCodes.RequestFailed, reason);

function prepare(lens: Lens, params: PrepareRenameParams): PrepareRenameResult | null {
  const cursor = lens.cursorAt(params);
  if (!cursor) return null;
  const { document, offset } = cursor;
  const symbol = symbolAt(document, offset);
  if (!symbol) {
    const mention = mentionAt(document, offset);
    if (mention) throw refuse(`No agent is named ${quoted(mention.text)} here.`);
    return null;
  }
  const refusal = agentRefusal(symbol.agent);
  if (refusal) throw refuse(refusal);
  return { range: rangeOf(document.source, symbol), placeholder: ownNameOf(symbol.agent) };
}

/** Moves come first, and then each file's edits as one item, under the name that it ends up with. */
function toEdit(lens: Lens, changes: readonly Change[], prose: readonly Change[]): WorkspaceEdit {
  const moves = changes.filter((change) => change.kind === 'move');
  const editsByFile = new Map<string, TextEdit[]>();
  for (const change of [...changes, ...prose]) {
    const source = change.kind === 'edit' && lens.host.read(change.file);
    if (!source) continue;
    const annotation = prose.includes(change) && { annotationId: 'prose' };
    const edits = change.edits.map((edit) => ({ ...toTextEdit(source, edit), ...annotation }));
    const file = moves.find((move) => move.file === change.file)?.to ?? change.file;
    editsByFile.set(file, [...(editsByFile.get(file) ?? []), ...edits]);
  }
  const documentChanges = [
    ...moves.flatMap((move) => toDocumentChanges(lens.host, move)),
    ...[...editsByFile].map(([file, edits]) => ({
      textDocument: { uri: toUri(file), version: null },
      edits,
    })),
  ];
  return { documentChanges, ...(prose.length > 0 && { changeAnnotations: { prose: PROSE } }) };
}

/** A question, and no annotation: ticked one by one, an agent could move without its memory. */
async function isConfirmed(lens: Lens, warnings: readonly string[]): Promise<boolean> {
  if (warnings.length === 0) return true;
  const [now, later] = [warnings.slice(0, WARNINGS_AT_ONCE), warnings.slice(WARNINGS_AT_ONCE)];
  // In a notification, `[text](command:…)` in a user's matcher would be a link.
  const message = `Rename this agent? ${now.join(' ')}`.replaceAll('](', ']\u200b(');
  const [yes, no] = [{ title: later.length > 0 ? 'Next' : 'Rename' }, { title: 'Cancel' }];
  const answer = await lens.connection.window.showWarningMessage(message, yes, no);
  return answer?.title === yes.title && isConfirmed(lens, later);
}

function planAt(lens: Lens, params: RenameParams): RenamePlan | undefined {
  const cursor = lens.cursorAt(params);
  const agent = cursor && symbolAt(cursor.document, cursor.offset)?.agent;
  const plan = agent && planRename(agent, params.newName);
  if (plan && 'refusal' in plan) throw refuse(plan.refusal);
  return plan;
}

async function renameAt(lens: Lens, params: RenameParams): Promise<WorkspaceEdit | null> {
  await lens.packagesFound();
  const plan = planAt(lens, params);
  if (!plan) return null;
  const { changes, prose, warnings } = plan;
  const abilities = lens.client.capabilities.workspace?.workspaceEdit;
  const movesFiles = changes.some(({ kind }) => kind === 'move');
  if (movesFiles && !abilities?.resourceOperations?.includes('rename')) {
    throw refuse("This editor cannot rename the agent's file or memory folder.");
  }
  if (!(await isConfirmed(lens, warnings))) return { documentChanges: [] };
  if (warnings.length > 0 && JSON.stringify(planAt(lens, params)) !== JSON.stringify(plan)) {
    throw refuse('Files changed in the meantime. Rename again.');
  }
  return toEdit(lens, changes, abilities?.changeAnnotationSupport ? prose : []);
}

export const rename = {
  capabilities: { renameProvider: { prepareProvider: true } },
  listen(lens) {
    lens.connection.onPrepareRename((params) => prepare(lens, params));
    lens.connection.onRenameRequest((params) => renameAt(lens, params));
  },
} satisfies Feature;
