import type { Result } from '../../../server/src/protocol';

export type Group = Result<'agentTree'>[number];
export type AgentRow = Exclude<Group['children'][number], Group>;
export type PartRow = AgentRow['parts'][number];

export function agentRowsIn(rows: readonly (Group | AgentRow)[]): AgentRow[] {
  return rows.flatMap((row) => (row.kind === 'group' ? agentRowsIn(row.children) : row));
}
