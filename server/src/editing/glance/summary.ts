import type { Agent } from '../../claude/agents/agent';
import { statusOf } from '../../claude/agents/collection';
import { judgedMode } from '../../claude/agents/run-mode';
import { modelOf } from '../../claude/model';
import { type Capabilities, capabilitiesOf, isReadOnly } from '../../claude/tools/capabilities';
import { grantedTools, launches } from '../../claude/tools/resolve';
import { counted } from '../../claude/wording';

/** The strongest thing that the tools allow. */
function powerOf(capabilities: Capabilities): string {
  if (isReadOnly(capabilities)) return 'read-only';
  if (capabilities.write.length > 0) return 'can write';
  if (capabilities.run.length > 0) return 'can run commands';
  return capabilities.delegate.length > 0 ? 'can delegate' : 'can call MCP tools';
}

/** An agent in a few phrases, such as "5 tools", "can write" and "sonnet". */
export function summaryOf(agent: Agent): string[] {
  if (agent.fault) return ['does not load'];
  const mode = judgedMode(agent);
  if (!launches(agent, mode)) return ['does not launch'];
  const granted = grantedTools(agent, mode);
  const servers = granted.filter((name) => name.endsWith('__*')).length;
  const { label } = modelOf(agent, mode);
  const status = statusOf(agent);
  return [
    ...(status === 'active' ? [] : [status]),
    counted(granted.length - servers, 'tool'),
    ...(servers > 0 ? [counted(servers, 'MCP server')] : []),
    powerOf(capabilitiesOf(agent, mode)),
    label === 'inherit' ? 'inherits the model' : label,
  ];
}
