import type { Agent } from '../../claude/agents/agent';
import { encodingFaultOf } from '../../claude/frontmatter/encoding';
import { textOf } from '../../claude/syntax/lines';
import { fileFix } from '../fixes';
import { exampleAgent, type Report, type Rule } from '../rule';
import { firstLineOf, outcomeOf } from './outcome';

const NOT_UTF8 = '\uFFFD';

function reportGarbled({ source, frontmatter }: Agent, report: Report): void {
  const offset = textOf(source.text, frontmatter.yaml).indexOf(NOT_UTF8);
  if (offset < 0) return;
  const start = frontmatter.yaml.start + offset;
  report(
    { start, end: start + 1 },
    'The model gets a placeholder for this character, which was not saved as UTF-8. Type it again, and save the file as UTF-8.',
    { severity: 'warning' },
  );
}

export const wrongEncoding: Rule = {
  code: 'wrong-encoding',
  severity: 'error',
  summary: 'The file is saved in a way that editors show well, but Claude Code cannot read.',
  explanation: `Claude Code reads UTF-8, with LF or CRLF line endings. It finds no frontmatter in UTF-16, which \`>\` writes in Windows PowerShell, nor in lines that end in a bare carriage return. In an older encoding such as Windows-1252 the agent loads, but its accented letters are lost; that is a warning.

The fix saves a UTF-16 or carriage-return file again as UTF-8. A change of encoding is never safe.`,
  examples: () => ({
    wrong: exampleAgent('').replaceAll('\n', '\r'),
    right: exampleAgent(''),
  }),
  agentFile(agent, report) {
    const { host, source, fault, plugin } = agent;
    const kind = fault === 'encoding' || plugin ? encodingFaultOf(host, source.path) : undefined;
    if (!kind) {
      reportGarbled(agent, report);
      return;
    }
    const isBigEndian = /^\uFFFD*\0/.test(host.readSaved(source.path)?.text ?? '');
    const from = kind === 'bare-cr' ? 'utf-8' : isBigEndian ? 'utf-16be' : 'utf-16le';
    const [cause, title] =
      kind === 'utf-16'
        ? ['it is saved as UTF-16', 'Save it as UTF-8']
        : ['its lines end in a bare carriage return', 'Save it with LF line endings'];
    report(firstLineOf(agent), `${outcomeOf(agent)}, because ${cause}. ${title}.`, {
      isSoleCause: true,
      fixes: () => fileFix(title, { kind: 're-encode', file: source.path, from }),
    });
  },
};
