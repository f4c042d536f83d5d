// A stand-in MCP server with the tools `get` and `put`. With `--resources` it offers resources too.
import { createInterface } from 'node:readline';

const resources = process.argv.includes('--resources') ? {} : undefined;
const tool = (name) => ({ name, description: name, inputSchema: { type: 'object' } });

const methods = {
  initialize: ({ protocolVersion }) => ({
    protocolVersion,
    capabilities: { tools: {}, resources },
    serverInfo: { name: 'stand-in', version: '1' },
  }),
  'tools/list': () => ({ tools: ['get', 'put'].map(tool) }),
  'tools/call': () => ({ content: [] }),
  'resources/list': () => ({ resources: [] }),
};

for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line);
  if (id === undefined) continue;
  console.log(JSON.stringify({ jsonrpc: '2.0', id, result: methods[method]?.(params) ?? {} }));
}
