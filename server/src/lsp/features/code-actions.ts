import { type CodeAction, CodeActionKind, type CodeActionParams } from 'vscode-languageserver';
import { type Change, editOf, type Offer } from '../../claude/changes';
import { LIMITS } from '../../claude/limits';
import { setJsonValue } from '../../claude/syntax/json-edits';
import { offsetAt } from '../../claude/syntax/lines';
import { editBetween } from '../../claude/syntax/text-difference';
import { type Span, touches } from '../../claude/syntax/tree';
import { configOf } from '../../claude/workspace/config';
import { type Document, isUsersOwn } from '../../claude/workspace/documents';
import { refactoringsAt } from '../../editing/refactorings';
import { writeChange } from '../../host/write';
import { findingsOf } from '../../rules/check';
import { ignoreInFile } from '../../rules/config/ignore-comments';
import { fixAll } from '../../rules/fix-all';
import type { Finding } from '../../rules/rule';
import { changesOnDisk, toUri, toWorkspaceEdit } from '../convert';
import type { Feature } from '../feature';
import type { Lens } from '../lens';
import { toDiagnostic } from '../publisher';

const CHANGE_ON_DISK = 'subagentLens.changeOnDisk';
const FIX_ALL = `${CodeActionKind.SourceFixAll}.subagentLens`;

function toAction(lens: Lens, kind: string, { title, changes }: Offer): CodeAction {
  const onDisk = changesOnDisk(changes);
  if (onDisk.length > 0 && !lens.isTrusted)
    return { title, kind, disabled: { reason: 'The workspace is not trusted.' } };
  const edit = toWorkspaceEdit(lens.host, changes);
  return {
    title,
    kind,
    ...(edit.documentChanges?.length && { edit }),
    ...(onDisk.length > 0 && { command: { title, command: CHANGE_ON_DISK, arguments: onDisk } }),
  };
}

function ignoreOffers(
  lens: Lens,
  { kind, host, session, source }: Document,
  code: string,
): Offer[] {
  if (kind === 'config') return [];
  const { workspace } = session;
  const inProject =
    lens.workspaces.includes(workspace) &&
    setJsonValue(host, configOf(workspace).path, ['rules', code], 'off');
  return [
    ...ignoreInFile(source, code),
    ...(inProject ? [{ title: `Ignore ${code} in this project`, changes: [inProject] }] : []),
  ];
}

function quickFixes(lens: Lens, document: Document, span: Span): CodeAction[] {
  const findings = findingsOf(document)
    .filter((finding) => touches(finding, span))
    .slice(0, LIMITS.fixesAtOnce);
  const about = (finding: Finding, offer: Offer): CodeAction => ({
    ...toAction(lens, CodeActionKind.QuickFix, offer),
    diagnostics: [toDiagnostic(lens, finding)],
  });
  const actions = [
    ...findings.flatMap((finding) =>
      (finding.fixes?.() ?? []).map((fix, index) => ({
        ...about(finding, fix),
        isPreferred: index === 0,
      })),
    ),
    ...findings.flatMap((finding) =>
      ignoreOffers(lens, document, finding.code).map((offer) => about(finding, offer)),
    ),
  ];
  // Several findings may share a remedy.
  return [
    ...new Map(
      actions.map((action) => [JSON.stringify([action.title, action.edit]), action]),
    ).values(),
  ];
}

function refactorings(lens: Lens, document: Document, span: Span): CodeAction[] {
  if (document.kind !== 'agent') return [];
  const kind = CodeActionKind.RefactorRewrite;
  return refactoringsAt(document.agent, span).flatMap((refactoring) => {
    if ('changes' in refactoring) return toAction(lens, kind, refactoring);
    const command = { ...refactoring, arguments: [{ uri: toUri(document.source.path) }] };
    return lens.hasOwnClient ? { title: refactoring.title, kind, command } : [];
  });
}

function fixAllActions(lens: Lens, { session, source }: Document): CodeAction[] {
  const { host } = lens;
  const setText = (path: string, text: string): void => host.setText(path, text);
  let text;
  try {
    ({ text } = fixAll(session.workspace, source.path, { allowsUnsafe: false, setText }));
  } finally {
    if (!source.refusal) host.setText(source.path, source.isOpen ? source.text : undefined);
  }
  if (text === source.text) return [];
  const changes = [editOf(source, editBetween(source.text, text))];
  return [toAction(lens, FIX_ALL, { title: 'Apply all safe fixes', changes })];
}

function actionsFor(lens: Lens, { textDocument, range, context }: CodeActionParams): CodeAction[] {
  const document = lens.documentAt(textDocument.uri);
  if (!document || !isUsersOwn(document)) return [];
  const span = {
    start: offsetAt(document.source, range.start),
    end: offsetAt(document.source, range.end),
  };
  const isAskedFor = (kind: string): boolean | undefined =>
    context.only?.some((only) => `${kind}.`.startsWith(`${only}.`));
  return [
    ...((isAskedFor(CodeActionKind.QuickFix) ?? true) ? quickFixes(lens, document, span) : []),
    ...((isAskedFor(CodeActionKind.RefactorRewrite) ?? true)
      ? refactorings(lens, document, span)
      : []),
    ...(isAskedFor(FIX_ALL) ? fixAllActions(lens, document) : []),
  ];
}

export const codeActions = {
  capabilities: {
    codeActionProvider: {
      codeActionKinds: [CodeActionKind.QuickFix, CodeActionKind.RefactorRewrite, FIX_ALL],
    },
    executeCommandProvider: { commands: [CHANGE_ON_DISK] },
  },
  listen(lens) {
    lens.connection.onCodeAction((params) => actionsFor(lens, params));
    lens.connection.onExecuteCommand(({ arguments: changes = [] }) => {
      if (!lens.isTrusted) throw new Error('The workspace is not trusted.');
      for (const change of changesOnDisk(changes as Change[])) writeChange(lens.host, change);
    });
  },
} satisfies Feature;
