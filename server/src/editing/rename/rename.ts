import type { Agent } from '../../claude/agents/agent';
import type { Change } from '../../claude/changes';
import { isInside } from '../../claude/paths';
import { servesOtherProjects } from '../../claude/references/reach';
import { projectRoot } from '../../claude/session';
import { quoted } from '../../claude/wording';
import type { Refused } from '../creation/drafts';
import { heirOf } from '../management/consequences';
import { hookCodeWarnings } from './hook-code';
import { memoryOutcome } from './memory';
import { aliasWarnings, ownChanges } from './own-file';
import { pathWarnings } from './paths';
import { proseChanges } from './prose';
import { referencesOutcome } from './references';
import { agentRefusal, nameRefusal } from './refusals';
import { renamingOf, shown, unique } from './renaming';

export interface RenamePlan {
  /** These belong together: with only some, the agent loses a guard, a caller or its memory. */
  readonly changes: readonly Change[];
  /** Edits that the user may take or leave. */
  readonly prose: readonly Change[];
  /** What will work differently, or change outside the project. The user must agree first. */
  readonly warnings: readonly string[];
}

const OTHER_PROJECTS =
  'Other projects may have rules, hooks and memory under the old name, and those stay as they are.';

/** A file in the project may be a link to one that is not. */
function outsideWarnings(agent: Agent, { file }: Change): string[] {
  const { host, session } = agent;
  const isOutside = servesOtherProjects(session, file);
  const path = isOutside ? file : host.realPath(file);
  return isOutside || !isInside(host, host.realPath(projectRoot(session)), path)
    ? [`This changes ${shown(agent, path)}, outside the project.`]
    : [];
}

/** An agent that this one has kept out of use comes into use, with its own tools. */
function heirWarnings(agent: Agent): string[] {
  const heir = heirOf(agent);
  if (!heir || heir.origin === agent.origin) return [];
  const who = heir.file ? shown(agent, heir.file) : 'The built-in agent';
  return [`${who} will answer to ${quoted(agent.name)} from now on.`];
}

/** All that giving an agent another name takes, or why it cannot be done. */
export function planRename(agent: Agent, typed: string): RenamePlan | Refused {
  const { session, source } = agent;
  const renaming = renamingOf(agent, typed);
  if (renaming.name === agent.name) return { changes: [], prose: [], warnings: [] };
  const refusal = agentRefusal(agent) ?? nameRefusal(renaming);
  if (refusal) return { refusal };

  const [references, memory] = [referencesOutcome(renaming), memoryOutcome(renaming)];
  const changes = unique([...references.changes, ...memory.changes, ...ownChanges(renaming)]);
  const warnings = [
    ...references.warnings,
    ...hookCodeWarnings(renaming),
    ...memory.warnings,
    ...changes.flatMap((change) => pathWarnings(renaming, change)),
    ...aliasWarnings(renaming),
    ...heirWarnings(agent),
    ...changes.flatMap((change) => outsideWarnings(agent, change)),
    ...(servesOtherProjects(session, source.path) ? [OTHER_PROJECTS] : []),
  ];
  return { changes, prose: proseChanges(renaming), warnings: unique(warnings) };
}
