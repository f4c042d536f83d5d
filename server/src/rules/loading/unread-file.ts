// Files that Claude Code does not get as far as parsing.
import { LOAD_FAULTS } from '../../claude/agents/load-fault';
import { CLAUDE_LIMITS } from '../../claude/facts/version';
import { LIMITS } from '../../claude/limits';
import { MARKDOWN_NAME } from '../../claude/paths';
import { grouped, quoted } from '../../claude/wording';
import { mayBeMisread } from '../conditions';
import { fileFix } from '../fixes';
import { exampleAgent, type Rule } from '../rule';
import { firstLineOf, SKIPS } from './outcome';

export const wrongExtension: Rule = {
  code: 'wrong-extension',
  severity: 'error',
  summary: "The file's name does not end in a lowercase `.md`.",
  explanation: `Claude Code looks only at \`.md\` files, so it never sees \`.markdown\`, \`.MD\`, or the \`.md.txt\` that Notepad makes.

The fix renames the file. It is unsafe because the name may be how you switched the agent off.`,
  examples: () => ({
    wrong: { '.claude/agents/reviewer.markdown': exampleAgent('') },
    right: exampleAgent(''),
  }),
  onlyIf: mayBeMisread,
  agentFile(agent, report) {
    if (agent.fault !== 'extension') return;
    const { host, source } = agent;
    const to = source.path.replace(MARKDOWN_NAME, '.md');
    const title = `Rename it to ${quoted(host.path.basename(to))}`;
    report(
      firstLineOf(agent),
      `Claude Code skips this file, because ${LOAD_FAULTS.extension}. ${title}.`,
      {
        isSoleCause: true,
        fixes: () => {
          const isTaken = host
            .list(host.path.dirname(to))
            .some(({ name }) => name === host.path.basename(to));
          return isTaken ? [] : fileFix(title, { kind: 'move', file: source.path, to });
        },
      },
    );
  },
};

export const unreadableFile: Rule = {
  code: 'unreadable-file',
  severity: 'error',
  summary: 'The file cannot be read, or is past a limit of Subagent Lens.',
  explanation: `Subagent Lens checks nothing in a file that it may not read, that is too large, or whose frontmatter has over ${grouped(LIMITS.frontmatterCharacters)} characters, over ${LIMITS.nesting} levels, or aliases that stand for over ${grouped(LIMITS.aliasedValues)} values. The message names the limit. All are far above real use.`,
  examples: () => ({
    wrong: exampleAgent(
      `notes: ${'['.repeat(LIMITS.nesting + 1)}${']'.repeat(LIMITS.nesting + 1)}`,
    ),
    right: exampleAgent('notes: [short]'),
  }),
  onlyIf: mayBeMisread,
  agentFile(agent, report) {
    const { refusal } = agent.frontmatter;
    if (refusal === undefined) return;
    report(firstLineOf(agent), `This file cannot be checked, because ${refusal}.`, {
      isSoleCause: true,
    });
  },
};

export const oversizedFile: Rule = {
  code: 'oversized-file',
  severity: 'error',
  summary: 'The file is larger than Claude Code reads.',
  explanation: `Claude Code skips an agent file of over ${grouped(CLAUDE_LIMITS.agentFileBytes)} bytes. Keep reference material in a skill, or in files that the prompt tells the agent to read.`,
  examples: () => ({
    wrong: exampleAgent('') + 'More.\n'.repeat(CLAUDE_LIMITS.agentFileBytes / 5),
    right: exampleAgent(''),
  }),
  onlyIf: mayBeMisread,
  agentFile(agent, report) {
    if (agent.fault !== 'size') return;
    report(
      firstLineOf(agent),
      `${SKIPS}, because ${LOAD_FAULTS.size}. Move reference material to other files.`,
      { isSoleCause: true },
    );
  },
};
