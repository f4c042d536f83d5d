import { expect, test } from 'vitest';
import { folder } from '../support/folder';
import { AGENT, agentText } from '../support/project';
import { startServer } from '../support/server';

const codes = (diagnostics) => diagnostics.map(({ code }) => code);
const FAULTY = agentText('# subagent-lens-ignore nothing');

test('an unopened file gets findings, which follow the disk', async () => {
  const place = folder();
  const server = await startServer(place);
  place.write(AGENT, FAULTY);
  await server.expectDiagnostics(AGENT, (found) => expect(codes(found)).toEqual(['unused-ignore']));
  place.write(AGENT, agentText(''));
  await server.expectDiagnostics(AGENT, (found) => expect(found).toEqual([]));
});
