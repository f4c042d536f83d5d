import type { Note, Source, Viewpoint } from '../../preview/messages';
import { type Child, element, prose } from './dom';
import { send } from './page';

/** Unlike a button, an anchor wraps with the sentence that it stands in. */
export function link(title: string, onClick: () => void, ...children: Child[]): HTMLElement {
  const node = element('a', { href: '#', title }, ...children);
  node.addEventListener('click', (event) => {
    event.preventDefault();
    // VS Code would otherwise scroll to the top, for the `#`.
    event.stopPropagation();
    onClick();
  });
  return node;
}

/** A link to the place, or plain content where there is none. */
export function linkTo(source: Source | undefined, ...children: Child[]): HTMLElement {
  return source
    ? link(source.label, () => send({ kind: 'open', source }), ...children)
    : element('span', {}, ...children);
}

export const reason = ({ text, source }: Note): HTMLElement =>
  element('div', { class: 'reason' }, linkTo(source, ...prose(text)));

export const colorDot = (color: string | null): HTMLElement =>
  element('span', { class: 'dot', 'data-color': color ?? undefined, 'aria-hidden': true });

/** A circle that is full, half full, dashed or empty, by the `data-level` around it. */
export const powerMark = (): HTMLElement => element('span', { class: 'mark', 'aria-hidden': true });

/** Chooses a start folder or a platform. With one option it only names it. */
export function viewpointPicker(
  key: keyof Viewpoint,
  label: string,
  options: readonly { value: string; label: string }[],
  current: { value: string; label: string },
): HTMLElement {
  if (options.length < 2) {
    return element('span', { title: current.value }, `${label} `, element('b', {}, current.label));
  }
  const items = options.map(({ value, label: text }) => element('option', { value }, text));
  const select = element('select', { id: key }, ...items);
  select.value = current.value;
  select.addEventListener('change', () =>
    send({ kind: 'view', viewpoint: { [key]: select.value } }),
  );
  return element('label', {}, `${label} `, select);
}

export const footer = (version: string, ...children: Child[]): HTMLElement =>
  element('footer', {}, ...children, element('span', {}, `Checked against Claude Code ${version}`));
