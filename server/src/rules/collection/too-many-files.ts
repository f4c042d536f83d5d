import { filesOf } from '../../claude/agents/origins';
import { LIMITS } from '../../claude/limits';
import { nameSpanOf } from '../../claude/references/name';
import { shownPath } from '../../claude/shown-path';
import { grouped, quoted } from '../../claude/wording';
import { exampleAgent, type Rule } from '../rule';

const LIMIT = grouped(LIMITS.entriesPerAgentsFolder);

export const tooManyFiles: Rule = {
  code: 'too-many-files',
  severity: 'warning',
  summary: 'An agents folder holds more entries than Subagent Lens reads.',
  explanation: `Subagent Lens stops after ${LIMIT} files and folders in one agents folder, so it may miss agents that Claude Code loads. The usual cause is a link to a large tree. Move that out of the folder.

The finding is on the folder's first agent.`,
  examples() {
    const data = Array.from(
      { length: LIMITS.entriesPerAgentsFolder },
      (_, index) => [`.claude/agents/data/${index}.csv`, ''] as const,
    );
    const right = exampleAgent('');
    return { wrong: { '.claude/agents/reviewer.md': right, ...Object.fromEntries(data) }, right };
  },
  readsOthers: true,
  agentFile(agent, report) {
    const { origin } = agent;
    const { isCutShort, files } = filesOf(origin);
    if (!isCutShort || files[0] !== agent.file) return;
    const folder = quoted(shownPath(agent, origin.folder));
    report(
      nameSpanOf(agent),
      `${folder} holds over ${LIMIT} files and folders, and Subagent Lens read only that many. Move what is no agent out of it.`,
    );
  },
};
