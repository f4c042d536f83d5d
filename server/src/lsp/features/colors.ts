import { rangeOf } from '../../claude/syntax/lines';
import { colorNamed, colorOf, swatchOf } from '../../editing/tree/colors';
import type { Feature } from '../feature';

/** The swatch at `color:`. Its picker can only give one of Claude Code's colours. */
export const colors = {
  capabilities: {
    // Not all Markdown: VS Code drops its own swatches from each file that has a provider.
    colorProvider: { documentSelector: [{ scheme: 'file', pattern: '**/agents/**/*.md' }] },
  },
  listen(lens) {
    lens.connection.onDocumentColor(({ textDocument }) => {
      const agent = lens.agentAt(textDocument);
      const word = agent && colorOf(agent);
      if (!word) return [];
      return [{ range: rangeOf(agent.source, word), color: { ...swatchOf(word.text), alpha: 1 } }];
    });
    lens.connection.onColorPresentation(({ textDocument, color }) => {
      const agent = lens.agentAt(textDocument);
      const label = colorNamed(color) ?? (agent && colorOf(agent)?.text);
      return label ? [{ label }] : [];
    });
  },
} satisfies Feature;
