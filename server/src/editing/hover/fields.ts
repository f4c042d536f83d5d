// What a top-level field comes to in this agent, on this machine.
import type { Agent } from '../../claude/agents/agent';
import { shadowOf } from '../../claude/agents/collection';
import { descriptionTokens } from '../../claude/agents/descriptions';
import { judgedMode } from '../../claude/agents/run-mode';
import { MEMORY_TOOLS } from '../../claude/facts/tools';
import { CLAUDE_LIMITS } from '../../claude/facts/version';
import { declaredMemory, memoryIndexOf } from '../../claude/memory';
import { effortOf, modelOf } from '../../claude/model';
import { permissionModeOf } from '../../claude/permission-mode';
import { whereSet } from '../../claude/settings/settings';
import { memorySwitchedOff } from '../../claude/settings/switches';
import { estimateTokens } from '../../claude/tokens';
import { decideTool } from '../../claude/tools/resolve';
import { counted, grouped, listed } from '../../claude/wording';
import { mainCommandOf, mentionOf } from '../management/invocation';
import {
  markdownCode,
  markdownQuote,
  markdownSentence,
  markdownText,
  paragraphs,
} from '../markdown';
import { pathCode } from './named';
import { byMode, resolvedTools } from './tools';

function invocations(agent: Agent): string {
  const { name, session } = agent;
  const winner = shadowOf(agent)?.file;
  return paragraphs(
    [
      `- Ask for it: ${markdownCode(`Use the ${name} agent to …`)}`,
      `- Mention it: ${markdownCode(mentionOf(agent))}`,
      `- Run it as the main agent: ${markdownCode(mainCommandOf(agent))}`,
    ].join('\n'),
    winner && `Here these start ${pathCode(session, winner)}, which has the same name.`,
  );
}

function descriptionShare({ description, session }: Agent): string {
  const budget = CLAUDE_LIMITS.descriptionTokens;
  const own = estimateTokens(description);
  const all = descriptionTokens(session);
  const share = ((100 * own) / budget).toFixed(1);
  return paragraphs(
    '**Claude sees:**',
    markdownQuote(description),
    `About ${counted(own, 'token')}, or ${share}% of the budget of ${grouped(budget)}. All descriptions here take about ${grouped(all)}.`,
  );
}

function modelInForce(agent: Agent): string {
  const groups = byMode((mode) => {
    const { value, reason } = modelOf(agent, mode);
    return `${markdownCode(value)}. ${markdownSentence(reason)}`;
  });
  return paragraphs(
    ...groups.map(([where, said]) => `**Runs${groups.length > 1 ? ` ${where}` : ''} on** ${said}`),
  );
}

function effortInForce(agent: Agent): string {
  const { value, reason } = effortOf(agent, judgedMode(agent));
  return `**Runs with** ${value ? markdownCode(value) : 'no'} effort. ${markdownSentence(reason)}`;
}

function permissionsInForce(agent: Agent): string {
  const groups = byMode((mode) => {
    const { value, reason, caveat = '' } = permissionModeOf(agent, mode);
    const name = value === 'inherit' ? "its caller's mode" : markdownCode(value);
    return `${name}. ${markdownSentence(`${reason} ${caveat}`)}`;
  });
  return groups.map(([where, said]) => `- **Mode** ${where}: ${said}`).join('\n');
}

function memoryLoaded(agent: Agent): string {
  const index = memoryIndexOf(agent);
  if (!index) return 'It has no `MEMORY.md` yet.';
  const { cutBy, lines, loadedLines, loaded } = index;
  const size = `about ${counted(estimateTokens(loaded), 'token')}`;
  return cutBy
    ? `Only the first ${counted(loadedLines, 'line')} of its \`MEMORY.md\` load, out of ${grouped(lines)}: ${size}.`
    : `All of its \`MEMORY.md\` loads: ${counted(lines, 'line')}, ${size}.`;
}

function memoryInForce(agent: Agent): string | undefined {
  const { session } = agent;
  const folder = declaredMemory(agent)?.folder;
  if (folder === undefined) return undefined;
  const off = memorySwitchedOff(session);
  if (off)
    return `**It has no memory:** auto memory is off in ${markdownText(whereSet(session, off))}.`;
  const mode = judgedMode(agent);
  const added = MEMORY_TOOLS.filter((name) => decideTool(agent, mode, name).step === 'memory');
  return paragraphs(
    `**Folder:** ${pathCode(session, folder)}. ${memoryLoaded(agent)}`,
    `**Adds** ${listed(added.map(markdownCode)) || 'no tools'}.`,
  );
}

const FIELD_NOTES: ReadonlyMap<string, (agent: Agent) => string | undefined> = new Map([
  ['name', invocations],
  ['description', descriptionShare],
  ['tools', resolvedTools],
  ['disallowedTools', resolvedTools],
  ['model', modelInForce],
  ['permissionMode', permissionsInForce],
  ['effort', effortInForce],
  ['memory', memoryInForce],
]);

export const fieldNote = (agent: Agent, field: string): string | undefined =>
  FIELD_NOTES.get(field)?.(agent);
