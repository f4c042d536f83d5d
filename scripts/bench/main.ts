// npm run bench [-- PART...]
import { availableParallelism, cpus } from 'node:os';
import { main } from '../editor/main';
import { SOURCE_NAME } from './agents';
import { benchCheck, benchOtherCommands } from './command-line';
import { benchEditor } from './editor';
import { installPeers } from './peers';
import { benchRuns } from './runs';
import { benchLargeRepository, benchServer } from './server';

const PARTS: Readonly<Record<string, () => Promise<void>>> = {
  check: benchCheck,
  server: benchServer,
  repository: benchLargeRepository,
  commands: benchOtherCommands,
  runs: benchRuns,
  editor: benchEditor,
};

async function bench(wanted: readonly string[]): Promise<void> {
  installPeers();
  // It makes every Node process read the system's certificates first, whatever it then runs.
  delete process.env.NODE_EXTRA_CA_CERTS;
  console.log(
    `Node ${process.version} on ${availableParallelism()} cores of ${cpus()[0]?.model ?? '?'}, with ${SOURCE_NAME}.`,
  );
  console.log("Medians. A ratio is the best peer's figure over ours.");
  for (const name of wanted) {
    const part = PARTS[name];
    if (!part) throw new Error(`The parts are: ${Object.keys(PARTS).join(', ')}`);
    console.log();
    await part();
  }
}

main(() => bench(process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)));
