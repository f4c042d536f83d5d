import { type Change, editOf, insert } from '../../claude/changes';
import { isSeenByGit } from '../../claude/git-ignore';
import type { Host } from '../../claude/host';
import { memoryOf } from '../../claude/memory';
import { portableRelative } from '../../claude/paths';
import { newlineOf } from '../../claude/syntax/lines';
import { nodeAt } from '../../claude/syntax/tree';
import { hasMemory } from '../conditions';
import { fileFix } from '../fixes';
import { exampleAgent, type Rule } from '../rule';
import { exampleWith } from './examples';

function appendLine(host: Host, file: string, line: string): Change {
  const source = host.read(file);
  if (!source) return { kind: 'create', file, text: `${line}\n` };
  const newline = newlineOf(source.text);
  const gap = /[^\n]$/.test(source.text) ? newline : '';
  return editOf(source, insert(source.text.length, gap + line + newline));
}

export const memoryNotIgnored: Rule = {
  code: 'memory-not-ignored',
  severity: 'warning',
  summary: '`local` memory is not ignored by git.',
  explanation: `\`memory: local\` is for notes that stay on one machine, but they lie in the project, under \`.claude/agent-memory-local\`. Unless git ignores that folder, they get committed. This is only noted until the agent has written some.

The fix adds the folder to \`.gitignore\`. It is unsafe because it changes or creates another file.`,
  examples: () => ({
    wrong: exampleAgent('memory: local'),
    right: exampleWith('memory: local', { '.gitignore': '.claude/agent-memory-local/\n' }),
  }),
  onlyIf: hasMemory,
  agent(agent, report) {
    const { host, session } = agent;
    const node = nodeAt(agent.fields, 'memory');
    if (!node) return;
    const { scope, folder } = memoryOf(agent) ?? {};
    if (scope !== 'local' || folder === undefined) return;
    if (!isSeenByGit(session, host.path.join(folder, 'MEMORY.md'))) return;
    const line = `${portableRelative(host, session.cwd, host.path.dirname(folder))}/`;
    const file = host.path.join(session.cwd, '.gitignore');
    report(
      node,
      `Git does not ignore \`${line}\`, so these notes can end up in a commit. Add the folder to \`.gitignore\`.`,
      {
        severity: host.list(folder).length > 0 ? 'warning' : 'information',
        fixes: () => fileFix('Add the folder to `.gitignore`', appendLine(host, file, line)),
      },
    );
  },
};
