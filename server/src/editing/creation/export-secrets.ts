// Which parts of an exported agent may hold a secret.
import type { Agent } from '../../claude/agents/agent';
import { secretsIn } from '../../claude/command-secrets';
import { commandWords, frontmatterHooks } from '../../claude/hooks/hooks';
import { ownServers } from '../../claude/mcp/own-servers';
import { maskSecrets } from '../../claude/secrets';
import { asObject } from '../../claude/syntax/json';
import { type MapNode, plainValue } from '../../claude/syntax/tree';
import { listed, quoted } from '../../claude/wording';

/** Any other word could be a password, and so could the rest of `-pWORD` or `--key=WORD`. */
const BARE_FLAG = /^(-[a-z]|--[a-z]+(-[a-z]+)*)$/;
const SCOPED_PACKAGE = /^@[a-z][a-z\d-]*\/[a-z][a-z\d-]*(@(latest|\d+(\.\d+){0,2}))?$/;
const PINNED_PACKAGE = /^[a-z][a-z\d-]*@(latest|\d+\.\d+\.\d+)$/;

const isHarmless = (argument: unknown): boolean =>
  [BARE_FLAG, SCOPED_PACKAGE, PINNED_PACKAGE].some((shape) => shape.test(String(argument)));

function holdsSecret(definition: unknown): boolean {
  const text = JSON.stringify(definition);
  return maskSecrets({ path: 'part.json', text, isOpen: false }) !== text;
}

/** A hook's arguments are mostly paths, so only what looks like a secret counts. */
const runsWithSecret = (node: MapNode): boolean =>
  secretsIn(commandWords(node).join(' ')).length > 0;

function serverHoldsSecret(node: MapNode): boolean {
  const { args = [], ...rest } = asObject(plainValue(node));
  // Such as `environment`, written for `env`.
  const hasTable = Object.values(rest).some((value) => Object.keys(asObject(value)).length > 0);
  return hasTable || ![args].flat().every(isHarmless) || holdsSecret(rest) || runsWithSecret(node);
}

/** Names the parts, and never a value. */
export function secretWarningOf(agent: Agent): string | undefined {
  // Neither its servers nor its hooks are exported.
  if (agent.plugin) return undefined;
  const servers = ownServers(agent).filter(
    ({ inline }) => inline?.kind === 'map' && serverHoldsSecret(inline),
  );
  const hooks = frontmatterHooks(agent.source).filter(({ handlers }) =>
    handlers.some(({ type, node }) =>
      type === 'command' ? runsWithSecret(node) : holdsSecret(plainValue(node)),
    ),
  );
  const parts = new Set([
    ...servers.map(({ text }) => `the MCP server ${quoted(text)}`),
    ...hooks.map(({ event }) => `a ${quoted(event)} hook`),
  ]);
  if (parts.size === 0) return undefined;
  return `${quoted(agent.name)} may hold a secret in the definition of ${listed([...parts])}.`;
}
