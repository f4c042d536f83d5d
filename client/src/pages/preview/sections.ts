import type { ModeView } from '../../preview/messages';
import { button, type Child, element, prose } from '../shared/dom';
import { send } from '../shared/page';
import { linkTo, powerMark, reason } from '../shared/parts';
import { toolsContent } from './tools';

type Fact = ModeView['running']['model'];
type Context = ModeView['context'];

const section = (id: string, title: string, ...children: Child[]): HTMLElement =>
  element('section', { id, 'aria-label': title }, element('h2', {}, title), ...children);

function powerTile({ label, level, answer, tools }: ModeView['powers'][number]): HTMLElement {
  return element(
    'li',
    { 'data-level': level, title: tools.join(', ') },
    element('b', {}, powerMark(), label),
    element('span', { class: 'answer' }, answer),
  );
}

function facts(all: Record<string, Fact>): HTMLElement {
  const rows = Object.values(all).map(({ label, value, reasons }) =>
    element(
      'div',
      {},
      element('dt', {}, label),
      element('dd', { class: 'value' }, value),
      element('dd', {}, ...reasons.map(reason)),
    ),
  );
  return element('dl', { class: 'facts' }, ...rows);
}

function contextRow(item: Context['items'][number], total: number): HTMLElement {
  const { label, source, tokens, size, depth, isLoaded } = item;
  const isNested = isLoaded && depth > 0;
  const name = element('span', { class: 'name' }, isNested && '↳ ', linkTo(source, label));
  name.style.paddingLeft = `${isNested ? depth - 1 : 0}em`;
  const bar = element('span', { class: 'bar', 'aria-hidden': true });
  bar.style.width = `${(20 * (tokens ?? 0)) / total}%`;
  return element(
    'li',
    {},
    name,
    Boolean(tokens) && bar,
    isLoaded && element('span', { class: 'size' }, size),
    item.reason && reason(item.reason),
  );
}

function contextContent({ summary, items, tokens, remarks }: Context): Child[] {
  const rows = (isLoaded: boolean): HTMLElement[] =>
    items.filter((item) => item.isLoaded === isLoaded).map((item) => contextRow(item, tokens));
  const leftOut = rows(false);
  return [
    element('p', {}, summary),
    element('ul', { class: 'context' }, ...rows(true)),
    element('p', { class: 'quiet' }, remarks.join(' ')),
    leftOut.length > 0 && element('h3', {}, 'Not loaded'),
    leftOut.length > 0 && element('ul', { class: 'context' }, ...leftOut),
  ];
}

function hookCard(hook: ModeView['hooks'][number]): HTMLElement {
  const { event, matcher, action, origin, canRun, verdict, isGuard } = hook;
  return element(
    'div',
    { class: 'hook', 'data-runs': canRun },
    element(
      'div',
      { class: 'hook-head' },
      element(
        'span',
        {},
        element('b', {}, event),
        matcher && ' on ',
        matcher && element('code', {}, matcher),
      ),
      isGuard && button({ class: 'action' }, () => send({ kind: 'tryHook', matcher }), 'Try Hook…'),
    ),
    element('div', { class: 'command' }, action),
    element('div', { class: 'verdict' }, ...prose(verdict)),
    reason(origin),
  );
}

export function modeContent(view: ModeView): Child[] {
  const { summary, launches, powers, tools, running, context, hooks, delegation } = view;
  const noHooks = element('p', { class: 'quiet' }, 'None.');
  return [
    element('p', { id: 'summary', class: launches ? undefined : 'notice' }, summary),
    element('ul', { class: 'powers', 'aria-label': 'Powers' }, ...powers.map(powerTile)),
    section('tools', 'Tools', ...toolsContent(tools)),
    section('running', 'How it runs', facts(running)),
    section('context', 'Start context', ...contextContent(context)),
    section('hooks', 'Hooks', ...(hooks.length > 0 ? hooks.map(hookCard) : [noHooks])),
    section('delegation', 'Delegation', facts(delegation)),
  ];
}
