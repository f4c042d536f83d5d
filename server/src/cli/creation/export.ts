import type { Agent } from '../../claude/agents/agent';
import { agentsOf, shadowOf } from '../../claude/agents/collection';
import type { Workspace } from '../../claude/session';
import { quoted } from '../../claude/wording';
import { startSession } from '../../claude/workspace/sessions';
import { agentsJson, exportAgent } from '../../editing/creation/export-json';
import { refusalOf } from '../../editing/management/availability';
import { print, printNote } from '../terminal';
import { findAgent, openWorkspace, type WorkspaceOptions } from '../workspace-options';

export interface ExportOptions extends WorkspaceOptions {
  readonly includeSecrets?: boolean;
}

function namedAgent(workspace: Workspace, nameOrPath: string): Agent {
  const agent = findAgent(workspace, nameOrPath);
  const refusal = refusalOf(agent, 'copyAsJson');
  if (refusal) throw new Error(refusal);
  return agent;
}

function projectAgents(workspace: Workspace): Agent[] {
  const all = agentsOf(startSession(workspace)).filter(({ scope }) => scope === 'project');
  for (const { name, fault } of all) {
    if (fault) printNote(`${quoted(name)} does not load, and is left out.`);
  }
  const agents = all.filter((agent) => !agent.fault && !shadowOf(agent));
  if (agents.length === 0) throw new Error('This project has no agents to export.');
  return agents;
}

export function runExport(names: readonly string[], options: ExportOptions): void {
  const workspace = openWorkspace(options);
  const agents =
    names.length > 0 ? names.map((name) => namedAgent(workspace, name)) : projectAgents(workspace);
  const exports = [...new Set(agents)].map(exportAgent);
  const twin = exports.find(
    ({ name }, index) => exports.findIndex((each) => each.name === name) < index,
  );
  if (twin) throw new Error(`Two of these agents would be named ${quoted(twin.name)}.`);
  const warnings = exports.flatMap(({ secretWarning }) => secretWarning ?? []);
  for (const warning of warnings) printNote(warning);
  if (warnings.length > 0 && !options.includeSecrets) {
    throw new Error('Nothing was printed. Add --include-secrets to print it all the same.');
  }
  for (const { name, notes } of exports) {
    for (const note of notes) printNote(`${quoted(name)}: ${note}`);
  }
  print(agentsJson(exports));
}
