// What both pages do: take data from their panel, draw it, and keep the reader's place.
import type { PageMessage } from '../../preview/messages';
import { type Child, element } from './dom';

declare function acquireVsCodeApi(): { postMessage(message: PageMessage): void };

const panel = acquireVsCodeApi();

export const send = (message: PageMessage): void => panel.postMessage(message);

/** Each control under a name that outlasts a redraw: its id, or its section and its text. */
function controlsByName(): Map<string, HTMLElement> {
  const controls = new Map<string, HTMLElement>();
  for (const control of document.querySelectorAll<HTMLElement>('a, button, select, summary')) {
    const name = control.id || `${control.closest('[id]')?.id ?? ''} ${control.textContent}`;
    let repeat = 0;
    while (controls.has(`${name} ${repeat}`)) repeat++;
    controls.set(`${name} ${repeat}`, control);
  }
  return controls;
}

/** Replaces the page's content. The scroll position, the focus and what is unfolded stay. */
export function draw(...children: Child[]): void {
  const { scrollX, scrollY } = window;
  const focused = [...controlsByName()].find(([, each]) => each === document.activeElement)?.[0];
  const unfolded = [...document.querySelectorAll('details[open]')].map(({ id }) => id);
  const { scrollLeft = 0, scrollTop = 0 } = document.querySelector('.scroller') ?? {};

  document.body.replaceChildren(element('main', {}, ...children));

  for (const id of unfolded) document.getElementById(id)?.setAttribute('open', '');
  document.querySelector('.scroller')?.scrollTo(scrollLeft, scrollTop);
  // Focusing in a page that the user has left would take the keyboard from the editor.
  if (focused && document.hasFocus()) controlsByName().get(focused)?.focus({ preventScroll: true });
  window.scrollTo(scrollX, scrollY);
}

/** Calls back whenever the panel sends data that differs from the last. */
export function onData(receive: (data: never) => void): void {
  let last: string | undefined;
  window.addEventListener('message', ({ data: { data } }: MessageEvent<{ data: never }>) => {
    const json = JSON.stringify(data);
    if (json !== last) receive(data);
    last = json;
  });
  send({ kind: 'ready' });
}
