import colors from 'picocolors';
import type { Scope } from '../../claude/agents/origins';
import type { ComparisonRow, Profile, Table } from '../../editing/preview/comparison';
import { plain, table } from './layout';

const HEADINGS: Record<Scope, string> = {
  managed: 'Managed',
  project: 'Project',
  personal: 'Personal',
  plugin: 'Plugins',
  'built-in': 'Built-in',
};

function powersText({ powers, mcpServers }: Profile): string {
  const words = [
    ...powers.filter(({ level }) => level === 'direct').map(({ capability }) => capability),
    ...mcpServers.map((server) => `mcp:${plain(server)}`),
  ];
  return words.length > 0 ? words.join(', ') : colors.dim('none');
}

function cellsOf({ name, path, remark, obstacle }: ComparisonRow, profile?: Profile): string[] {
  if (!profile) {
    const where = path ? `${plain(path)}. ` : '';
    const why = `${colors.yellow(`${remark ?? ''}:`)} ${where}${plain(obstacle ?? '')}`;
    return [colors.dim(plain(name)), why];
  }
  const note = remark ? ` ${colors.yellow(`(${remark})`)}` : '';
  return [plain(name), plain(profile.model), powersText(profile) + note];
}

/** A line for each agent, under the heading of its scope. */
export function listText({ rows, profiles }: Table): string {
  const lines = table(rows.map((row) => cellsOf(row, profiles[row.profile ?? -1])));
  return Object.entries(HEADINGS)
    .flatMap(([scope, heading]) => {
      const own = lines.filter((_, index) => rows[index]?.scope === scope);
      return own.length > 0 ? [colors.bold(heading), ...own].join('\n') : [];
    })
    .join('\n\n');
}
