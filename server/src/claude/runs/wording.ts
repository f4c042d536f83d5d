import { BUILT_IN_AGENTS } from '../facts/built-in-agents';
import { counted, grouped, shortened } from '../wording';
import type { Run } from './run';

const LONGEST_TITLE = 80;

const sum = (counts: object): number =>
  (Object.values(counts) as number[]).reduce((total, count) => total + count, 0);

export function titleOf({ description, task }: Run): string {
  const title = (description ?? task ?? 'A run without a task').trim().replace(/\s+/g, ' ');
  return shortened(title, LONGEST_TITLE);
}

/** In local time, as "2026-03-14 09:30". */
export function startOf({ startedAt }: Run): string {
  if (startedAt === null) return 'unknown time';
  const time = new Date(startedAt);
  time.setTime(time.getTime() - time.getTimezoneOffset() * 60_000);
  return time.toISOString().slice(0, 'YYYY-MM-DDThh:mm'.length).replace('T', ' ');
}

function durationOf({ durationMs }: Run): string {
  const seconds = Math.round(durationMs / 1000);
  if (seconds < 60) return seconds === 0 ? 'under 1 s' : `${seconds} s`;
  const minutes = Math.floor(seconds / 60);
  return minutes < 60
    ? `${minutes} min ${seconds % 60} s`
    : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** A few words for a row, with what went wrong first. */
export function summaryOf(run: Run): string[] {
  return [
    ...(run.blockedCalls > 0 ? [`${run.blockedCalls} blocked`] : []),
    durationOf(run),
    counted(sum(run.tokens), 'token'),
    counted(sum(run.toolCalls), 'call'),
  ];
}

/** All that is known of a run, as labels and values. */
export function detailsOf(run: Run): [label: string, value: string][] {
  const { input, output, cacheRead, cacheWrite } = run.tokens;
  const calls = Object.entries(run.toolCalls).map(([tool, count]) => `${tool} ${grouped(count)}`);
  const sizes = run.compactions.map(({ preTokens }) =>
    preTokens === null ? 'at an unknown size' : `at ${counted(preTokens, 'token')}`,
  );
  const unless = (count: number, text: string): string => (count === 0 ? '' : text);
  const details: [string, string][] = [
    ['Model', run.model ?? ''],
    ['Duration', durationOf(run)],
    [
      'Tokens',
      `${grouped(input)} in, ${grouped(output)} out, ${grouped(cacheRead)} read from cache, ${grouped(cacheWrite)} written to it`,
    ],
    ['Tool calls', calls.join(', ') || 'none'],
    ['Blocked', unless(run.blockedCalls, `${counted(run.blockedCalls, 'call')}, by a hook`)],
    ['Denied', unless(run.deniedCalls, `${counted(run.deniedCalls, 'call')}, by permissions`)],
    ['Compacted', sizes.join(', ')],
    ['Unread', unless(run.unreadLines, `${counted(run.unreadLines, 'line')}, broken or too long`)],
  ];
  return details.filter(([, value]) => value !== '');
}

/** What to tell Claude in the run's own session. Some built-in agents cannot be resumed. */
export function resumePromptOf({ id, agent }: Run): string | undefined {
  if (BUILT_IN_AGENTS.some(({ name, isOneShot }) => isOneShot && name === agent)) return undefined;
  return `Resume the subagent with the ID ${id}: use SendMessage to tell it to continue its task.`;
}
