import {
  type AnnotatedTextEdit,
  type ChangeAnnotation,
  LSPErrorCodes,
  type PrepareRenameParams,
  type PrepareRenameResult,
  type RenameParams,
  ResponseError,
  type WorkspaceEdit,
} from 'vscode-languageserver';
import type { Change } from '../../claude/changes';
import { mentionAt } from '../../claude/references/mentions';
import { rangeOf } from '../../claude/syntax/lines';
import { listed, quoted } from '../../claude/wording';
import { symbolAt } from '../../editing/navigation/symbols';
import { agentRefusal } from '../../editing/rename/refusals';
import { planRename, type RenamePlan } from '../../editing/rename/rename';
import { ownNameOf } from '../../editing/rename/renaming';
import { type DocumentChange, toDocumentChanges } from '../convert';
import type { Feature } from '../feature';
import type { Lens } from '../lens';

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

/** All edits of a file go in one item, as each item's places are those after the one before. */
function inOrder(lens: Lens, groups: [readonly Change[], string | undefined][]): DocumentChange[] {
  const editsByUri = new Map<string, AnnotatedTextEdit[]>();
  const moves: DocumentChange[] = [];
  for (const [changes, annotationId] of groups) {
    for (const change of changes.flatMap((each) => toDocumentChanges(lens.host, each))) {
      if ('kind' in change) moves.push({ ...change, annotationId });
      else {
        const { uri } = change.textDocument;
        const edits = change.edits.map((edit) => ({ ...edit, annotationId }) as AnnotatedTextEdit);
        editsByUri.set(uri, [...(editsByUri.get(uri) ?? []), ...edits]);
      }
    }
  }
  const edits = [...editsByUri].map(([uri, edits]) => ({
    textDocument: { uri, version: null },
    edits,
  }));
  return [...edits, ...moves];
}

/** The changes that belong together share one annotation, so that they are confirmed as one. */
function annotatedEdit(lens: Lens, { changes, prose, outside }: RenamePlan): WorkspaceEdit {
  const changeAnnotations: Record<string, ChangeAnnotation> = {
    rename: {
      label: 'The agent, its references and its memory',
      description: outside.length > 0 ? `Outside the project: ${listed(outside)}` : undefined,
      needsConfirmation: outside.length > 0,
    },
    prose: { label: 'Mentions in prose', needsConfirmation: true },
  };
  const documentChanges = inOrder(lens, [
    [changes, 'rename'],
    [prose, 'prose'],
  ]);
  return { documentChanges, changeAnnotations };
}

async function isConfirmed({ connection }: Lens, warnings: readonly string[]): Promise<boolean> {
  if (warnings.length === 0) return true;
  // In a notification, `[text](command:…)` in a user's matcher would be a link.
  const message = `Rename this agent? ${warnings.join(' ')}`.replaceAll('](', ']\u200b(');
  const [yes, no] = [{ title: 'Rename Anyway' }, { title: 'Cancel' }];
  return (await connection.window.showWarningMessage(message, yes, no))?.title === yes.title;
}

async function renameAt(lens: Lens, params: RenameParams): Promise<WorkspaceEdit | null> {
  const { workspaceEdit } = lens.client.capabilities.workspace ?? {};
  const planNow = (): RenamePlan | undefined => {
    const cursor = lens.cursorAt(params);
    const agent = cursor && symbolAt(cursor.document, cursor.offset)?.agent;
    const plan = agent && planRename(agent, params.newName);
    if (plan && 'refusal' in plan) throw refuse(plan.refusal);
    return plan;
  };
  const plan = planNow();
  if (!plan) return null;
  const movesFiles = plan.changes.some(({ kind }) => kind === 'move');
  if (movesFiles && !workspaceEdit?.resourceOperations?.includes('rename')) {
    throw refuse("This editor cannot rename the agent's file or memory folder.");
  }

  const annotates = workspaceEdit?.changeAnnotationSupport !== undefined;
  const outside = annotates
    ? []
    : plan.outside.map((path) => `It changes ${path}, outside the project.`);
  const warnings = [...plan.warnings, ...outside];
  if (!(await isConfirmed(lens, warnings))) return { documentChanges: [] };
  if (warnings.length > 0 && JSON.stringify(planNow()) !== JSON.stringify(plan)) {
    throw refuse('Files changed in the meantime. Rename again.');
  }
  if (annotates) return annotatedEdit(lens, plan);
  return { documentChanges: inOrder(lens, [[plan.changes, undefined]]) };
}

export const rename = {
  capabilities: { renameProvider: { prepareProvider: true } },
  listen(lens) {
    lens.connection.onPrepareRename((params) => prepare(lens, params));
    lens.connection.onRenameRequest((params) => renameAt(lens, params));
  },
} satisfies Feature;
