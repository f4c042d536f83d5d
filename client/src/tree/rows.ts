import { isDeepStrictEqual } from 'node:util';
import type { AgentRef, Result } from '../../../server/src/protocol';

export type Group = Result<'agentTree'>[number];
export type Row = Group['children'][number];
export type AgentRow = Exclude<Row, Group>;
export type PartRow = AgentRow['parts'][number];

export const agentId = ({ uri, builtIn }: AgentRef): string => builtIn ?? uri;

const idsOf = (rows: readonly Row[]): string[] =>
  rows.map((row) => (row.kind === 'group' ? row.id : agentId(row.ref)));

export function agentRowsIn(rows: readonly Row[]): AgentRow[] {
  return rows.flatMap((row) => (row.kind === 'group' ? agentRowsIn(row.children) : row));
}

function updateRow(row: Row, fresh: Row): Row[] {
  if (row.kind === 'group' && fresh.kind === 'group' && row.count === fresh.count) {
    const changed = row.label === fresh.label && updateRows(row.children, fresh.children);
    if (changed) return changed;
  }
  return isDeepStrictEqual(row, fresh) ? [] : [Object.assign(row, fresh)];
}

/**
 * Brings rows up to date in place, and gives those that changed. If rows have come, gone or moved,
 * it gives nothing, and their parent has to take the fresh ones.
 */
export function updateRows(rows: readonly Row[], fresh: readonly Row[]): Row[] | undefined {
  if (!isDeepStrictEqual(idsOf(rows), idsOf(fresh))) return undefined;
  return rows.flatMap((row, index) => updateRow(row, fresh[index] ?? row));
}
