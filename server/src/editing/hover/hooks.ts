// What a matcher selects, and which script a command runs.
import type { Agent } from '../../claude/agents/agent';
import { winnersOf } from '../../claude/agents/collection';
import { judgedMode } from '../../claude/agents/run-mode';
import { eventFacts } from '../../claude/hooks/events';
import { frontmatterHooks, type HookGroup } from '../../claude/hooks/hooks';
import { matching, matchingTools } from '../../claude/hooks/matcher';
import { SCRIPT_FAULTS, scriptFaultOf, scriptOf } from '../../claude/hooks/script';
import { covers } from '../../claude/syntax/tree';
import { grantedTools } from '../../claude/tools/resolve';
import { codeList, pathCode } from './named';

function matcherNote(agent: Agent, { event, matcher }: HookGroup): string | undefined {
  const { host, session } = agent;
  const matches = eventFacts(event)?.matches;
  if (event === 'Stop' && judgedMode(agent) !== 'main')
    return '**A subagent holds this matcher against its own name.**';
  if (matches === 'none') return '**This event ignores its matcher.**';
  if (matches === 'agent') {
    const names = winnersOf(session).map(({ name }) => name);
    const matched = matching(host, matcher, names);
    return matched && `**Matches** ${codeList(matched) || 'no agent here'}.`;
  }
  if (matches !== 'tool') return undefined;
  // Only a running server knows the names of its tools.
  const tools = grantedTools(agent, judgedMode(agent));
  const named = tools.filter((name) => !name.endsWith('*'));
  const matched = matchingTools(host, matcher, named);
  const among = named.length < tools.length ? 'tools, whole MCP servers aside' : 'tools';
  return matched && `**Matches**, of this agent's ${among}: ${codeList(matched) || 'none'}.`;
}

function scriptNote(
  { session, plugin }: Agent,
  group: HookGroup,
  offset: number,
): string | undefined {
  const handler = group.handlers.find(({ node }) => covers(node, offset));
  const script = handler && scriptOf(session, handler, plugin);
  if (!script) return undefined;
  const fault = scriptFaultOf(session, script);
  const path = pathCode(session, script.path);
  return fault ? `**Cannot run** ${path}: ${SCRIPT_FAULTS[fault]}.` : `**Runs** ${path}.`;
}

export function hookNote(agent: Agent, key: string, offset: number): string | undefined {
  const group = frontmatterHooks(agent.source).find(({ node }) => covers(node, offset));
  if (group && key === 'matcher') return matcherNote(agent, group);
  return group && key === 'command' ? scriptNote(agent, group, offset) : undefined;
}
