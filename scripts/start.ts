// Opens examples/ in an editor that runs the extension, with a temporary home folder and profile.
import { spawnSync } from 'node:child_process';
import { EXAMPLES, ROOT } from './editor/checkout';
import { installPackagedExtension, startCodeServer } from './editor/code-server';
import { main } from './editor/main';
import { findDesktopLauncher } from './editor/programs';
import { DESKTOP_ARGS, Sandbox } from './editor/sandbox';

function openOnDesktop(launcher: string, sandbox: Sandbox): void {
  console.log('Opening examples/ in VS Code. Close its window to stop.');
  const extension = `--extensionDevelopmentPath=${ROOT}`;
  const args = [...sandbox.profileArgs, ...DESKTOP_ARGS, extension, '--wait', EXAMPLES];
  // On Windows the launcher is a batch file, which only a shell can run.
  const shell = process.platform === 'win32';
  const quote = (word: string): string => (shell ? `"${word}"` : word);
  const options = { env: sandbox.env, stdio: 'inherit', shell } as const;
  if (spawnSync(quote(launcher), args.map(quote), options).status !== 0) {
    throw new Error(
      'VS Code did not start. To use a browser, set SUBAGENT_LENS_EDITOR=code-server.',
    );
  }
}

async function serveToBrowser(sandbox: Sandbox): Promise<void> {
  installPackagedExtension(sandbox);
  const { host, password, exited } = await startCodeServer(sandbox, { folder: EXAMPLES });
  console.log(`\nOpen http://${host}/ and give the password ${password}\nPress Ctrl+C to stop.`);
  await exited;
  throw new Error('code-server ended.');
}

main(async () => {
  const launcher = findDesktopLauncher();
  if (launcher) openOnDesktop(launcher, new Sandbox());
  else await serveToBrowser(new Sandbox());
});
