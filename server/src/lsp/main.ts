// The language server. Its arguments name the transport: `--stdio` or `--node-ipc`.
import { setFlagsFromString } from 'node:v8';
import {
  type CancellationToken,
  createConnection,
  type ServerCapabilities,
} from 'vscode-languageserver/node';
import { version } from '../../../package.json';
import type { Feature } from './feature';
import { FEATURES } from './features';
import { Lens } from './lens';

// Left to itself, V8 lets the heap of a long-running process grow to five times what is in use.
setFlagsFromString('--semi-space-growth-factor=1');
setFlagsFromString('--heap-growing-percent=20');

const connection = createConnection();
const features: readonly Feature[] = FEATURES;

connection.onInitialize((client) => {
  const lens = new Lens(connection, client);
  for (const { listen, requests = {} } of features) {
    listen?.(lens);
    for (const [name, handle] of Object.entries(requests)) {
      connection.onRequest(`subagentLens/${name}`, (params: unknown, token: CancellationToken) =>
        handle(lens, params as never, token),
      );
    }
  }
  lens.onSettled(() => {
    if (lens.hasOwnClient) void connection.sendNotification('subagentLens/changed');
  });
  const capabilities = features.reduce<ServerCapabilities>(
    (all, feature) => ({ ...all, ...feature.capabilities }),
    {},
  );
  return { capabilities, serverInfo: { name: 'subagent-lens', version } };
});

connection.listen();
