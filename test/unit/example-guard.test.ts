import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';

const GUARD = 'examples/.claude/hooks/read-only-sql.mjs';
const run = (input: string) => spawnSync(process.execPath, [GUARD], { input, encoding: 'utf8' });
const bash = (command: unknown) => JSON.stringify({ tool_name: 'Bash', tool_input: { command } });
const query = (sql: string) => `sqlite3 -safe -readonly db/toolshed.db "${sql}"`;

test.each(['SELECT * FROM tools', "select id\nfrom tools where name = 'drop cloth'"])(
  'the example guard allows %j',
  (sql) => expect(run(bash(query(sql)))).toMatchObject({ status: 0, stderr: '' }),
);

test.each([
  [bash(query('DROP TABLE loans')), 'DROP changes the database'],
  [bash(query('SELECT 1; delete from loans')), 'DELETE changes the database'],
  [bash(`${query('SELECT 1')} > db/toolshed.db`), 'Only this form'],
  [bash(query('SELECT $(date)')), 'Only this form'],
  [bash('rm db/toolshed.db'), 'Only this form'],
  [bash(7), 'could not read'],
  ['{}', 'could not read'],
  ['', 'could not read'],
])('the example guard blocks %j', (input, reason) => {
  expect(run(input)).toMatchObject({ status: 2, stderr: expect.stringContaining(reason) });
});
