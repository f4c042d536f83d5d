import type { Editor } from './editor';

/** The tree of agents, as a user drives it. */
export class Tree {
  constructor(private readonly editor: Editor) {}

  get tab() {
    return this.editor.page.locator('.activitybar').getByRole('tab', { name: /^Subagent Lens/ });
  }

  async show() {
    if ((await this.tab.getAttribute('aria-selected')) !== 'true') await this.tab.click();
  }

  /** The rows with this label. */
  row(label: string) {
    const has = this.editor.page.locator('.label-name').getByText(label, { exact: true });
    return this.editor.treeRows().filter({ has });
  }

  /** The text beside a row's label, or undefined while there is no such row. */
  async caption(label: string) {
    return (await this.row(label).locator('.label-description').allTextContents())[0];
  }

  labels() {
    return this.editor.treeRows().locator('.label-name').allTextContents();
  }

  async expand(label: string) {
    const row = this.row(label).first();
    if ((await row.getAttribute('aria-expanded')) === 'false') {
      await row.locator('.monaco-tl-twistie').click();
    }
  }

  /** Chooses from a row's context menu. */
  async choose(label: string, title: string) {
    const { page } = this.editor;
    await this.row(label).first().locator('.label-name').click({ button: 'right' });
    // A menu ignores the mouse for its first moments, but not the keyboard.
    await page.getByRole('menuitem', { name: title, exact: true }).hover();
    await page.keyboard.press('Enter');
  }
}
