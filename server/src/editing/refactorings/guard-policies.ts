import { TOOLS } from '../../claude/facts/tools';
import { parseMcpName } from '../../claude/tools/mcp';
import type { GuardPolicy } from './guard-script';

const COMMANDS: GuardPolicy = {
  noun: 'command',
  advice: 'Start each with ^ and end it with $, or a second command can follow the first.',
  subject: 'call.tool_input.command.trim()',
  allowed: ['/^git (status|diff|log|show)( --(short|staged|stat|oneline))*$/', '/^(pwd|ls)$/'],
};

const PATH_IN_PROJECT = {
  noun: 'path in the project',
  preamble: `import { lstatSync, realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';

// Follows links, also on the way to a file that does not exist yet.
function realPath(path) {
  if (lstatSync(path, { throwIfNoEntry: false })) return realpathSync.native(path);
  return join(realPath(dirname(path)), basename(path));
}

// From the project's root, with forward slashes.
function inProject(path) {
  const inside = relative(realPath(process.env.CLAUDE_PROJECT_DIR), realPath(resolve(path)));
  const parts = inside.split(sep);
  if (parts[0] === '..' || isAbsolute(inside)) throw new Error('It lies outside the project.');
  return parts.join('/');
}`,
  subject: 'inProject(call.tool_input.file_path ?? call.tool_input.notebook_path)',
};

const WRITES: GuardPolicy = {
  ...PATH_IN_PROJECT,
  allowed: [String.raw`/^(src|tests?|docs)\//`, String.raw`/^\.claude\/agent-memory(-local)?\//`],
};

const READS: GuardPolicy = {
  ...PATH_IN_PROJECT,
  advice: 'This one allows all but .env files and the .git folder.',
  allowed: [String.raw`/^(?!(.*\/)?\.(env|git\/))/i`],
};

const HOSTS: GuardPolicy = {
  noun: 'host',
  subject: 'new URL(call.tool_input.url).hostname',
  allowed: [String.raw`/^code\.claude\.com$/`, String.raw`/^developer\.mozilla\.org$/`],
};

const SERVER_TOOLS: GuardPolicy = {
  noun: 'tool',
  subject: 'call.tool_name',
  allowed: ['/__(get|list|read|search)([_-][a-z_-]+)?$/'],
};

const INPUTS: GuardPolicy = {
  noun: 'input (as JSON)',
  subject: 'JSON.stringify(call.tool_input)',
  allowed: [],
};

/** A cautious start for a guard on this tool, which its author then adapts. */
export function startingPolicy(tool: string): GuardPolicy {
  const capability = TOOLS.get(tool)?.capability;
  if (capability === 'run') return COMMANDS;
  if (capability === 'write') return WRITES;
  if (tool === 'Read') return READS;
  if (tool === 'WebFetch') return HOSTS;
  const mcpName = parseMcpName(tool);
  return mcpName && !mcpName.tool ? SERVER_TOOLS : INPUTS;
}
