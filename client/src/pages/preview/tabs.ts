import type { ModeView, RunMode } from '../../preview/messages';
import { button, element } from '../shared/dom';

/** The run modes as tabs, which the arrow keys, Home and End move between. */
export function modeTabs(
  views: Record<RunMode, ModeView>,
  current: RunMode,
  choose: (mode: RunMode) => void,
): HTMLElement {
  const modes = Object.keys(views) as RunMode[];
  const tabs = modes.map((mode) =>
    button(
      {
        id: `tab-${mode}`,
        role: 'tab',
        'aria-selected': mode === current,
        'aria-controls': 'mode',
        tabindex: mode === current ? 0 : -1,
        title: views[mode].about.text.replaceAll('`', ''),
      },
      () => choose(mode),
      views[mode].label,
      element('span', { class: 'count', title: 'Tools' }, String(views[mode].tools.count)),
    ),
  );
  const list = element('div', { role: 'tablist', 'aria-label': 'Run mode' }, ...tabs);
  list.addEventListener('keydown', (event) => {
    const index = modes.indexOf(current);
    const targets = {
      ArrowLeft: index - 1,
      ArrowRight: (index + 1) % modes.length,
      Home: 0,
      End: -1,
    };
    const mode = event.key in targets && modes.at(targets[event.key as keyof typeof targets]);
    if (!mode) return;
    event.preventDefault();
    choose(mode);
    document.getElementById(`tab-${mode}`)?.focus();
  });
  return list;
}
