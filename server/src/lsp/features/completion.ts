import {
  type CompletionItem,
  CompletionItemKind,
  type CompletionList,
  CompletionTriggerKind,
  InsertTextFormat,
  InsertTextMode,
  type TextDocumentPositionParams,
} from 'vscode-languageserver';
import type { SourceFile } from '../../claude/host';
import { rangeOf } from '../../claude/syntax/lines';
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
  hasDefaults: boolean,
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
    textEdit: hasDefaults ? undefined : toTextEdit(source, { ...edit, text }),
    textEditText: hasDefaults && text !== label ? text : undefined,
    insertTextFormat: isSnippet && takesSnippets ? InsertTextFormat.Snippet : undefined,
    insertTextMode: hasDefaults ? undefined : InsertTextMode.asIs,
    command: leadsOn && lens.hasOwnClient ? SUGGEST_AGAIN : undefined,
    data: rank,
  };
}

/** What all items share, for a client that takes it once. That halves a list of many names. */
function defaultsOf(
  lens: Lens,
  source: SourceFile,
  suggestions: readonly Suggestion[],
): CompletionList['itemDefaults'] {
  const taken = lens.client.capabilities.textDocument?.completion?.completionList?.itemDefaults;
  const span = suggestions[0]?.edit;
  if (!span || !taken?.includes('editRange') || !taken.includes('insertTextMode')) return undefined;
  return suggestions.every(({ edit }) => edit.start === span.start && edit.end === span.end)
    ? { editRange: rangeOf(source, span), insertTextMode: InsertTextMode.asIs }
    : undefined;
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
      const itemDefaults = defaultsOf(lens, document.source, latest);
      return {
        itemDefaults,
        isIncomplete: latest.some(({ kind }) => kind === 'script'),
        items: latest.map((each, rank) =>
          toItem(lens, document.source, each, rank, itemDefaults !== undefined),
        ),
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
