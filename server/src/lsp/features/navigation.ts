import {
  type DefinitionParams,
  type DocumentLink,
  type Location,
  type LocationLink,
  type SymbolInformation,
  SymbolKind,
} from 'vscode-languageserver';
import type { Agent } from '../../claude/agents/agent';
import { cached } from '../../claude/derived';
import { nameSpanOf } from '../../claude/references/name';
import { shownPath } from '../../claude/shown-path';
import { rangeOf } from '../../claude/syntax/lines';
import type { Document } from '../../claude/workspace/documents';
import { linksIn } from '../../editing/navigation/links';
import {
  agentFilesOf,
  answersQuery,
  definitionAt,
  referencesAt,
} from '../../editing/navigation/symbols';
import { toLocation, toUri } from '../convert';
import type { Feature } from '../feature';
import type { Lens } from '../lens';

function definition(lens: Lens, params: DefinitionParams): Location | LocationLink[] | null {
  const cursor = lens.cursorAt(params);
  const link = cursor && definitionAt(cursor.document, cursor.offset);
  if (!link) return null;
  const { uri, range } = toLocation(lens.host, link.target);
  if (!lens.client.capabilities.textDocument?.definition?.linkSupport) return { uri, range };
  const originSelectionRange = rangeOf(cursor.document.source, link);
  return [
    { originSelectionRange, targetUri: uri, targetRange: range, targetSelectionRange: range },
  ];
}

function documentLinks(lens: Lens, document: Document): DocumentLink[] {
  const { host, source } = document;
  return linksIn(document).map((link) => {
    const { uri, range } = toLocation(host, link.target);
    // LSP has no way to name a place in the target. This is VS Code's.
    const place = lens.hasOwnClient ? `#L${range.start.line + 1},${range.start.character + 1}` : '';
    const name = shownPath(document, link.target.file);
    // VS Code shows the tooltip as Markdown.
    const tooltip = /^[\w ./~-]+$/.test(name) ? `Open ${name}` : undefined;
    return { range: rangeOf(source, link), target: uri + place, tooltip };
  });
}

const toSymbol = cached((agent: Agent): SymbolInformation => ({
  name: agent.name.trim() || 'unnamed',
  kind: SymbolKind.Class,
  containerName: `${agent.scope} agent`,
  location: { uri: toUri(agent.source.path), range: rangeOf(agent.source, nameSpanOf(agent)) },
}));

function workspaceSymbols(lens: Lens, query: string): SymbolInformation[] {
  const agents = lens.workspaces
    .flatMap(agentFilesOf)
    .filter(({ name }) => answersQuery(name, query));
  // Personal agents are in every workspace folder.
  return [...new Map(agents.map((agent) => [agent.file, agent])).values()].map(toSymbol);
}

export const navigation = {
  capabilities: {
    definitionProvider: true,
    documentLinkProvider: {},
    referencesProvider: true,
    workspaceSymbolProvider: true,
  },
  listen(lens) {
    const { connection, host } = lens;
    connection.onDefinition((params) => definition(lens, params));
    connection.onDocumentLinks(({ textDocument }) => {
      const document = lens.documentAt(textDocument.uri);
      return document ? documentLinks(lens, document) : null;
    });
    connection.onReferences((params) => {
      const cursor = lens.cursorAt(params);
      if (!cursor) return null;
      const places = referencesAt(
        cursor.document,
        cursor.offset,
        params.context.includeDeclaration,
      );
      return places.map((place) => toLocation(host, place));
    });
    connection.onWorkspaceSymbol(({ query }) => workspaceSymbols(lens, query));
  },
} satisfies Feature;
