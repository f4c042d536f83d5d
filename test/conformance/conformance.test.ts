import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { CLAUDE_CODE_VERSION } from '../../server/src/claude/facts/version';
import { readRecordings } from './fixtures';
import { layOut } from './lay-out';
import { agentsOnOffer, comparable, predictTools } from './prediction';
import { MODES } from './scenario';

/** The agents on which we are known to be wrong. docs/conformance.md gives the reasons. */
const KNOWN_GAPS = {
  'config-dir-setting': ['moved', 'stays'],
  'default-agent-alone': ['lead'],
  'default-agent-both': ['lead'],
  'default-agent-list': ['lead'],
  'spawn-list-spelling': ['lead'],
  'ask-agent': ['second'],
  'deny-agent-parameter': ['db-reader', 'worker'],
  'mcp-resources': ['old-names'],
  'mcp-corners': ['only-unknown-tool', 'tools-off'],
};

/** An agent's description, and its tools in each mode that was recorded. */
function summary(description, recorded, toolsIn) {
  const modes = MODES.filter((mode) => recorded?.[mode]);
  return { description, ...Object.fromEntries(modes.map((mode) => [mode, toolsIn(mode)])) };
}

const toolsSeen = (launch) => (launch === 'refused' ? launch : comparable(launch.tools.split(' ')));

// The recordings are from Linux, and some hold links and names that Windows does not allow.
describe.skipIf(process.platform === 'win32').each(readRecordings())('$id', (recording) => {
  const { version, builtIns, agents } = recording.observed;
  const recorded = new Map(Object.entries(agents));
  let place;
  let offered;
  beforeAll(() => {
    place = layOut(recording);
    offered = agentsOnOffer(place);
  });
  afterAll(() => place.remove());

  /** A gap must still be one, so that the list of gaps cannot go stale. */
  function compare(subject, predicted, expected) {
    const check = expect.soft(predicted, subject);
    (KNOWN_GAPS[recording.id]?.includes(subject) ? check.not : check).toEqual(expected);
  }

  it('was recorded with the version that the product names', () => {
    expect(version).toBe(CLAUDE_CODE_VERSION);
  });

  // A recording of the foreground alone has no such list.
  if (builtIns !== undefined)
    it('offers the same built-in agents', () => {
      const names = offered.filter(({ scope }) => scope === 'built-in').map(({ name }) => name);
      expect(names.sort().join(' ')).toBe(builtIns);
    });

  it('loads the same agents, with the same descriptions and tools', () => {
    const expected = new Map(
      [...recorded].map(([name, seen]) => [
        name,
        summary(seen.description, seen, (mode) => toolsSeen(seen[mode])),
      ]),
    );
    const predicted = new Map(
      offered
        .filter(({ file }) => file || recording.builtIns)
        .map((agent) => [
          agent.name,
          summary(agent.file && agent.description, recorded.get(agent.name), (mode) =>
            predictTools(agent, mode),
          ),
        ]),
    );
    for (const name of new Set([...expected.keys(), ...predicted.keys()])) {
      compare(name, predicted.get(name), expected.get(name));
    }
  });
});
