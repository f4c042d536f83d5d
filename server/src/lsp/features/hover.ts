import { rangeOf } from '../../claude/syntax/lines';
import { hoverAt } from '../../editing/hover';
import { toMarkdown } from '../convert';
import type { Feature } from '../feature';

export const hover = {
  capabilities: { hoverProvider: true },
  listen(lens) {
    lens.connection.onHover((params) => {
      const cursor = lens.cursorAt(params);
      const found = cursor && hoverAt(cursor.document, cursor.offset);
      if (!found) return null;
      return {
        contents: toMarkdown(found.markdown),
        range: rangeOf(cursor.document.source, found),
      };
    });
  },
} satisfies Feature;
