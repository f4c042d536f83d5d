import { test } from 'vitest';
import { launchBrowser, signIn } from '../../../scripts/editor/browser';
import { installPackagedExtension, startCodeServer } from '../../../scripts/editor/code-server';
import { Sandbox, writeFiles, type Settings } from '../../../scripts/editor/sandbox';
import { Editor, THEMES, type Theme } from './editor';

export interface EditorOptions {
  /** Starts from a copy of examples/, and not from an empty project. */
  examples?: boolean;
  /** Text by path, in the project and in the home folder. */
  files?: Record<string, string>;
  homeFiles?: Record<string, string>;
  /** One of `files`, a `.code-workspace` to open in place of the project's folder. */
  workspace?: string;
  theme?: Theme;
  settings?: Settings;
  /** The script that runs in place of Claude Code. */
  claude?: string;
}

const STEADY_EDITOR = {
  'editor.cursorBlinking': 'solid',
  'editor.minimap.enabled': false,
  'window.dialogStyle': 'custom',
  'workbench.reduceMotion': 'on',
  'workbench.tips.enabled': false,
};

function prepareSandbox(options: EditorOptions) {
  const { examples = false, files = {}, homeFiles = {}, theme = 'dark', settings } = options;
  const sandbox = new Sandbox({
    ...STEADY_EDITOR,
    'workbench.colorTheme': THEMES[theme].id,
    ...settings,
  });
  sandbox.createProject({ examples });
  writeFiles(sandbox.project, files);
  writeFiles(sandbox.home, homeFiles);
  sandbox.standInForClaude(options.claude ?? '#!/bin/sh\nexit 1\n');
  installPackagedExtension(sandbox);
  return sandbox;
}

async function withEditor(options: EditorOptions, use: (editor: Editor) => Promise<void>) {
  const sandbox = prepareSandbox(options);
  const server = await startCodeServer(sandbox);
  const browser = await launchBrowser();
  try {
    const editor = new Editor(await signIn(browser, server), sandbox);
    await editor.load(options.theme ?? 'dark', options.workspace);
    await use(editor);
  } finally {
    await browser.close();
    server.stop();
    sandbox.remove();
  }
}

/**
 * Gives a `test` function whose tests share one VS Code, with the packaged extension installed.
 * It starts with the first test that asks for `editor`. A test that fails leaves a screenshot.
 */
export function editorTest(options: EditorOptions = {}) {
  return test.extend<{ sharedEditor: Editor; editor: Editor }>({
    // eslint-disable-next-line no-empty-pattern -- vitest reads a fixture's needs from the pattern
    sharedEditor: [({}, use) => withEditor(options, use), { scope: 'file' }],
    editor: async ({ sharedEditor, task }, use) => {
      await use(sharedEditor);
      if (task.result?.state === 'fail') {
        await sharedEditor.screenshot(`failed-${task.name.replace(/\W+/g, '-')}`);
      }
    },
  });
}
