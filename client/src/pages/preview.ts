// The page of "Show Resolved Tools".
import type { Preview, PreviewData, RunMode } from '../preview/messages';
import { modeContent } from './preview/sections';
import { modeTabs } from './preview/tabs';
import { type Child, element, prose } from './shared/dom';
import { draw, onData, send } from './shared/page';
import { colorDot, footer, link, linkTo, reason, viewpointPicker } from './shared/parts';

type Shown = NonNullable<PreviewData>;

let chosenMode: RunMode | undefined;
/** Stays on the page, faded, while half-typed frontmatter cannot be read. */
let lastReadable: Preview | undefined;

const isSameAgent = (one: Preview, other: Preview): boolean =>
  (one.file ?? one.name) === (other.file ?? other.name);

function header({ preview, folders, platforms }: Shown): HTMLElement {
  const { name, scope, color, file, path, description } = lastReadable ?? preview;
  return element(
    'header',
    { id: 'header' },
    element(
      'div',
      { class: 'title' },
      element('h1', {}, colorDot(color), name),
      element('span', { class: 'badge' }, scope),
    ),
    element('p', { class: 'description', title: description }, description),
    element(
      'div',
      { class: 'viewpoint' },
      file && link('Open the file', () => send({ kind: 'open', source: { file } }), path),
      viewpointPicker('folder', 'Started in', folders, preview.startFolder),
      viewpointPicker('platform', 'on', platforms, preview.platform),
    ),
  );
}

function body(shown: Shown): Child[] {
  const { modes, usualMode } = lastReadable ?? shown.preview;
  if (!modes) return [];
  const mode = chosenMode ?? usualMode;
  const choose = (next: RunMode): void => {
    chosenMode = next;
    render(shown);
  };
  const attributes = {
    id: 'mode',
    role: 'tabpanel',
    'aria-labelledby': `tab-${mode}`,
    inert: shown.preview.modes ? undefined : '',
  };
  return [
    modeTabs(modes, mode, choose),
    element('div', attributes, reason(modes[mode].about), ...modeContent(modes[mode])),
  ];
}

function render(shown: Shown): void {
  const { obstacle, modes, claudeCodeVersion } = shown.preview;
  const isStale = !modes && lastReadable !== undefined;
  draw(
    header(shown),
    obstacle &&
      element(
        'p',
        { id: 'obstacle', class: isStale ? 'notice passing' : 'notice', role: 'status' },
        linkTo(obstacle.source, ...prose(obstacle.text)),
      ),
    ...body(shown),
    footer(claudeCodeVersion),
  );
}

onData((data: PreviewData) => {
  if (!data) return draw(element('p', { class: 'quiet' }, 'This agent is no longer there.'));
  const { preview } = data;
  if (lastReadable && !isSameAgent(lastReadable, preview)) {
    [chosenMode, lastReadable] = [undefined, undefined];
    window.scrollTo(0, 0);
  }
  if (preview.modes) lastReadable = preview;
  render(data);
});
