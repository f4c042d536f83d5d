// A PreToolUse guard that lets one read-only query through, and nothing else.
// Exit code 2 blocks the call, and what we write to standard error tells the agent why.
import { text } from 'node:stream/consumers';

const WRITING_SQL = /\b(insert|update|delete|drop|create|alter|truncate|attach|vacuum)\b/i;
// Without ", $, ` and \ the query cannot leave its quotes. The two flags make SQLite hold it in.
const ONE_QUERY = /^sqlite3 -safe -readonly \w[\w./-]* "\s*(?:SELECT|select|WITH|with)\b[^"$`\\]*"$/;

function objectionTo(command) {
  const writing = WRITING_SQL.exec(command.replace(/'[^']*'/g, "''"));
  if (writing) return `${writing[0].toUpperCase()} changes the database, and you may only read it.`;
  if (ONE_QUERY.test(command.trim())) return undefined;
  return 'Only this form is allowed: sqlite3 -safe -readonly db/toolshed.db "SELECT ..."';
}

function block(reason) {
  console.error(`Blocked: ${reason}`);
  process.exitCode = 2;
}

try {
  const objection = objectionTo(JSON.parse(await text(process.stdin)).tool_input.command);
  if (objection) block(objection);
} catch {
  // A crash would exit with 1, which by default lets the call through.
  block('The guard could not read the command.');
}
