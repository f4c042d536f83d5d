// Reads facts out of a request that Claude Code sent to the Messages API.
import { type Launch, spell } from '../scenario';

interface Block {
  type: string;
  text?: string;
  tool_use_id?: string;
  is_error?: boolean;
}

export interface Request {
  fromSubagent: boolean;
  model: string;
  system?: unknown;
  messages: { content: string | Block[] }[];
  tools?: { name: string }[];
  output_config?: { effort?: string | number };
}

const DEFERRED_TOOLS = /deferred tools are now available.*\n((?:[^\n<].*\n?)+)/g;
const AGENT_LIST = /Available agent types for the Agent tool:(.*?)(?:\n\nWhen you launch|$)/s;
const AGENT_ENTRY = /\n- ([^\n]+?): (.*?) \(Tools: [^\n]*\)(?=\n- |\s*$)/gs;
const NO_TOOLS = /Agent '(.+?)' would be spawned with zero tools/g;

const captures = (text: string, pattern: RegExp): string[] =>
  [...text.matchAll(pattern)].map(([, capture = '']) => capture);

const blocksOf = ({ messages }: Request): Block[] =>
  messages.flatMap(({ content }) =>
    typeof content === 'string' ? [{ type: 'text', text: content }] : content,
  );

export const textOf = (request: Request): string =>
  blocksOf(request)
    .map(({ text }) => text ?? '')
    .join('\n\n');

export const resultOf = (request: Request, callId: string): Block | undefined =>
  blocksOf(request).find((block) => block.tool_use_id === callId);

/** Some tools are sent whole. Others are only named in the text, for ToolSearch to load. */
function toolsOf(request: Request): string[] {
  const whole = (request.tools ?? []).map(({ name }) => name);
  const named = captures(textOf(request), DEFERRED_TOOLS).flatMap((list) =>
    captures(list, /^([\w-]+)/gm),
  );
  return [...whole, ...named].filter((name) => name !== 'DeferredToolPlaceholder');
}

export function launchOf(request: Request): Launch {
  const everything = JSON.stringify([request.system, request.messages]);
  return {
    tools: spell(toolsOf(request)),
    model: request.model,
    effort: request.output_config?.effort,
    marks: spell(captures(everything, /(MARK-[\w-]+)/g)) || undefined,
  };
}

/** The description of each agent that the main conversation may launch. */
export function offeredAgents(request: Request): Map<string, string> {
  const list = AGENT_LIST.exec(textOf(request))?.[1] ?? '';
  return new Map([...list.matchAll(AGENT_ENTRY)].map(([, name = '', text = '']) => [name, text]));
}

/** A refusal in the background comes as a later notice, not as the result of the call. */
export const refusedAgents = ({ messages }: Request): string[] =>
  captures(JSON.stringify(messages), NO_TOOLS);
