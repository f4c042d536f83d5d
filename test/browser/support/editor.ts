import { existsSync, readFileSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Locator, Page } from 'playwright-core';
import { vi } from 'vitest';
import { ROOT } from '../../../scripts/editor/checkout';
import { type Sandbox, writeFiles } from '../../../scripts/editor/sandbox';

export const THEMES = {
  light: { id: 'Light Modern', label: 'Light Modern', className: 'vs' },
  dark: { id: 'Dark Modern', label: 'Dark Modern', className: 'vs-dark' },
  'high-contrast': {
    id: 'Default High Contrast',
    label: 'Dark High Contrast',
    className: 'hc-black',
  },
};
export type Theme = keyof typeof THEMES;

/** For one step of an attempt that is repeated. */
const BRIEFLY = { timeout: 3000 };
const PATIENTLY = { timeout: 60_000 };

/** VS Code in a browser page, as a user drives it. */
export class Editor {
  constructor(
    readonly page: Page,
    /** Has the `project` and `home` folders. */
    readonly sandbox: Sandbox,
  ) {}

  /** The text editor in the active group. */
  get code() {
    return this.page.locator('.editor-group-container.active .editor-instance > .monaco-editor');
  }

  /** The labels in the open list of completions. */
  get suggestions() {
    return this.page.locator('.suggest-widget.visible .monaco-list-row .label-name');
  }

  get quickInput() {
    return this.page.locator('.quick-input-widget');
  }

  get dialog() {
    return this.page.locator('.monaco-dialog-box');
  }

  notification(text: string | RegExp) {
    return this.page.locator('.notification-toast').filter({ hasText: text });
  }

  /** The page inside the one open webview. */
  get webview() {
    return this.page.frameLocator('iframe.webview.ready').frameLocator('#active-frame');
  }

  /** The rows of the side bar's view with this title, or of the whole side bar. */
  treeRows(title?: string) {
    const sideBar = this.page.locator('.part.sidebar');
    const has = this.page.locator(`.pane-header[aria-label^="${title}" i]`);
    return (title ? sideBar.locator('.pane', { has }) : sideBar).getByRole('treeitem');
  }

  /** Opens the project, or a workspace file in it. */
  async load(theme: Theme, workspace?: string) {
    const query = workspace ? { workspace: this.pathOf(workspace) } : { folder: this.pathOf('') };
    await this.page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await this.page.goto(`/?${new URLSearchParams(query)}`);
    await this.page.locator('.explorer-folders-view').waitFor({ timeout: 90_000 });
    await this.waitForTheme(theme);
  }

  /** A path in the project, or in the home folder if it starts with `~/`. */
  pathOf(path: string) {
    const { home, project } = this.sandbox;
    return path.startsWith('~/') ? join(home, path.slice(2)) : join(project, path);
  }

  /** A file's text on the disk, if it is there. */
  saved(path: string) {
    const file = this.pathOf(path);
    return existsSync(file) ? readFileSync(file, 'utf8') : undefined;
  }

  /** Saves texts by path, as another program would. */
  write(files: Record<string, string>) {
    for (const [path, text] of Object.entries(files))
      writeFiles('/', { [this.pathOf(path)]: text });
  }

  remove(path: string) {
    rmSync(this.pathOf(path), { recursive: true });
  }

  async open(path: string) {
    const file = this.pathOf(path);
    // A command that is still ending may take the focus back.
    await this.inPalette(file, async () => {
      await this.pick(basename(file), BRIEFLY);
      await this.opened(path, BRIEFLY);
    });
  }

  /** Waits for a file that a command opens. Coming later, it would take the next step's focus. */
  async opened(path: string, options?: { timeout: number }) {
    const uri = encodeURI(this.pathOf(path));
    await this.code.and(this.page.locator(`.focused[data-uri$="${uri}"]`)).waitFor(options);
  }

  /** Presses a button of the open dialog. */
  async confirm(name: string) {
    await this.dialog.getByRole('button', { name, exact: true }).click();
  }

  readonly clipboard = () => this.page.evaluate(() => navigator.clipboard.readText());

  /** Runs a command by its title in the palette, such as `View: Close All Editors`. */
  async run(title: string) {
    await this.inPalette(`>${title}`, () => this.pick(title, BRIEFLY));
  }

