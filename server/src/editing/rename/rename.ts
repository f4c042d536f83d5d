import type { Agent } from '../../claude/agents/agent';
import type { Change } from '../../claude/changes';
import { servesOtherProjects } from '../../claude/references/reach';
import { hookCodeWarnings } from './hook-code';
import { memoryOutcome } from './memory';
import { ownChanges } from './own-file';
import { proseChanges } from './prose';
import { referencesOutcome } from './references';
import { agentRefusal, nameRefusal } from './refusals';
import { renamingOf, shown } from './renaming';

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

const unique = <Item>(items: readonly Item[]): Item[] => [
  ...new Map(items.map((item) => [JSON.stringify(item), item])).values(),
];

/** All that giving an agent another name takes, or why it cannot be done. */
export function planRename(agent: Agent, typed: string): RenamePlan | { refusal: string } {
  const { session, source } = agent;
  const renaming = renamingOf(agent, typed);
  if (renaming.name === agent.name) return { changes: [], prose: [], warnings: [] };
  const refusal = agentRefusal(agent) ?? nameRefusal(renaming);
  if (refusal) return { refusal };

  const [references, memory] = [referencesOutcome(renaming), memoryOutcome(renaming)];
  const changes = unique([...references.changes, ...memory.changes, ...ownChanges(renaming)]);
  const outside = changes.filter(({ file }) => servesOtherProjects(session, file));
  const warnings = [
    ...references.warnings,
    ...hookCodeWarnings(renaming),
    ...memory.warnings,
    ...outside.map(({ file }) => `This changes ${shown(agent, file)}, outside the project.`),
    ...(servesOtherProjects(session, source.path) ? [OTHER_PROJECTS] : []),
  ];
  return {
    changes,
    prose: proseChanges(renaming),
    warnings: unique(warnings),
  };
}
