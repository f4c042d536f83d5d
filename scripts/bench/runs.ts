import { counted } from '../../server/src/claude/wording';
import { writeFiles } from '../editor/sandbox';
import { lens, timeCommand } from './command-line';
import { interleaved, printRow } from './measure';
import { withProject } from './project';

/** As in real transcripts, most bytes are in lines that we pass over. Each turn is about 100 KB. */
function transcript(turns: number): string {
  const timestamp = '2027-01-01T10:00:00Z';
  const usage = { input_tokens: 10, output_tokens: 10 };
  const turn = (index: number): object[] => [
    { type: 'user', timestamp, message: { role: 'user', content: 'Go on. '.repeat(1000) } },
    { type: 'api-request-blob', timestamp, text: 'context '.repeat(11_600) },
    {
      type: 'assistant',
      timestamp,
      message: { id: `m${index}`, model: 'claude-opus-5-6', usage, content: [] },
    },
  ];
  return Array.from({ length: turns }, (_, index) =>
    turn(index)
      .map((line) => `${JSON.stringify(line)}\n`)
      .join(''),
  ).join('');
}

export async function benchRuns(): Promise<void> {
  for (const [runs, megabytes] of [
    [20, 1],
    [1, 500],
  ] as const) {
    await withProject(30, async (sandbox) => {
      const folder = `.claude/projects/${sandbox.project.replace(/[^A-Za-z0-9]/g, '-')}/session/subagents`;
      for (let run = 0; run < runs; run++) {
        writeFiles(sandbox.home, {
          [`${folder}/agent-${run}.meta.json`]: JSON.stringify({ agentType: 'agent-1' }),
          [`${folder}/agent-${run}.jsonl`]: transcript(megabytes * 10),
        });
      }
      const [time = NaN] = await interleaved(3, [() => timeCommand(sandbox, lens('runs'))]);
      printRow(`runs, ${counted(runs, 'transcript')} of ${megabytes} MB`, time);
    });
  }
}
