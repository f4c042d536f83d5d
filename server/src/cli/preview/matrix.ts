// The comparison as Markdown for a team to commit. A line changes only when its agent's powers do.
import { projectRoot, type Workspace } from '../../claude/session';
import { startSession } from '../../claude/workspace/sessions';
import { markdownText } from '../../editing/markdown';
import { comparisonOf, type ComparisonRow, type Profile } from '../../editing/preview/comparison';
import { POWER_WORDS } from '../../editing/preview/powers';
import { realDisk } from '../../host/disk';
import { sharedDisk } from '../../host/shared-disk';
import { TrackingHost } from '../../host/tracking-host';
import { printable } from '../terminal';

const ABILITY_HEADINGS = [
  ...Object.values(POWER_WORDS).map(({ label }) => label),
  'MCP servers',
  'Model',
  'Permissions',
  'Context',
];

/** Coarse, so that rewording a prompt does not show as a change. */
const roughly = (tokens: number): string =>
  tokens < 1000 ? 'under 1k' : `${Math.round(tokens / 1000)}k`;

function abilityCells(
  { powers, mcpServers, model, permissionMode }: Profile,
  tokens: number,
): string[] {
  return [
    ...powers.map(({ level, answer }) => (level === 'direct' ? `**${answer}**` : answer)),
    markdownText(mcpServers.join(', ')),
    markdownText(model),
    permissionMode,
    roughly(tokens),
  ];
}

function cellsOf(
  { name, path, scope, remark, tokens }: ComparisonRow,
  profile?: Profile,
): string[] {
  return [
    markdownText(name) + (remark ? ` (${remark})` : ''),
    markdownText(path ?? scope),
    ...(profile ? abilityCells(profile, tokens) : ABILITY_HEADINGS.map(() => '')),
  ];
}

/** By code unit, which no locale changes. Built-in agents come last. */
function inOrder(rows: readonly ComparisonRow[]): ComparisonRow[] {
  const keyOf = ({ name, path }: ComparisonRow): string => `${Number(!path)}${name}\0${path ?? ''}`;
  return rows.toSorted((one, other) => (keyOf(one) < keyOf(other) ? -1 : 1));
}

/** The workspace without all that differs from one machine to the next. */
function asShared(workspace: Workspace): Workspace {
  const { platform, home } = workspace.host;
  const disk = sharedDisk(realDisk, projectRoot(startSession(workspace)));
  const host = new TrackingHost({ disk, platform, home, env: {} });
  return { ...workspace, host, isProjectOnly: true };
}

export function matrixMarkdown(workspace: Workspace): string {
  const { rows, profiles, legend } = comparisonOf(asShared(workspace));
  const headings = ['Agent', 'File', ...ABILITY_HEADINGS];
  const body = inOrder(rows).map((row) => cellsOf(row, profiles[row.profile ?? -1]));
  const lines = [headings, headings.map(() => '---'), ...body].map(
    (cells) => `| ${cells.join(' | ')} |`,
  );
  const source = 'Written by `subagent-lens list --matrix`.';
  return printable(['# Agents', '', source, '', ...lines, '', legend].join('\n'));
}
