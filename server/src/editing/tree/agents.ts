import type { Agent } from '../../claude/agents/agent';
import { agentsOf } from '../../claude/agents/collection';
import type { Workspace } from '../../claude/session';
import { documentsOf } from '../../claude/workspace/inventory';
import { startSession } from '../../claude/workspace/sessions';

/**
 * Every agent of these workspaces, then the built-in ones. A file that several of them read is
 * there once, as `workspaceOf` sees it.
 */
export function agentsAcross(
  workspaces: readonly Workspace[],
  workspaceOf: (path: string) => Workspace,
): readonly Agent[] {
  const withoutPackages = agentsOf(startSession(workspaceOf('')));
  if (workspaces.length === 0) return withoutPackages;
  const byFile = new Map<string, Agent>();
  for (const document of workspaces.flatMap(documentsOf)) {
    if (document.kind !== 'agent') continue;
    const { source, session, agent } = document;
    if (!byFile.has(source.path) || workspaceOf(source.path) === session.workspace) {
      byFile.set(source.path, agent);
    }
  }
  return [...byFile.values(), ...withoutPackages.filter(({ scope }) => scope === 'built-in')];
}
