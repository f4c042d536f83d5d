import { comparisonOf } from '../../editing/preview/comparison';
import { previewOf } from '../../editing/preview/preview';
import { folderOption, sightingOf, type Viewpoint } from '../../editing/preview/viewpoint';
import { startSession } from '../../claude/workspace/sessions';
import type { Feature } from '../feature';
import type { AgentRef, Lens } from '../lens';

export const preview = {
  requests: {
    preview(lens: Lens, { ref, viewpoint = {} }: { ref: AgentRef; viewpoint?: Viewpoint }) {
      const given = lens.agentAt(ref);
      if (!given) return null;
      const { agent, folders, platforms } = sightingOf(given, lens.workspaces, viewpoint);
      return { preview: previewOf(agent), folders, platforms };
    },

    comparison(lens: Lens, { folder = '' }: Pick<Viewpoint, 'folder'>) {
      const folders = lens.workspaces.map(startSession).map(folderOption);
      return { comparison: comparisonOf(lens.workspaceOf(folder)), folders };
    },
  },
} satisfies Feature;
