import type { CodeLens, InlayHint } from 'vscode-languageserver';
import type { Agent } from '../../claude/agents/agent';
import { offsetAt, positionAt, rangeOf } from '../../claude/syntax/lines';
import { covers, type Span } from '../../claude/syntax/tree';
import { addedToolsOf } from '../../editing/glance/added-tools';
import { codeLensesOf } from '../../editing/glance/lenses';
import { toMarkdown } from '../convert';
import type { Feature } from '../feature';
import type { Lens } from '../lens';

function codeLenses(lens: Lens, agent: Agent, uri: string): CodeLens[] {
  return codeLensesOf(agent)
    .filter(({ action }) => lens.hasOwnClient || action === 'showPreview')
    .map(({ at, title, action, matcher }) => ({
      range: rangeOf(agent.source, { start: at, end: at }),
      command: lens.hasOwnClient
        ? {
            // VS Code would draw `$(name)` as an icon.
            title: title.replaceAll('$(', '\\$('),
            command: `subagentLens.${action}`,
            arguments: matcher === undefined ? [{ uri }] : [{ uri }, matcher],
          }
        : { title, command: '' },
    }));
}

function inlayHints(agent: Agent, within: Span): InlayHint[] {
  return addedToolsOf(agent)
    .filter(({ at }) => covers(within, at))
    .map(({ at, field, names }) => ({
      position: positionAt(agent.source, at),
      label: `+ ${names.join(', ')}`,
      tooltip: toMarkdown(`Added by \`${field}\`, although \`tools\` does not list them.`),
      paddingLeft: true,
    }));
}

/** Code lenses and inlay hints. Fading travels with the diagnostics: see `lsp/fading.ts`. */
export const glance = {
  capabilities: { codeLensProvider: {}, inlayHintProvider: true },
  listen(lens) {
    const { connection } = lens;
    connection.onCodeLens(({ textDocument: { uri } }) => {
      const agent = lens.agentAt({ uri });
      return agent && lens.settings.codeLens !== false ? codeLenses(lens, agent, uri) : [];
    });
    connection.languages.inlayHint.on(({ textDocument: { uri }, range }) => {
      const agent = lens.agentAt({ uri });
      if (!agent || lens.settings.inlayHints === false) return [];
      const { source } = agent;
      return inlayHints(agent, {
        start: offsetAt(source, range.start),
        end: offsetAt(source, range.end),
      });
    });
    lens.onSettled(() => {
      const { codeLens, inlayHint } = lens.client.capabilities.workspace ?? {};
      // A refresh fails only while the client shuts down.
      void Promise.allSettled([
        codeLens?.refreshSupport && connection.sendRequest('workspace/codeLens/refresh'),
        inlayHint?.refreshSupport && connection.languages.inlayHint.refresh(),
      ]);
    });
  },
} satisfies Feature;
