import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { EXAMPLES } from './checkout';

export type Settings = Record<string, unknown>;

const QUIET_EDITOR: Settings = {
  'chat.disableAIFeatures': true,
  'extensions.ignoreRecommendations': true,
  'files.autoSave': 'off',
  'git.enabled': false,
  'security.workspace.trust.enabled': false,
  'telemetry.telemetryLevel': 'off',
  'update.mode': 'none',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.startupEditor': 'none',
};

/** A temporary home folder has no keychain, and desktop VS Code would stop to ask for one. */
export const DESKTOP_ARGS = ['--use-inmemory-secretstorage', '--use-mock-keychain'];

/** Variables that lead to the user's own Claude Code set-up, settings or running editor. */
const PERSONAL = /^(CLAUDE|ANTHROPIC|VSCODE|ELECTRON|CODE_SERVER|HASHED_PASSWORD|XDG_\w+_HOME)/;

export function writeFiles(folder: string, files: Record<string, string>): void {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
}

/** A temporary home folder, project and editor profile, so that an editor sees nothing personal. */
export class Sandbox {
  readonly root = realpathSync.native(mkdtempSync(join(tmpdir(), 'lens-')));
  readonly home = join(this.root, 'home');
  readonly project = join(this.root, 'project');
  private readonly userData = join(this.root, 'data');
  private readonly extensions = join(this.root, 'extensions');
  /** The arguments that make VS Code or code-server use this profile. */
  readonly profileArgs = ['--user-data-dir', this.userData, '--extensions-dir', this.extensions];

  constructor(settings: Settings = {}) {
    process.once('exit', this.remove);
    mkdirSync(this.home);
    const userSettings = JSON.stringify({ ...QUIET_EDITOR, ...settings });
    writeFiles(this.userData, { 'User/settings.json': userSettings });
  }

  get env(): NodeJS.ProcessEnv {
    // Set to undefined and not left out, as @vscode/test-electron lays these over its own.
    const personal = Object.keys(process.env).filter((name) => PERSONAL.test(name));
    return {
      XAUTHORITY: join(homedir(), '.Xauthority'),
      ...process.env,
      ...Object.fromEntries(personal.map((name) => [name, undefined])),
      HOME: this.home,
      USERPROFILE: this.home,
    };
  }

  /** Makes the project a repository, which is where the search for agents stops. */
  createProject({ examples }: { examples: boolean }): void {
    execFileSync('git', ['init', '--quiet', this.project], { env: this.env });
    if (examples) cpSync(EXAMPLES, this.project, { recursive: true });
  }

  /** Makes the extension run this script in place of Claude Code, so that no test starts the real one. */
  standInForClaude(script: string): void {
    const program = join(this.root, 'stand-in claude');
    writeFileSync(program, script, { mode: 0o755 });
    // Where code-server keeps the settings that only a machine may have.
    const settings = JSON.stringify({ 'subagentLens.claudePath': program });
    writeFiles(this.userData, { 'Machine/settings.json': settings });
  }

  readonly remove = (): void => {
    process.off('exit', this.remove);
    rmSync(this.root, { recursive: true, force: true, maxRetries: 10 });
  };
}
