// How Claude Code starts a command hook.
import type { Agent } from '../agents/agent';
import type { AppliedHook } from '../hooks/applying';
import { CLAUDES_VARIABLE } from '../hooks/command-line';
import { commandWords } from '../hooks/hooks';
import type { Session } from '../session';
import { settingsAt, variableOf } from '../settings/settings';
import { asObject } from '../syntax/json';
import { nodeAt, scalarAt, stringAt } from '../syntax/tree';
import type { SampleCall } from './sample';

export interface Launch {
  readonly program: string;
  readonly args: readonly string[];
  readonly cwd: string;
  /** Added to our own environment. The values may be secret. */
  readonly env: Readonly<Record<string, string>>;
  readonly stdin: string;
  readonly timeoutSeconds: number;
}

const DEFAULT_TIMEOUT_SECONDS = 600;
/** Stands for the ids that only a real session has. */
const TRIAL_ID = 'subagent-lens-trial';

/** The `env` blocks of all settings files, as one. */
export function settingsVariables(session: Session): Record<string, string> {
  const entries = settingsAt(session, 'env').flatMap(({ value }) =>
    Object.entries(asObject(value)),
  );
  return Object.fromEntries(entries.reverse().map(([name, value]) => [name, String(value)]));
}

function gitBash(session: Session): string | undefined {
  const { host } = session;
  const usual = host.path.join(host.env.ProgramFiles ?? '', 'Git', 'bin', 'bash.exe');
  const path = variableOf(session, 'CLAUDE_CODE_GIT_BASH_PATH')?.value ?? usual;
  return host.kindOf(path) === 'file' ? path : undefined;
}

const POWERSHELL_OPTIONS = [
  '-NoProfile',
  '-NonInteractive',
  '-ExecutionPolicy',
  'Bypass',
  '-Command',
];
/** PowerShell would turn a program's exit code 2, which blocks, into 1. */
const KEEP_EXIT_CODE = '\n; if (-not $?) { if ($LASTEXITCODE -eq 2) { exit 2 } }';

const forPowerShell = (command: string): string =>
  command.replace(CLAUDES_VARIABLE, (_, name: string) => `\${env:${name}}`) + KEEP_EXIT_CODE;

function inShell(session: Session, command: string, wanted: string | undefined): string[] {
  const isWindows = session.host.platform === 'win32';
  const posixShell = isWindows ? gitBash(session) : '/bin/sh';
  return posixShell && wanted !== 'powershell'
    ? [posixShell, '-c', command]
    : [isWindows ? 'powershell' : 'pwsh', ...POWERSHELL_OPTIONS, forPowerShell(command)];
}

function eventFor({ session, name, fields }: Agent, { tool, input }: SampleCall): string {
  return JSON.stringify({
    session_id: TRIAL_ID,
    transcript_path: '',
    cwd: session.cwd,
    permission_mode: stringAt(fields, 'permissionMode') ?? 'default',
    agent_id: TRIAL_ID,
    agent_type: name,
    hook_event_name: 'PreToolUse',
    tool_name: tool,
    tool_input: input,
    tool_use_id: TRIAL_ID,
  });
}

/** The sample reaches the hook only as JSON on standard input. */
export function launchOf(agent: Agent, hook: AppliedHook, call: SampleCall): Launch {
  const { session } = agent;
  const { node } = hook.handler;
  const own: Record<string, string> = {
    CLAUDE_PROJECT_DIR: session.cwd,
    ...(hook.plugin && { CLAUDE_PLUGIN_ROOT: hook.plugin.root }),
  };
  const filled = (word: string): string =>
    word.replace(CLAUDES_VARIABLE, (whole, name: string) => own[name] ?? whole);
  const [program = '', ...args] = nodeAt(node, 'args')
    ? commandWords(node).map(filled)
    : inShell(session, stringAt(node, 'command') ?? '', stringAt(node, 'shell'));
  return {
    program,
    args,
    cwd: session.cwd,
    env: { ...settingsVariables(session), CLAUDECODE: '1', ...own },
    stdin: `${eventFor(agent, call)}\n`,
    timeoutSeconds: Number(scalarAt(node, 'timeout') ?? DEFAULT_TIMEOUT_SECONDS),
  };
}
