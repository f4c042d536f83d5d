import {
  type CompletionItem,
  CompletionItemKind,
  CompletionTriggerKind,
  InsertTextFormat,
  InsertTextMode,
  type TextDocumentPositionParams,
} from 'vscode-languageserver';
import type { SourceFile } from '../../claude/host';
import { invitesSuggestions, suggestionsAt, TRIGGER_CHARACTERS } from '../../editing/completion';
import { withoutTabStops } from '../../editing/completion/shapes';
import {
  documentationOf,
  type Suggestion,
  type SuggestionKind,
} from '../../editing/completion/suggestion';
import { unmarked } from '../../editing/plain-text';
import { toMarkdown, toTextEdit } from '../convert';
import type { Feature } from '../feature';
import type { Lens } from '../lens';

const KINDS: Record<SuggestionKind, CompletionItemKind> = {
  key: CompletionItemKind.Property,
  event: CompletionItemKind.Event,
  value: CompletionItemKind.EnumMember,
  tool: CompletionItemKind.Function,
  skill: CompletionItemKind.Reference,
  server: CompletionItemKind.Module,
  agent: CompletionItemKind.Class,
  script: CompletionItemKind.File,
  snippet: CompletionItemKind.Snippet,
};

/** With `auto`, VS Code shows nothing where there is nothing to suggest. */
const SUGGEST_AGAIN = {
  title: 'Suggest',
  command: 'editor.action.triggerSuggest',
  arguments: [{ auto: true }],
};

function toItem(
  lens: Lens,
  source: SourceFile,
  suggestion: Suggestion,
  rank: number,
): CompletionItem {
  const { label, kind, detail, drawback, edit, filterText, isSnippet, leadsOn } = suggestion;
  const takesSnippets =
    lens.client.capabilities.textDocument?.completion?.completionItem?.snippetSupport;
  const text = isSnippet && !takesSnippets ? withoutTabStops(edit.text) : edit.text;
  const remark = drawback ?? detail;
  return {
    label,
    kind: KINDS[kind],
    labelDetails: { description: remark && unmarked(remark) },
    sortText: String(rank).padStart(5, '0'),
    filterText,
    textEdit: toTextEdit(source, { ...edit, text }),
    insertTextFormat: isSnippet && takesSnippets ? InsertTextFormat.Snippet : undefined,
    insertTextMode: InsertTextMode.asIs,
    command: leadsOn && lens.hasOwnClient ? SUGGEST_AGAIN : undefined,
    data: rank,
  };
}

export const completion = {
  capabilities: {
    completionProvider: { triggerCharacters: TRIGGER_CHARACTERS, resolveProvider: true },
  },
  listen(lens) {
    let latest: readonly Suggestion[] = [];
    lens.connection.onCompletion((params) => {
      const cursor = lens.cursorAt(params);
      if (!cursor) return null;
      const { document, offset } = cursor;
      const isTriggered = params.context?.triggerKind === CompletionTriggerKind.TriggerCharacter;
      if (isTriggered && !invitesSuggestions(document, offset)) return null;
      latest = suggestionsAt(document, offset);
      return {
        isIncomplete: latest.some(({ kind }) => kind === 'script'),
        items: latest.map((each, rank) => toItem(lens, document.source, each, rank)),
      };
    });
    lens.connection.onCompletionResolve((item) => {
      const suggestion = latest[item.data as number];
      if (suggestion?.label !== item.label) return item;
      return { ...item, documentation: toMarkdown(documentationOf(suggestion)) };
    });
  },
  requests: {
    /** VS Code takes no letter as a trigger character, so the client asks when a word begins. */
    hasSuggestions(lens: Lens, params: TextDocumentPositionParams): boolean {
      const cursor = lens.cursorAt(params);
      return cursor !== undefined && suggestionsAt(cursor.document, cursor.offset).length > 0;
    },
  },
} satisfies Feature;
