// A stand-in for the Messages API, on loopback. A script plays the model.
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import type { ToolCall } from '../scenario';
import type { Request } from './request';

/** The tools that the model calls. With none, it ends its turn. */
export type Reply = (ToolCall & { id: string })[];
export type Model = (request: Request) => Promise<Reply>;

export interface Api {
  url: string;
  close(): void;
}

function* eventsOf(
  reply: Reply,
  model: string,
): Generator<{ type: string; [key: string]: unknown }> {
  const usage = { input_tokens: 1, output_tokens: 1 };
  const id = `msg_${crypto.randomUUID()}`;
  const blocks: [start: object, delta: object][] = reply.map(({ id, name, input }) => [
    { type: 'tool_use', id, name, input: {} },
    { type: 'input_json_delta', partial_json: JSON.stringify(input) },
  ]);
  if (reply.length === 0) {
    blocks.push([
      { type: 'text', text: '' },
      { type: 'text_delta', text: 'Done.' },
    ]);
  }

  yield {
    type: 'message_start',
    message: { id, type: 'message', role: 'assistant', model, content: [], usage },
  };
  for (const [index, [start, delta]] of blocks.entries()) {
    yield { type: 'content_block_start', index, content_block: start };
    yield { type: 'content_block_delta', index, delta };
    yield { type: 'content_block_stop', index };
  }
  const reason = reply.length === 0 ? 'end_turn' : 'tool_use';
  yield { type: 'message_delta', delta: { stop_reason: reason }, usage };
  yield { type: 'message_stop' };
}

async function serve(model: Model, input: IncomingMessage, output: ServerResponse): Promise<void> {
  // The body breaks off when Claude Code is stopped in the middle of a request.
  const body = await text(input).catch(() => '');
  if (!body || input.url?.split('?')[0] !== '/v1/messages') {
    output.writeHead(404).end('{}');
    return;
  }
  const fromSubagent = 'x-claude-code-agent-id' in input.headers;
  const request: Request = { ...JSON.parse(body), fromSubagent };
  const reply = await model(request);
  output.writeHead(200, { 'content-type': 'text/event-stream' });
  for (const event of eventsOf(reply, request.model)) {
    output.write(`event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`);
  }
  output.end();
}

export async function startApi(model: Model): Promise<Api> {
  const server = createServer((input, output) => void serve(model, input, output));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => server.close().closeAllConnections(),
  };
}
