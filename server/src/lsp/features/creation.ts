import type { CancellationToken } from 'vscode-languageserver';
import type { Origin } from '../../claude/agents/origins';
import { shownPath } from '../../claude/shown-path';
import { choicesIn } from '../../editing/creation/choices';
import { checkDescription, checkName, type Refused } from '../../editing/creation/drafts';
import { agentsJson, exportAgent } from '../../editing/creation/export-json';
import { type Generated, questionFor, readReply } from '../../editing/creation/generation';
import { planImport } from '../../editing/creation/import-json';
import {
  type Answers,
  bareDraft,
  type Creation,
  planNewAgent,
} from '../../editing/creation/new-agent';
import { refusalOf } from '../../editing/management/availability';
import { destinationLabel, destinations } from '../../editing/management/files';
import { toolChoicesOf } from '../../editing/refactorings/choose-tools';
import { toSignal, toUri } from '../convert';
import { type EditorChanges, toEditorChanges } from '../editor-changes';
import type { Feature } from '../feature';
import type { AgentRef, Lens } from '../lens';
import { withAgent } from '../with-agent';

/** Names one of the folders that `creationScopes` offered. */
interface InScope {
  readonly folder: string;
}

interface EditorCreation {
  readonly changes: EditorChanges;
  readonly uris: readonly string[];
  readonly notes: readonly string[];
}

/** With no folder open, the stand-in workspace still has the personal scope. */
function scopesOf(lens: Lens): Origin[] {
  return destinations(lens.workspaces.length > 0 ? lens.workspaces : [lens.workspaceOf('')]);
}

function originAt(lens: Lens, { folder }: InScope): Origin {
  const origin = scopesOf(lens).find((each) => each.folder === folder);
  if (!origin) throw new Error(`${folder} is no longer a place for agents.`);
  return origin;
}

function forEditor({ host }: Lens, plan: Creation | Refused): EditorCreation | Refused {
  if ('refusal' in plan) return plan;
  const uris = plan.agents.map(({ source }) => toUri(source.path));
  return { changes: toEditorChanges(host, plan.changes), uris, notes: plan.notes };
}

async function generateAgent(
  lens: Lens,
  params: InScope & { wish: string },
  token: CancellationToken,
): Promise<Generated | Refused> {
  if (!lens.isTrusted) return { refusal: 'Trust this workspace first: this runs Claude Code.' };
  const { claudePath } = lens.settings;
  const program = typeof claudePath === 'string' && claudePath !== '' ? claudePath : 'claude';
  const question = questionFor(program, params.wish);
  const { askClaude } = await import('../../host/ask-claude');
  const reply = await askClaude(question, toSignal(token));
  return readReply(originAt(lens, params), question, reply);
}

function exportJson(
  lens: Lens,
  ref: AgentRef,
): { json: string; notes: readonly string[]; secretWarning?: string } | Refused {
  return withAgent(
    lens,
    ref,
    (agent) => refusalOf(agent, 'copyAsJson'),
    (agent) => {
      const exported = exportAgent(agent);
      const { notes, secretWarning } = exported;
      return { json: agentsJson([exported]), notes, secretWarning };
    },
  );
}

export const creation = {
  requests: {
    creationScopes: (lens: Lens) =>
      scopesOf(lens).map((origin) => ({
        label: destinationLabel(origin),
        description: shownPath(origin, origin.folder),
        value: origin.folder,
      })),
    creationChoices: (lens: Lens, params: InScope) => choicesIn(originAt(lens, params)),
    checkName: (lens: Lens, params: InScope & { text: string }) =>
      checkName(originAt(lens, params), params.text),
    checkDescription: (_lens: Lens, { text }: { text: string }) => checkDescription(text),
    creationTools: (lens: Lens, params: InScope & { answers: Answers }) =>
      toolChoicesOf(bareDraft(originAt(lens, params), params.answers)),
    generateAgent,
    planNewAgent: (lens: Lens, params: InScope & { answers: Answers }) =>
      forEditor(lens, planNewAgent(originAt(lens, params), params.answers)),
    exportJson,
    planImport: (lens: Lens, params: InScope & { text: string }) =>
      forEditor(
        lens,
        planImport(originAt(lens, params), { path: '', text: params.text, isOpen: true }),
      ),
  },
} satisfies Feature;
