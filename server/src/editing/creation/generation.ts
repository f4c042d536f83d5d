// What "Generate with Claude" asks, and what it accepts as an answer.
import type { Origin } from '../../claude/agents/origins';
import type { Output, Question, Reply } from '../../claude/question';
import { asObject, type JsonObject, parseJson } from '../../claude/syntax/json';
import { quoted } from '../../claude/wording';
import { alarmsOf, loadRefusal, type Refused } from './drafts';
import { answersOf, bareDraft } from './new-agent';
import { BLANK } from './templates';

export interface Generated {
  readonly name: string;
  readonly description: string;
  readonly prompt: string;
}

const TIME_LIMIT_SECONDS = 120;

/** No tools, none of the user's hooks, servers or instructions, and no transcript. */
const ARGS = [
  '--print',
  '--output-format=json',
  '--tools=',
  '--strict-mcp-config',
  '--safe-mode',
  '--no-session-persistence',
];

function requestFor(wish: string): string {
  // Claude Code attaches the file that an `@path` names, even when it has no tools.
  const literal = JSON.stringify(wish).replaceAll('@', '\\u0040');
  return `Draft a Claude Code subagent for this wish, which is given as a JSON string: ${literal}

Answer with one JSON object and nothing else. It has three strings:
- "name": two or three lowercase words, joined by hyphens.
- "description": one or two sentences on one line, which tell another model what the agent does and when to hand it a task.
- "prompt": its system prompt, in Markdown, addressed to the agent. Say how to work and what to report. The agent sees nothing of its caller's conversation, and only its last message is passed back. Name no tools, as the user chooses those.`;
}

export function questionFor(program: string, wish: string): Question {
  return { program, args: ARGS, input: requestFor(wish), seconds: TIME_LIMIT_SECONDS };
}

const parsed = (text: string): unknown => parseJson({ path: '', text, isOpen: false }).value;

const textOf = (value: unknown): string => (typeof value === 'string' ? value.trim() : '');

const nonsense = (reason: string): Refused => ({
  refusal: `Claude's answer is no usable agent. ${reason}`,
});

/** A wrapper script may print first, and the `verbose` setting gives a list that ends in the result. */
function resultIn(stdout: string): JsonObject {
  const lastLine = stdout.trim().split('\n').at(-1) ?? '';
  return asObject([parsed(stdout) ?? parsed(lastLine)].flat().at(-1));
}

function failureOf(result: JsonObject, stderr: string): Refused {
  const said = textOf(result.result) || stderr.trim();
  const isLoggedOut = result.api_error_status === 401 || /\/login\b|not logged in/i.test(said);
  if (isLoggedOut) {
    return { refusal: 'Claude Code is not logged in. Run `claude auth login` in a terminal.' };
  }
  return { refusal: `Claude Code failed${said ? `: ${quoted(said)}` : ' without a message'}.` };
}

function draftIn(origin: Origin, { stdout, stderr, failed }: Output): Generated | Refused {
  const result = resultIn(stdout);
  if (failed || result.is_error === true) return failureOf(result, stderr);
  // Models like to put a code fence or a sentence around it.
  const answer = textOf(result.result);
  const { name, description, prompt } = asObject(
    parsed(answer.slice(answer.indexOf('{'), answer.lastIndexOf('}') + 1)),
  );
  const draft = {
    name: textOf(name),
    description: textOf(description).replace(/\s+/g, ' '),
    prompt: textOf(prompt),
  };
  if (Object.values(draft).includes('')) {
    return nonsense('It lacks a name, a description or a prompt.');
  }
  if (/[^\P{Cc}\t\r\n]/u.test(Object.values(draft).join())) {
    return nonsense('It holds control characters.');
  }
  const agent = bareDraft(origin, { ...answersOf(BLANK), ...draft });
  const error = alarmsOf(agent).find(({ severity }) => severity === 'error');
  const fault = loadRefusal(agent) ?? error?.message;
  return fault ? nonsense(fault) : draft;
}

/** A draft that passes our checks in this origin, or which way it failed. */
export function readReply(origin: Origin, question: Question, reply: Reply): Generated | Refused {
  switch (reply) {
    case 'missing':
      return {
        refusal: `Claude Code was not found at ${quoted(question.program)}. Install it, or set its path.`,
      };
    case 'slow':
      return { refusal: `Claude did not answer within ${question.seconds} seconds.` };
    case 'cancelled':
      return { refusal: 'The draft was cancelled.' };
    default:
      return draftIn(origin, reply);
  }
}
