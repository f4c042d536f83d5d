import type { Agent } from '../../claude/agents/agent';
import { judgedMode } from '../../claude/agents/run-mode';
import { EFFORT_LEVELS, RETIRED_MODELS } from '../../claude/facts/models';
import { effortOf, INHERIT, modelOf } from '../../claude/model';
import { entryOf, stringAt } from '../../claude/syntax/tree';
import { wordOf } from '../../claude/syntax/words';
import { removeEntry } from '../../claude/syntax/yaml-edits';
import { quoted } from '../../claude/wording';
import { exampleAgent, type Report, type Rule, unsafeFix } from '../rule';
import { changeTo } from './unknown-model';

function checkModel(agent: Agent, report: Report): void {
  const word = wordOf(entryOf(agent.fields, 'model')?.value);
  const written = word?.text.trim();
  if (!word || !written || written.toLowerCase() === INHERIT) return;
  const { label, value, reason, place } = modelOf(agent, judgedMode(agent));
  if (label !== written) {
    report(word, `The agent runs on ${quoted(value)}, not on this model. ${reason}`, {
      severity: 'information',
      related: place && [{ place, message: 'Decided here' }],
    });
  } else if (RETIRED_MODELS.test(written) && value !== written) {
    report(
      word,
      `This model is retired, so Claude Code runs ${quoted(value)} in its place. Write \`opus\`.`,
      {
        fixes: () => [changeTo(agent, 'opus')],
      },
    );
  }
}

function checkEffort(agent: Agent, report: Report): void {
  const { source, fields } = agent;
  const entry = entryOf(fields, 'effort');
  if (!entry) return;
  const written = stringAt(fields, 'effort')?.toLowerCase() ?? '';
  const mode = judgedMode(agent);
  if (!EFFORT_LEVELS.includes(written) || mode === 'main') return;
  const { value, reason } = effortOf(agent, mode);
  if (value === written) return;
  const outcome = value ? `uses \`${value}\` effort instead` : 'ignores this';
  report(entry.value, `Claude Code ${outcome}. ${reason}`, {
    severity: 'information',
    fixes: () => (value ? [] : [unsafeFix('Remove `effort`', source, removeEntry(source, entry))]),
  });
}

export const modelOverridden: Rule = {
  code: 'model-overridden',
  severity: 'warning',
  summary: 'The agent runs with another model or effort than it asks for.',
  explanation: `Claude Code replaces a retired Opus with the current one. \`CLAUDE_CODE_SUBAGENT_MODEL_FORCE\` and \`availableModels\` override \`model\`, and \`CLAUDE_CODE_EFFORT_LEVEL\` overrides \`effort\`. Older models lack some effort levels, or take none. All but the retired model are only noted, since the file is right under other settings.

The fix writes \`opus\`, or removes an \`effort\` that does nothing.`,
  examples: () => ({
    wrong: exampleAgent('model: claude-opus-4-1'),
    right: exampleAgent('model: opus'),
  }),
  agent(agent, report) {
    checkModel(agent, report);
    checkEffort(agent, report);
  },
};
