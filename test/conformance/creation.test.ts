// conformance.test.ts holds these recordings against the tools that the preview shows.
import { expect, it } from 'vitest';
import { TEMPLATES } from '../../server/src/editing/creation/templates';
import { creationScenarios } from '../support/creation-scenarios';
import { readRecordings } from './fixtures';
import { MODES } from './scenario';

const recording = (id) => readRecordings(`^${id}$`)[0];

it.each(creationScenarios())(
  '$id was recorded with the files that we write now',
  ({ id, files }) => {
    expect(recording(id).files, 'See write-creation-scenarios.ts').toEqual(files);
  },
);

it.each(TEMPLATES)('$id launched in every mode', ({ id }) => {
  const agent = recording('templates').observed.agents[id];
  for (const mode of MODES) expect(agent[mode].tools.split(' ')).toContain('Read');
});

it.each(MODES)('the browser tester got the tools of its server: %s', (mode) => {
  const agent = recording('templates').observed.agents['browser-tester'];
  expect(agent[mode].tools).toContain('mcp__playwright__get');
});

it('Claude Code ran each imported agent as it ran the original', () => {
  const { agents } = recording('export-import').observed;
  const originals = Object.keys(agents).filter((name) => !name.endsWith('-again'));
  expect(originals).toHaveLength(6);
  for (const name of originals) expect(agents[`${name}-again`], name).toEqual(agents[name]);
});
