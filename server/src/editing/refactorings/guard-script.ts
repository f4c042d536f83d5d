/** What a guard lets through. Its texts are ours, and go into the script as they are. */
export interface GuardPolicy {
  /** What it judges, as it follows "this": "command". */
  readonly noun: string;
  /** A line of comment above the list. */
  readonly advice?: string;
  /** Imports and functions that `subject` needs. */
  readonly preamble?: string;
  /** An expression of the hook's input, `call`, that gives the text to judge. */
  readonly subject: string;
  /** Regular expressions. The text must match one. */
  readonly allowed: readonly string[];
}

/**
 * A PreToolUse guard for Node.js, so that it needs no other program and runs on any system. It
 * blocks whatever its policy does not allow, and whatever it cannot read.
 */
export function guardScript({ noun, advice, preamble, subject, allowed }: GuardPolicy): string {
  return `// A PreToolUse guard for Claude Code. It blocks each call that it does not know to be allowed.
import { text } from 'node:stream/consumers';
${preamble ? `${preamble}\n` : ''}
// Edit this list. The ${noun} must match one of its patterns.${advice ? `\n// ${advice}` : ''}
const ALLOWED = [
${allowed.map((pattern) => `  ${pattern},\n`).join('')}];

// Exit code 2 blocks the call, and standard error tells the agent why.
function block(reason) {
  console.error(\`Blocked: \${reason}\`);
  process.exitCode = 2;
}

try {
  const call = JSON.parse(await text(process.stdin));
  const subject = ${subject};
  if (!ALLOWED.some((pattern) => subject.search(pattern) >= 0)) {
    block(\`this ${noun} is not allowed. Allowed: \${ALLOWED.join(', ') || 'none'}\`);
  }
} catch (error) {
  // A crash would exit with 1, which by default lets the call through.
  block(\`the guard could not judge this ${noun}. \${error.message}\`);
}
`;
}