  /** Puts the cursor at a place in the active file. Both numbers start at 1. */
  async goTo(line: number, column = 1) {
    await this.inPalette(`:${line}:${column}`, async () => {
      await this.quickInputBox.press('Enter', BRIEFLY);
      const position = this.page.locator('.statusbar').getByText(`Ln ${line}, Col ${column}`);
      await position.waitFor(BRIEFLY);
    });
  }

  /**
   * Clicks until it has its effect. A code lens that is being replaced loses a click, and a webview
   * reports its focus so late that it may take it back from the file that a link has opened.
   */
  async clickUntil(target: Locator, effect: Locator) {
    const attempt = async () => {
      await target.click(BRIEFLY);
      await effect.waitFor(BRIEFLY);
    };
    await vi.waitFor(attempt, PATIENTLY);
  }

  /** Applies a quick fix for the finding at a place in the active file. */
  async quickFix(line: number, column: number, title: string) {
    await this.code.locator('.squiggly-error, .squiggly-warning').first().waitFor();
    await this.goTo(line, column);
    await this.page.keyboard.press('Control+.');
    await this.page.locator('.action-widget .focused').getByText(title).waitFor();
    await this.page.keyboard.press('Enter');
  }

  /** Chooses the item with this label in the open quick pick, or ticks it in a multiple choice. */
  async pick(label: string, options?: { timeout: number }) {
    await this.quickPickItem(label).click(options);
    // Left where it is, the pointer would raise the tooltip of whatever lies under the list.
    await this.page.mouse.move(0, 0);
  }

  /** Fills in and accepts the open input. Give its `prompt` where one input follows another. */
  async answer(text: string, prompt?: string | RegExp) {
    if (prompt) await this.quickInput.getByText(prompt).first().waitFor();
    await this.quickInputBox.fill(text);
    await this.quickInputBox.press('Enter');
  }

  /** The lines of the active file that are on the screen. */
  async text() {
    // The editor reuses its line elements, so only their place tells their order.
    const lines = await this.code
      .locator('.view-lines > .view-line')
      .evaluateAll((elements) =>
        elements.toSorted((a, b) => a.offsetTop - b.offsetTop).map((line) => line.textContent),
      );
    return lines.join('\n').replaceAll('\u00a0', ' ');
  }

  async setTheme(theme: Theme) {
    await this.run('Preferences: Color Theme');
    await this.quickInput.getByPlaceholder('Select Color Theme').fill(THEMES[theme].label);
    await this.pick(THEMES[theme].label);
    await this.quickInput.waitFor({ state: 'hidden' });
    await this.waitForTheme(theme);
  }

  /** Saves the window, or a part of it, as out/screenshots/NAME.png. */
  async screenshot(name: string, part: Locator | Page = this.page) {
    const path = join(ROOT, 'out/screenshots', `${name}.png`);
    await part.screenshot({ path, animations: 'disabled' });
  }

  private get quickInputBox() {
    return this.quickInput.locator('.quick-input-box input');
  }

  private quickPickItem(label: string) {
    // A closed quick pick keeps its rows, and the next one fills them with other items.
    const labels = this.quickInput.locator('.monaco-list-row .label-name:visible');
    return labels.filter({ hasText: new RegExp(`^\\s*${escapeRegExp(label)}$`) }).first();
  }

  /**
   * Types in the palette and chooses, until that succeeds: a file that opens meanwhile closes the
   * palette, and its list does not refresh when an extension adds a command.
   */
  private async inPalette(query: string, choose: () => Promise<void>) {
    const attempt = async () => {
      // Keys pressed in a webview may not reach the workbench, but a click always does.
      await this.page.keyboard.press('Escape');
      await this.page.locator('.command-center-center').click(BRIEFLY);
      await this.quickInputBox.fill(query, BRIEFLY);
      await choose();
    };
    await vi.waitFor(attempt, PATIENTLY);
  }

  private async waitForTheme(theme: Theme) {
    // Until the theme has loaded, a stand-in has the first class but not the second.
    const { className } = THEMES[theme];
    await this.page.locator(`.monaco-workbench.${className}[class*="theme-defaults"]`).waitFor();
  }
}

const escapeRegExp = (text: string) => text.replace(/[^\w\s]/g, '\\$&');
