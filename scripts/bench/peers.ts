import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { CLAUDE_CODE_VERSION } from '../../server/src/claude/facts/version';
import { CACHE } from '../editor/checkout';

const PACKAGES = [
  `@anthropic-ai/claude-code@${CLAUDE_CODE_VERSION}`,
  '@carlrannaberg/cclint@0.2.10',
  'claude-code-lint@0.5.0',
  // The last that runs on Node 20.
  'yaml-language-server@1.25.0',
];

const FOLDER = join(CACHE, 'peers');
const installed = (path: string): string => join(FOLDER, 'node_modules', path);

export type CommandLine = readonly [program: string, ...args: string[]];

const claude = installed(`@anthropic-ai/claude-code-${process.platform}-${process.arch}/claude`);

export const PEER_CHECKERS: Readonly<Record<string, CommandLine>> = {
  'claude plugin validate': [claude, 'plugin', 'validate', '.claude/agents'],
  cclint: [process.execPath, installed('@carlrannaberg/cclint/bin/cclint.js'), 'agents'],
  claudelint: [process.execPath, installed('claude-code-lint/bin/claudelint'), 'validate-agents'],
};

export const YAML_SERVER = installed('yaml-language-server/bin/yaml-language-server');

export function installPeers(): void {
  if (existsSync(claude) && existsSync(YAML_SERVER)) return;
  execFileSync('npm', ['install', '--prefix', FOLDER, '--ignore-scripts', ...PACKAGES], {
    stdio: 'inherit',
  });
}
