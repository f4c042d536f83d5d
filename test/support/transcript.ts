// Made-up transcripts in the shape that Claude Code writes.
const at = (second) => new Date(Date.UTC(2026, 2, 14, 9, 30, second)).toISOString();

export const asked = (second, content, cwd?) => ({
  type: 'user',
  timestamp: at(second),
  cwd,
  message: { role: 'user', content },
});

export const answered = (second, id, block, usage = {}) => ({
  type: 'assistant',
  timestamp: at(second),
  message: { id, model: 'claude-haiku-4-5', content: [block], usage },
});

export const call = (id, name) => ({ type: 'tool_use', id, name, input: {} });

export const failed = (second, permissionDecision) => ({
  ...asked(second, [{ type: 'tool_result', is_error: true, content: 'No.' }]),
  permissionDecision,
});

/** A run with two calls, of which a hook blocked one. */
const GUARDED_RUN = [
  asked(0, 'Count the open loans.'),
  answered(2, 'm1', call('c1', 'Bash'), { input_tokens: 1200, output_tokens: 30 }),
  failed(3, { decision: 'reject', source: 'hook' }),
  answered(12, 'm2', call('c2', 'Read'), { input_tokens: 1300, output_tokens: 40 }),
];

/** The two files of a run, by their paths from the home folder. A line may be given as text. */
export function runFiles(startFolder, id, meta, lines = GUARDED_RUN) {
  const project = startFolder.replace(/[^A-Za-z0-9]/g, '-');
  const base = `.claude/projects/${project}/session-1/subagents/agent-${id}`;
  const texts = lines.map((line) => (typeof line === 'string' ? line : JSON.stringify(line)));
  return { [`${base}.meta.json`]: JSON.stringify(meta), [`${base}.jsonl`]: texts.join('\n') };
}
