import type { Agent } from '../agents/agent';
import { derived } from '../derived';
import { violationsOf } from '../schema/violations';
import { entriesOf, entryOf, itemsOf, type Node, nodeAt } from '../syntax/tree';
import { type Word, wordOf } from '../syntax/words';
import { isShutOut, type McpServer, serverId, serversOf } from './servers';

/** An entry of an agent's `mcpServers`. The word is the server's name. */
export interface OwnServer extends Word {
  readonly id: string;
  /** The definition of an inline server. It may hold secrets. */
  readonly inline?: Node;
  /** The configured server that a bare name refers to. */
  readonly configured?: McpServer;
  /** Claude Code connects it. */
  readonly isUsable: boolean;
}

const readServers = derived((agent: Agent): readonly OwnServer[] =>
  itemsOf(nodeAt(agent.fields, 'mcpServers')).flatMap((item, index): OwnServer[] => {
    const word = wordOf(item);
    if (word) {
      const configured = serversOf(agent.session).get(word.text);
      const isUsable =
        !agent.plugin && configured?.isDisabled === false && configured.source !== 'plugin';
      return [{ ...word, id: serverId(word.text), configured, isUsable }];
    }
    const isMalformed = violationsOf(agent.fields).some(
      ({ path }) => path[0] === 'mcpServers' && path[1] === index,
    );
    return entriesOf(item)
      .slice(0, 1)
      .map(({ key, keySpan, value }) => ({
        ...keySpan,
        text: key,
        id: serverId(key),
        inline: value,
        isUsable: !agent.plugin && !isMalformed && !isShutOut(agent.session, key),
      }));
  }),
);

export const ownServers = (agent: Agent): readonly OwnServer[] =>
  entryOf(agent.fields, 'mcpServers') ? readServers(agent) : [];

export const usableServers = (agent: Agent): OwnServer[] =>
  ownServers(agent).filter(({ isUsable }) => isUsable);
