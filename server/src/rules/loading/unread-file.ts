// Files that Claude Code does not get as far as parsing.
import type { Agent } from '../../claude/agents/agent';
import type { Change } from '../../claude/changes';
import { encodingFaultOf } from '../../claude/frontmatter/encoding';
import { LIMITS } from '../../claude/limits';
import { MARKDOWN_NAME, portableRelative } from '../../claude/paths';
import { manifestPath } from '../../claude/plugins/plugins';
import { readJsonObject } from '../../claude/syntax/json';
import { setJsonValue } from '../../claude/syntax/json-edits';
import { textOf } from '../../claude/syntax/lines';
import { grouped, quoted } from '../../claude/wording';
import { exampleAgent, type Fix, type Report, type Rule } from '../rule';
import { firstLineOf, outcomeOf } from './outcome';

const fileFix = (title: string, change: Change | undefined): Fix[] =>
  change ? [{ title, isSafe: false, changes: [change] }] : [];

export const wrongExtension: Rule = {
  code: 'wrong-extension',
  severity: 'error',
  summary: "The file's name does not end in a lowercase `.md`.",
  explanation: `Claude Code looks only at \`.md\` files, so it never sees \`.markdown\`, \`.MD\`, or the \`.md.txt\` that Notepad makes.

The fix renames the file. It is unsafe because the name may be how you switched the agent off.`,
  wrong: { '.claude/agents/reviewer.markdown': exampleAgent('') },
  right: exampleAgent(''),
  agentFile(agent, report) {
    if (agent.fault !== 'extension') return;
    const { host, source } = agent;
    const to = source.path.replace(MARKDOWN_NAME, '.md');
    const title = `Rename it to ${quoted(host.path.basename(to))}`;
    report(
      firstLineOf(agent),
      `Claude Code skips this file, because its name does not end in a lowercase \`.md\`. ${title}.`,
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

function listInManifest({ host, plugin, source }: Agent): Change | undefined {
  if (!plugin) return undefined;
  const manifest = manifestPath(host, plugin.root);
  const { agents } = readJsonObject(host, manifest);
  const path = `./${portableRelative(host, plugin.root, source.path)}`;
  if (Array.isArray(agents)) return setJsonValue(host, manifest, ['agents', -1], path);
  return typeof agents === 'string'
    ? setJsonValue(host, manifest, ['agents'], [agents, path])
    : undefined;
}

const examplePlugin = (...agents: string[]): Record<string, string> => ({
  '.claude-plugin/plugin.json': JSON.stringify({ name: 'kit', agents }),
  'agents/planner.md': exampleAgent('', 'planner'),
  'agents/reviewer.md': exampleAgent(''),
});

export const unlistedAgent: Rule = {
  code: 'unlisted-agent',
  severity: 'error',
  summary: "The plugin's manifest lists its agents, and leaves this one out.",
  explanation: `The \`agents\` key of \`plugin.json\` replaces the search of the \`agents/\` folder, so a file that it does not name is not loaded.

The fix adds the file to the list. It is unsafe because it may have been left out on purpose.`,
  wrong: examplePlugin('./agents/planner.md'),
  right: examplePlugin('./agents/planner.md', './agents/reviewer.md'),
  agentFile(agent, report) {
    if (agent.fault !== 'unlisted') return;
    report(
      firstLineOf(agent),
      "Claude Code skips this agent, because `agents` in the plugin's manifest leaves it out. List it there, or remove that key to load the whole folder.",
      {
        isSoleCause: true,
        fixes: () => fileFix('List it in `plugin.json`', listInManifest(agent)),
      },
    );
  },
};

export const unreadableFile: Rule = {
  code: 'unreadable-file',
  severity: 'error',
  summary: 'The file cannot be read, or is past a limit of Subagent Lens.',
  explanation: `Subagent Lens checks nothing in a file that it may not read, that is too large, or whose frontmatter has over ${grouped(LIMITS.frontmatterCharacters)} characters, over ${LIMITS.nesting} levels, or aliases that stand for over ${grouped(LIMITS.aliasedValues)} values. The message names the limit. All are far above real use.`,
  wrong: exampleAgent(`notes: ${'['.repeat(LIMITS.nesting + 1)}${']'.repeat(LIMITS.nesting + 1)}`),
  right: exampleAgent('notes: [short]'),
  agentFile(agent, report) {
    const { refusal } = agent.frontmatter;
    if (refusal === undefined) return;
    report(firstLineOf(agent), `This file cannot be checked, because ${refusal}.`, {
      isSoleCause: true,
    });
  },
};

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
  wrong: exampleAgent('').replaceAll('\n', '\r'),
  right: exampleAgent(''),
  agentFile(agent, report) {
    const { host, source, fault, plugin } = agent;
    const kind = fault === 'encoding' || plugin ? encodingFaultOf(host, source.path) : undefined;
    if (!kind) return reportGarbled(agent, report);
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
