import type { Agent } from '../../claude/agents/agent';
import { isSwitchedOn, judgedMode } from '../../claude/agents/run-mode';
import { fieldSchema, isIgnoredIn } from '../../claude/schema/fields';
import { backgroundSwitchedOff } from '../../claude/settings/switches';
import { type Entry, entryOf, plainValue, stringAt } from '../../claude/syntax/tree';
import { exampleAgent, type Report, type Rule } from '../rule';
import { restricts } from './fields';
import { removalOf } from './removal';

const dependsOnPlace = (field: string): boolean =>
  field === 'background' || fieldSchema(field)?.['x-ignoredIn'] !== undefined;

export const isIgnoredInPlugin = ({ plugin }: Agent, field: string): boolean =>
  plugin !== undefined && isIgnoredIn('plugin', field);

const PLUGIN_ADVICE: Readonly<Record<string, string>> = {
  hooks: "Put them in the plugin's `hooks/hooks.json`, where they apply to the whole session.",
  mcpServers: "Put them in the plugin's `.mcp.json`.",
  permissionMode: 'Limit it with `tools` or `disallowedTools`, or copy it to `.claude/agents`.',
};

const DEFAULT_AS_JSON = /^(null|""|\[\]|\{\}|"default"|"manual")$/;

const asksForNothing = ({ value }: Entry): boolean =>
  DEFAULT_AS_JSON.test(JSON.stringify(plainValue(value)));

function reportInPlugin({ source }: Agent, entry: Entry, report: Report): void {
  const { key, keySpan, value } = entry;
  const isRestriction = restricts(key, value);
  const needsMoving = isRestriction || key === 'mcpServers';
  const advice = needsMoving ? PLUGIN_ADVICE[key] : undefined;
  const message = `Claude Code ignores \`${key}\` in a plugin's agent. ${advice ?? 'Remove it.'}`;
  report(keySpan, message, {
    severity: asksForNothing(entry) ? 'hint' : isRestriction ? 'error' : 'warning',
    fixes: () => (needsMoving && !asksForNothing(entry) ? [] : removalOf(source, entry)),
  });
}

function reportInMode(agent: Agent, entry: Entry, report: Report): void {
  const { source, fields, session } = agent;
  const { key, keySpan, value } = entry;
  if (isIgnoredIn('main', key) && judgedMode(agent) === 'main') {
    const message = `Claude Code ignores \`${key}\` when this agent is the main agent. It holds only for a subagent.`;
    report(keySpan, message, { severity: 'information' });
  } else if (key === 'background' && isSwitchedOn(agent, key) && backgroundSwitchedOff(session)) {
    const message = `This agent runs in the foreground, because \`CLAUDE_CODE_DISABLE_BACKGROUND_TASKS\` is set.`;
    report(keySpan, message, { severity: 'information' });
  } else if (
    key === 'permissionMode' &&
    stringAt(fields, key) === 'bypassPermissions' &&
    judgedMode(agent) !== 'main'
  ) {
    report(
      value,
      'A subagent bypasses permissions only if the main conversation already does, so this changes nothing. Remove it, and allow what the agent needs in the settings.',
      { severity: 'warning', fixes: () => removalOf(source, entry) },
    );
  }
}

export const ignoredField: Rule = {
  code: 'ignored-field',
  severity: 'error',
  summary: 'A field does nothing in this scope or run mode.',
  explanation: `A plugin's agents cannot have \`hooks\`, \`mcpServers\`, \`permissionMode\` or \`initialPrompt\`. A subagent cannot raise its rights with \`bypassPermissions\`. The main agent ignores \`omitClaudeMd\` and \`autoCompactWindow\`. It is an error where a hook or a restricting mode is lost.

The fix removes a field that has no other place to go. It is unsafe because the same file may be used in another way, where the field counts.`,
  examples: () => ({
    wrong: exampleAgent('permissionMode: bypassPermissions'),
    right: exampleAgent('permissionMode: acceptEdits'),
  }),
  agent(agent, report) {
    for (const entry of agent.fields.entries) {
      if (!dependsOnPlace(entry.key) || entry !== entryOf(agent.fields, entry.key)) continue;
      if (isIgnoredInPlugin(agent, entry.key)) reportInPlugin(agent, entry, report);
      else reportInMode(agent, entry, report);
    }
  },
};
