// The page of "Compare Agents".
import type { ComparisonData, ComparisonRow } from '../preview/messages';
import { button, type Child, element, prose } from './shared/dom';
import { draw, onData, send } from './shared/page';
import { colorDot, footer, link, powerMark, viewpointPicker } from './shared/parts';

type Abilities = ComparisonData['comparison']['profiles'][number] & Pick<ComparisonRow, 'tokens'>;
type Row = ComparisonRow & { readonly abilities: Abilities | undefined };

interface Column {
  readonly label: string;
  readonly cell: (abilities: Abilities) => HTMLElement;
  /** Rows sort by it, lowest first. */
  readonly rank: (abilities: Abilities) => string | number;
}

const INHERIT = 'inherit';
const LEVELS = ['direct', 'indirect', 'unknown', 'none'];

let sortedBy: { readonly label: string; readonly direction: 1 | -1 } | undefined;

function powerColumn(label: string, index: number): Column {
  return {
    label,
    rank: ({ powers }) => LEVELS.indexOf(powers[index]?.level ?? ''),
    cell: ({ powers: { [index]: power } }) =>
      element(
        'td',
        { 'data-level': power?.level, title: power?.tools.join(', ') },
        powerMark(),
        element('span', { class: 'answer' }, power?.answer),
      ),
  };
}

function textColumn(label: string, textOf: (abilities: Abilities) => string): Column {
  const cell = (abilities: Abilities): HTMLElement => {
    const text = textOf(abilities);
    return element('td', { class: text === INHERIT ? 'quiet' : undefined }, text);
  };
  return { label, cell, rank: (abilities) => textOf(abilities) || '\uffff' };
}

function columnsOf(rows: readonly Row[]): Column[] {
  const able = rows.flatMap(({ abilities }) => abilities ?? []);
  const hasServers = able.some(({ mcpServers }) => mcpServers.length > 0);
  const hasModes = able.some(({ permissionMode }) => permissionMode !== INHERIT);
  return [
    ...(able[0]?.powers ?? []).map(({ label }, index) => powerColumn(label, index)),
    ...(hasServers ? [textColumn('MCP', ({ mcpServers }) => mcpServers.join(', '))] : []),
    textColumn('Model', ({ model }) => model),
    ...(hasModes ? [textColumn('Permissions', ({ permissionMode }) => permissionMode)] : []),
    {
      label: 'Context',
      rank: ({ tokens }) => -tokens,
      cell: ({ tokens }) => element('td', { class: 'size' }, tokens.toLocaleString('en')),
    },
  ];
}

function sorted(rows: readonly Row[], columns: readonly Column[]): Row[] {
  if (!sortedBy) return [...rows];
  const { label, direction } = sortedBy;
  const column = columns.find((each) => each.label === label);
  return rows.toSorted((one, other) => {
    if (!column) return direction * one.name.localeCompare(other.name);
    if (!one.abilities || !other.abilities)
      return Number(!one.abilities) - Number(!other.abilities);
    const [left, right] = [column.rank(one.abilities), column.rank(other.abilities)];
    return direction * (Number(left > right) - Number(left < right));
  });
}

function heading(label: string, data: ComparisonData): HTMLElement {
  const direction = sortedBy?.label === label ? sortedBy.direction : undefined;
  const sort = (): void => {
    sortedBy = direction === -1 ? undefined : { label, direction: direction ? -1 : 1 };
    render(data);
  };
  const order = direction && (direction > 0 ? 'ascending' : 'descending');
  return element(
    'th',
    { scope: 'col', 'aria-sort': order },
    button({ title: 'Sort' }, sort, label),
  );
}

function tableRow(row: Row, columns: readonly Column[], folder: string): HTMLElement {
  const { name, file, path, color, home, remark, abilities, obstacle } = row;
  const showPreview = (): void => send({ kind: 'preview', agent: { name, file }, folder });
  const cells: Child[] = abilities
    ? columns.map(({ cell }) => cell(abilities))
    : [element('td', { colspan: columns.length, class: 'quiet' }, ...prose(obstacle ?? ''))];
  return element(
    'tr',
    { id: `agent ${file ?? name}` },
    element(
      'th',
      { scope: 'row' },
      colorDot(color),
      link(path ?? name, showPreview, name),
      element('div', { class: 'home' }, remark ? `${home} · ${remark}` : home),
    ),
    ...cells,
  );
}

function render(data: ComparisonData): void {
  const { profiles, startFolder, legend, claudeCodeVersion } = data.comparison;
  const rows = data.comparison.rows.map((row): Row => {
    const profile = profiles[row.profile ?? -1];
    return { ...row, abilities: profile && { ...profile, tokens: row.tokens } };
  });
  const columns = columnsOf(rows);
  const labels = ['Agent', ...columns.map(({ label }) => label)];
  const body = sorted(rows, columns).map((row) => tableRow(row, columns, startFolder.value));
  const table = element(
    'table',
    { 'aria-label': 'Agents and their powers' },
    element('thead', {}, element('tr', {}, ...labels.map((label) => heading(label, data)))),
    element('tbody', {}, ...body),
  );
  const picker = viewpointPicker('folder', 'Started in', data.folders, startFolder);
  draw(
    element(
      'header',
      {},
      element('h1', {}, 'Compare Agents'),
      element('div', { class: 'viewpoint' }, picker),
    ),
    element('div', { class: 'scroller' }, table),
    footer(claudeCodeVersion, element('p', {}, legend)),
  );
}

onData(render);
