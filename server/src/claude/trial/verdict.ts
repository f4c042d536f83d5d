import { secretsIn } from '../command-secrets';
import { counted } from '../wording';
import { type HookOutput, readHookOutput } from './hook-output';
import type { Guard, Trial } from './trial';

/** How one run of a hook ended. */
export interface Ending {
  readonly how:
    | { readonly kind: 'exit'; readonly code: number }
    | { readonly kind: 'signal'; readonly signal: string }
    | { readonly kind: 'not-started'; readonly error: string }
    | { readonly kind: 'timeout' };
  readonly stdout: string;
  readonly stderr: string;
}

/** The strongest first: of several hooks, that one decides. */
const HEADLINES = {
  blocked: 'Blocked',
  asks: 'Claude Code asks the user',
  failed: 'Allowed because the hook failed',
  allowed: 'Allowed',
  untried: 'No hook could be tried',
  unmatched: 'No hook matches',
} as const;

export interface Verdict {
  readonly outcome: keyof typeof HEADLINES;
  readonly headline: string;
  /** The message that the agent or the user would see, or why the hook failed. */
  readonly message: string;
  readonly notes: readonly string[];
}

type Answer = Pick<Verdict, 'outcome' | 'message'> & Pick<HookOutput, 'note'>;

const BLOCKING_CODE = 2;
const NO_STDERR = 'No stderr output';
/** A shorter value, such as `1` or `true`, is no secret and occurs everywhere. */
const SHORTEST_SECRET = 8;

const SHELL_CODES = new Map([
  [126, ', as a shell does for a script that is not executable'],
  [127, ', as a shell does when it cannot find a command'],
]);

function failureOf({ launch }: Guard, { how }: Ending): string | undefined {
  switch (how.kind) {
    case 'timeout':
      return `it timed out after ${counted(launch.timeoutSeconds, 'second')}`;
    case 'signal':
      return `it was ended by ${how.signal}`;
    case 'not-started':
      return `it could not start (${how.error})`;
    case 'exit':
      if (how.code === 0) return undefined;
      return `it exited with ${how.code}${SHELL_CODES.get(how.code) ?? ', and only 2 blocks'}`;
  }
}

function answerOf({ tool }: Trial, guard: Guard, ending: Ending): Answer {
  const { how, stdout } = ending;
  const stderr = ending.stderr.trim();
  const blocked = (reason: string, note?: string): Answer => ({
    outcome: 'blocked',
    message: `PreToolUse:${tool} hook error: ${reason}`,
    note,
  });
  const output = how.kind === 'exit' ? readHookOutput(stdout) : {};
  if (output.decision === 'deny') return blocked(output.reason ?? '');
  if (how.kind === 'exit' && how.code === BLOCKING_CODE) {
    return blocked(`[${guard.command}]: ${stderr || NO_STDERR}`);
  }

  const failure = failureOf(guard, ending) ?? output.fault;
  const cause = `The hook in ${guard.file} failed: ${failure ?? ''}.`;
  if (failure && guard.blocksOnFailure) {
    const because = 'blocking because onFailure is "block"';
    const detail = output.fault ?? (stderr || NO_STDERR);
    const what = how.kind === 'timeout' ? `timed out; ${because}` : `failed; ${because}\n${detail}`;
    return blocked(`[${guard.command}]: ${what}`, cause);
  }
  if (output.decision === 'ask') return { outcome: 'asks', message: output.reason ?? '' };
  if (failure) return { outcome: 'failed', message: `${cause}\n${stderr}`.trim() };
  return { outcome: 'allowed', message: '', note: output.note };
}

/** A hook may print its environment or its arguments, and so the secrets in them. */
function withoutSecrets(text: string, { variables, guards }: Trial): string {
  const written = guards.flatMap(({ launch }) =>
    secretsIn([launch.program, ...launch.args].join(' ')),
  );
  return [
    ...Object.entries(variables).map(([name, value]) => [`$${name}`, value] as const),
    ...written.map((value) => ['*'.repeat(value.length), value] as const),
  ]
    .filter(([, value]) => value.length >= SHORTEST_SECRET)
    .reduce((masked, [mask, value]) => masked.replaceAll(value, () => mask), text);
}

/** Takes the guards in the order in which they ended: of two that block, the agent hears the later. */
export function verdictOf(trial: Trial, results: readonly (readonly [Guard, Ending])[]): Verdict {
  const answers = results.map(([guard, ending]) => answerOf(trial, guard, ending));
  const strongest = Object.keys(HEADLINES)
    .map((outcome) => answers.findLast((answer) => answer.outcome === outcome))
    .find(Boolean);
  const outcome = strongest?.outcome ?? (trial.hasLeftOut ? 'untried' : 'unmatched');
  const notes = [...answers.flatMap(({ note }) => note ?? []), ...trial.notes];
  return {
    outcome,
    headline: HEADLINES[outcome],
    message: withoutSecrets(strongest?.message ?? '', trial),
    notes: notes.map((note) => withoutSecrets(note, trial)),
  };
}

/** All but the headline, as paragraphs of plain text. */
export function explainVerdict({ outcome, message, notes }: Verdict): string {
  const lead = outcome === 'blocked' ? 'The agent would see:\n' : '';
  const rest =
    outcome === 'allowed' ? 'No hook that ran objects. Permission rules still apply.' : message;
  return [lead + rest, ...notes].filter(Boolean).join('\n\n');
}
