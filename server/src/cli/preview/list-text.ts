import colors from 'picocolors';
import type { Scope } from '../../claude/agents/origins';
import type { Abilities, ComparisonRow } from '../../editing/preview/comparison';
import { plain, table } from './layout';

const HEADINGS: Record<Scope, string> = {
  managed: 'Managed',
  project: 'Project',
  personal: 'Personal',
  plugin: 'Plugins',
  'built-in': 'Built-in',
};

function powersText({ powers, mcpServers }: Abilities): string {
  const words = [
    ...powers.filter(({ level }) => level === 'direct').map(({ capability }) => capability),
    ...mcpServers.map((server) => `mcp:${plain(server)}`),
  ];
  return words.length > 0 ? words.join(', ') : colors.dim('none');
}

function cellsOf({ name, path, remark, abilities, obstacle }: ComparisonRow): string[] {
  if (!abilities) {
    const where = path ? `${plain(path)}. ` : '';
    const why = `${colors.yellow(`${remark ?? ''}:`)} ${where}${plain(obstacle?.text ?? '')}`;
    return [colors.dim(plain(name)), why];
  }
  const note = remark ? ` ${colors.yellow(`(${remark})`)}` : '';
  return [plain(name), plain(abilities.model), powersText(abilities) + note];
}

/** A line for each agent, under the heading of its scope. */
export function listText(rows: readonly ComparisonRow[]): string {
  const lines = table(rows.map(cellsOf));
  return Object.entries(HEADINGS)
    .flatMap(([scope, heading]) => {
      const own = lines.filter((_, index) => rows[index]?.scope === scope);
      return own.length > 0 ? [colors.bold(heading), ...own].join('\n') : [];
    })
    .join('\n\n');
}
