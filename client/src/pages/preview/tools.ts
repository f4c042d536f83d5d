import type { ModeView } from '../../preview/messages';
import { type Child, element, prose } from '../shared/dom';
import { linkTo, reason } from '../shared/parts';

type Tools = ModeView['tools'];
type Group = Tools['granted'][number];

function group({ status, reason: note, tools }: Group): HTMLElement {
  // One link for the group is enough where one line decided it all.
  const places = new Set(tools.map(({ source }) => JSON.stringify(source)));
  const chips = tools.map(({ name, summary, source }) =>
    element(
      'li',
      { class: 'chip', title: summary },
      linkTo(places.size > 1 ? source : undefined, name),
    ),
  );
  return element(
    'div',
    { class: 'group', 'data-status': status },
    element('ul', { class: 'chips' }, ...chips),
    reason(note),
  );
}

function stage({ step, label, effect, groups }: Tools['stages'][number]): HTMLElement {
  const heading = [
    element('span', { class: 'stage-name' }, ...prose(label)),
    element('span', { class: 'effect' }, effect),
  ];
  if (groups.length === 0) return element('li', { class: 'idle' }, element('div', {}, ...heading));
  const summary = element('summary', { id: `stage-${step}` }, ...heading);
  return element(
    'li',
    {},
    element('details', { id: `step-${step}` }, summary, ...groups.map(group)),
  );
}

export function toolsContent({ granted, withheld, stages, differences }: Tools): Child[] {
  return [
    granted.length > 0
      ? element('div', { id: 'granted' }, ...granted.map(group))
      : element('p', { class: 'quiet' }, 'None.'),
    withheld.length > 0 &&
      element(
        'div',
        { id: 'withheld' },
        element('h3', {}, 'Listed, but not granted'),
        ...withheld.map(group),
      ),
    ...differences.map((text) => element('p', { class: 'quiet' }, ...prose(text))),
    element('h3', {}, 'Step by step'),
    element('ol', { class: 'stages' }, ...stages.map(stage)),
  ];
}
