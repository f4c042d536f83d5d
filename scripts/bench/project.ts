import { Sandbox, writeFiles } from '../editor/sandbox';
import { agentFiles } from './agents';

/** Runs a measurement in a temporary repository with this many agents, and an empty home folder. */
export async function withProject(
  agents: number,
  measure: (sandbox: Sandbox) => Promise<void>,
): Promise<void> {
  const sandbox = new Sandbox();
  sandbox.createProject({ examples: false });
  writeFiles(sandbox.project, agentFiles(agents));
  await measure(sandbox);
  sandbox.remove();
}
