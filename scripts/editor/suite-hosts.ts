// The two editors that can run the extension-host suite. Each rejects if the editor says it failed.
import { downloadAndUnzipVSCode, runTests } from '@vscode/test-electron';
import { EventEmitter, once } from 'node:events';
import { join } from 'node:path';
import { launchBrowser, signIn } from './browser';
import { CACHE, ROOT } from './checkout';
import { startCodeServer } from './code-server';
import { findDesktopLauncher, provideCodeServer } from './programs';
import { DESKTOP_ARGS, type Sandbox } from './sandbox';

type SuiteHost = (sandbox: Sandbox, entry: string, env: NodeJS.ProcessEnv) => Promise<void>;

async function desktopHost(extension: string): Promise<SuiteHost> {
  const vscodeExecutablePath = await downloadAndUnzipVSCode({ cachePath: join(CACHE, 'vscode') });
  return async (sandbox, entry, env) => {
    // runTests gives no handle on the editor, but closes it on this event.
    process.prependOnceListener('exit', () => process.emit('SIGINT'));
    await runTests({
      vscodeExecutablePath,
      extensionDevelopmentPath: extension,
      extensionTestsPath: entry,
      extensionTestsEnv: { ...sandbox.env, ...env },
      launchArgs: [sandbox.project, ...sandbox.profileArgs, ...DESKTOP_ARGS],
    });
  };
}

async function codeServerHost(extension: string): Promise<SuiteHost> {
  provideCodeServer();
  const browser = await launchBrowser();
  return async (sandbox, entry, env) => {
    const server = await startCodeServer(sandbox, { env });
    const page = await signIn(browser, server);
    const remote = (path: string): string => `vscode-remote://${server.host}${encodeURI(path)}`;
    const payload = JSON.stringify([
      ['extensionDevelopmentPath', remote(extension)],
      ['extensionTestsPath', remote(entry)],
    ]);
    const workbench = new EventEmitter<{ exit: [code: number] }>();
    await page.exposeFunction('codeAutomationExit', (code: number) => workbench.emit('exit', code));
    await page.exposeFunction('codeAutomationLog', () => undefined);
    const exited = once(workbench, 'exit') as Promise<[code: number]>;
    await page.goto(`/?${String(new URLSearchParams({ folder: sandbox.project, payload }))}`);
    const [code] = await exited;
    await page.close();
    server.stop();
    if (code !== 0) throw new Error(`The extension host ended with code ${code}.`);
  };
}

/** Picks the editor for this system and fetches it, which no deadline should count. */
export function provideSuiteHost(extension = ROOT): Promise<SuiteHost> {
  const usual = process.platform !== 'linux' || findDesktopLauncher() ? 'desktop' : 'code-server';
  const editor = process.env.SUBAGENT_LENS_EDITOR ?? usual;
  return editor === 'desktop' ? desktopHost(extension) : codeServerHost(extension);
}
