// What an agent can do, in the terms of someone who decides whether to trust it.
import type { Agent } from '../../claude/agents/agent';
import { effectiveMode, type RunMode } from '../../claude/agents/run-mode';
import { derivedByKey } from '../../claude/derived';
import type { Capability } from '../../claude/facts/tools';
import type { Session } from '../../claude/session';
import { type Capabilities, capabilitiesOf } from '../../claude/tools/capabilities';
import { parseMcpName } from '../../claude/tools/mcp';
import { grantedTools, launches } from '../../claude/tools/resolve';
import { listed } from '../../claude/wording';
import { agentsOnOffer, onlyStartable } from './startable';

interface Power {
  readonly capability: Capability;
  readonly label: string;
  /** `indirect`: through a shell or another agent. `unknown`: an MCP tool might. */
  readonly level: 'direct' | 'indirect' | 'unknown' | 'none';
  /** The level in a word or two, for a table. */
  readonly answer: string;
  /** The tools that give it. */
  readonly tools: readonly string[];
}

export interface Powers {
  /** One plain sentence. */
  readonly summary: string;
  readonly powers: readonly Power[];
  readonly mcpServers: readonly string[];
}

export const POWER_WORDS: Record<Capability, { label: string; verb: string }> = {
  read: { label: 'Read', verb: 'read files' },
  write: { label: 'Write', verb: 'write files' },
  run: { label: 'Run', verb: 'run commands' },
  network: { label: 'Network', verb: 'reach the network' },
  delegate: { label: 'Delegate', verb: 'delegate' },
};

const CAPABILITIES = Object.keys(POWER_WORDS) as Capability[];
const NOTHING: Capabilities = { read: [], write: [], run: [], network: [], delegate: [], mcp: [] };

const detourOf = ({ run }: Capabilities): string => (run.length > 0 ? 'commands' : 'other agents');

/** Whether one of the agents has a tool for it, or a shell. */
const anyCan = (agents: readonly Agent[], capability: Capability): boolean =>
  agents.some((agent) => {
    const found = capabilitiesOf(agent, effectiveMode(agent, 'background'));
    return found[capability].length > 0 || found.run.length > 0;
  });

const anyOnOfferCan = derivedByKey((session: Session, capability) =>
  anyCan(agentsOnOffer(session), capability as Capability),
);

function helpersCan(agent: Agent, mode: RunMode, capability: Capability): boolean {
  const helpers = onlyStartable(agent, mode);
  return helpers ? anyCan(helpers, capability) : anyOnOfferCan(agent.session, capability);
}

function powerOf(agent: Agent, mode: RunMode, found: Capabilities, capability: Capability): Power {
  const power = { capability, label: POWER_WORDS[capability].label };
  const own = found[capability];
  if (own.length > 0) return { ...power, level: 'direct', answer: 'yes', tools: own };
  if (capability !== 'delegate') {
    const { run, delegate, mcp } = found;
    if (run.length > 0) return { ...power, level: 'indirect', answer: 'via shell', tools: run };
    if (delegate.length > 0 && helpersCan(agent, mode, capability)) {
      return { ...power, level: 'indirect', answer: 'via agents', tools: delegate };
    }
    if (mcp.length > 0) return { ...power, level: 'unknown', answer: 'maybe (MCP)', tools: mcp };
  }
  return { ...power, level: 'none', answer: 'no', tools: [] };
}

function summarise(found: Capabilities, powers: readonly Power[]): string {
  const verbs = (...levels: Power['level'][]): string[] =>
    powers
      .filter(({ level }) => levels.includes(level))
      .map(({ capability }) => POWER_WORDS[capability].verb);
  const direct = [...verbs('direct'), ...(found.mcp.length > 0 ? ['use MCP tools'] : [])];
  const [indirect, lacking] = [verbs('indirect'), listed(verbs('unknown', 'none'), 'or')];
  if (direct.length === 0) return `It cannot ${lacking}.`;
  const clauses = [`It can ${listed(direct)}`];
  if (indirect.length > 0) clauses.push(`and through ${detourOf(found)} also ${listed(indirect)}`);
  if (verbs('unknown').length > 0) clauses.push(`and has no built-in tool to ${lacking}`);
  else if (lacking) clauses.push(`but cannot ${lacking}`);
  return `${clauses.join(', ')}.`;
}

export function powersOf(agent: Agent, mode: RunMode): Powers {
  const starts = launches(agent, mode);
  const found = starts ? capabilitiesOf(agent, mode) : NOTHING;
  const powers = CAPABILITIES.map((capability) => powerOf(agent, mode, found, capability));
  const mcpServers = [...new Set(found.mcp.flatMap((name) => parseMcpName(name)?.server ?? []))];
  let summary = summarise(found, powers);
  if (!starts) summary = 'Claude Code refuses to start it, as it gets none of the tools it lists.';
  else if (
    powers.every(({ level }) => level === 'none') &&
    grantedTools(agent, mode).length === 0
  ) {
    summary = 'It has no tools, so it can only answer from what it is told.';
  }
  return { summary, powers, mcpServers };
}
