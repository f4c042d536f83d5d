import colors from 'picocolors';
import type { RunMode } from '../../claude/agents/run-mode';
import type { ContextItem, ContextView } from '../../editing/preview/context';
import type { HookItem } from '../../editing/preview/hooks';
import type { Fact } from '../../editing/preview/note';
import type { ModeView, Preview } from '../../editing/preview/preview';
import type { ToolGroup, ToolsView } from '../../editing/preview/tools';
import { noteText, plain, table, wrapped } from './layout';

const NONE = ['  None.'];

const MARKS: Record<ToolGroup['status'], string> = {
  granted: colors.green('+'),
  removed: colors.red('-'),
  conditional: colors.yellow('?'),
};

const section = (title: string, lines: readonly string[]): string[] => [
  '',
  colors.bold(title),
  ...(lines.length > 0 ? lines : NONE),
];

const remark = (text: string): string => wrapped('  ', colors.dim(plain(text)));

function groupLines({ status, reason, tools }: ToolGroup, indent = '  '): string[] {
  return [
    wrapped(`${indent}${MARKS[status]} `, tools.map(({ name }) => plain(name)).join(', ')),
    wrapped(`${indent}  `, noteText(reason)),
  ];
}

function toolSections(tools: ToolsView, isFull: boolean): string[] {
  const { granted, withheld, stages, differences } = tools;
  const headings = table(stages.map(({ label, effect }) => [label, effect]));
  const way = stages.flatMap(({ groups }, index) => {
    const heading = headings[index] ?? '';
    if (groups.length === 0) return [colors.dim(heading)];
    return [heading, ...(isFull ? groups.flatMap((group) => groupLines(group, '    ')) : [])];
  });
  const lines = (groups: readonly ToolGroup[]): string[] =>
    groups.flatMap((each) => groupLines(each));
  return [
    ...section('Tools', lines(granted)),
    ...differences.map(remark),
    ...(withheld.length > 0 ? section('Listed, but not granted', lines(withheld)) : []),
    ...section(isFull ? 'Step by step' : 'Step by step (--all names each tool)', way),
  ];
}

function factLines(facts: Record<string, Fact>): string[] {
  return table(
    Object.values(facts).flatMap(({ label, value, reasons }) =>
      reasons.map((note, index) => [...(index ? ['', ''] : [label, plain(value)]), noteText(note)]),
    ),
  );
}

function contextRows({ size, depth, label, reason }: ContextItem, width: number): string[][] {
  const indent = '  '.repeat(depth);
  const row = [size.padStart(width), `${indent}${plain(label)}`];
  return reason ? [row, ['', colors.dim(`${indent}  ${plain(reason.text)}`)]] : [row];
}

function contextLines({ summary, items, remarks }: ContextView): string[] {
  const width = items.reduce((widest, { size }) => Math.max(widest, size.length), 0);
  const rows = items.flatMap((item) => contextRows(item, width));
  return [wrapped('  ', summary), ...table(rows), ...remarks.map(remark)];
}

function hookLines({ event, matcher, action, origin, canRun, verdict }: HookItem): string[] {
  const mark = canRun ? MARKS.granted : MARKS.removed;
  const trigger = plain(matcher ? `${event} on ${matcher}` : event);
  return [
    wrapped(`  ${mark} `, `${trigger}: ${plain(action)}`),
    wrapped('    ', `${plain(verdict)} ${noteText(origin)}`),
  ];
}

function modeLines(view: ModeView, isFull: boolean): string[] {
  return [
    '',
    wrapped('', noteText(view.about)),
    wrapped('', colors.bold(view.summary)),
    ...toolSections(view.tools, isFull),
    ...section('How it runs', factLines(view.running)),
    ...section('Start context', contextLines(view.context)),
    ...section('Hooks', view.hooks.flatMap(hookLines)),
    ...section('Delegation', factLines(view.delegation)),
  ];
}

export function previewText(preview: Preview, mode: RunMode, isFull: boolean): string {
  const { name, scope, path, description, obstacle, modes, startFolder, platform } = preview;
  const where = `Started in ${plain(startFolder.label)} on ${platform.label}.`;
  return [
    `${colors.bold(plain(name))}  ${colors.dim(path ? `${scope}, ${plain(path)}` : scope)}`,
    ...(description ? [wrapped('', plain(description))] : []),
    ...(obstacle ? ['', wrapped('', colors.yellow(noteText(obstacle)))] : []),
    ...(modes ? modeLines(modes[mode], isFull) : []),
    '',
    colors.dim(`${where} Checked against Claude Code ${preview.claudeCodeVersion}.`),
  ].join('\n');
}
