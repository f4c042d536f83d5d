// Holds the model, the effort and the start context against every recorded launch.
import { expect, onTestFinished, test } from 'vitest';
import { agentNamed } from '../../server/src/claude/agents/collection';
import { RUN_MODES } from '../../server/src/claude/agents/run-mode';
import { effortOf, modelOf } from '../../server/src/claude/model';
import { startContextOf } from '../../server/src/claude/start-context/start-context';
import { startSession } from '../../server/src/claude/workspace/sessions';
import { readRecordings } from './fixtures';
import { layOut } from './lay-out';
import { workspaceOf } from './prediction';
import { spell } from './scenario';

function predict(agent, mode) {
  const texts = startContextOf(agent, mode).map(({ text }) => text);
  return {
    model: modelOf(agent, mode).value,
    effort: effortOf(agent, mode).value,
    marks: spell(texts.join('\n').match(/MARK-[\w-]+/g) ?? []) || undefined,
  };
}

test.for(readRecordings())('$id', (recording) => {
  const place = layOut(recording);
  onTestFinished(place.remove);
  const session = startSession(workspaceOf(place));

  const [recorded, predicted] = [{}, {}];
  for (const [name, launches] of Object.entries(recording.observed.agents)) {
    const agent = agentNamed(session, name);
    for (const mode of RUN_MODES.filter((each) => launches[each]?.model)) {
      const { model, effort, marks } = launches[mode];
      recorded[`${name} (${mode})`] = { model, effort, marks };
      predicted[`${name} (${mode})`] = agent && predict(agent, mode);
    }
  }
  expect(predicted).toEqual(recorded);
});
