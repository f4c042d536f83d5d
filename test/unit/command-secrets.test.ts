import { expect, test } from 'vitest';
import { maskCommand } from '../../server/src/claude/command-secrets';
import { describeTrial, planTrial } from '../../server/src/claude/trial/trial';
import { verdictOf } from '../../server/src/claude/trial/verdict';
import { previewOf } from '../../server/src/editing/preview/preview';
import { agentText, project, unmark } from '../support/project';

test.each([
  'API_TOKEN=«abc123» PGPASSWORD="«p@ss»" ./guard.sh',
  'curl -H "Authorization: Bearer «abc.def»" -H \'X-Api-Key: «abc»\' -u me:«pass»',
  'notify --api-key «abc» --token=«abc» --json \'{"secret": "«abc»"}\'',
  'curl https://hooks.example.com/«services/T0/abc» | jq .',
  'psql postgres://me:«p@ss»@localhost/db',
  'audit «ghp_0123456789abcdefghij»',
  'TOKEN=«abc»;./second.sh',
  'curl -H "Authorization: Bearer $TOKEN" --token "$(cat file)" --private-key ./id',
  'TOKEN= ./guard.sh --key-file a && node "$CLAUDE_PROJECT_DIR/.claude/hooks/no-secret.mjs" -v',
])('masks just the marked parts of %s', (marked) => {
  const masked = marked.replace(/«(.*?)»/g, (_, secret) => '*'.repeat(secret.length));
  expect(maskCommand(unmark(marked).text)).toBe(masked);
});

test('the preview and a trial show the command masked, and the trial runs it as written', () => {
  const hook = '{ type: command, command: audit, args: [--token, PLANTED1] }';
  const agent = project(agentText(`hooks: { PreToolUse: [{ hooks: [${hook}] }] }`)).agent();
  const trial = planTrial(agent, { tool: 'Bash', input: { command: 'ls' } });
  const ending = { how: { kind: 'exit', code: 2 }, stdout: '', stderr: 'Bad: PLANTED1' };
  const { message } = verdictOf(trial, [[trial.guards[0], ending]]);
  for (const shown of [JSON.stringify(previewOf(agent)), describeTrial(trial), message]) {
    expect(shown).toContain('audit --token ********');
    expect(shown).not.toContain('PLANTED1');
  }
  expect(trial.guards[0].launch.args).toEqual(['--token', 'PLANTED1']);
});
