import type { Scope } from '../../claude/agents/origins';
import { TOOLS } from '../../claude/facts/tools';
import { parseMcpName } from '../../claude/tools/mcp';
import type { GuardPolicy } from './guard-script';

const COMMANDS: GuardPolicy = {
  noun: 'command',
  advice: 'Start each with ^ and end it with $, or a second command can follow the first.',
  subject: 'call.tool_input.command.trim()',
  allowed: ['/^git (status|diff|log|show)( --(short|staged|stat|oneline))*$/', '/^(pwd|ls)$/'],
};

const OWN_ROOT = `// The folder that holds .claude/hooks and this script. Claude Code may have started below it.
const ROOT = resolve(process.argv[1], '../../..');`;
const START_FOLDER = `// The folder in which Claude Code started.
const ROOT = process.env.CLAUDE_PROJECT_DIR;`;

const pathInProject = (scope: Scope): Omit<GuardPolicy, 'allowed'> => ({
  noun: 'path in the project',
  preamble: `import { lstatSync, realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';

${scope === 'project' ? OWN_ROOT : START_FOLDER}

// Follows links, also on the way to a file that does not exist yet.
function realPath(path) {
  if (lstatSync(path, { throwIfNoEntry: false })) return realpathSync.native(path);
  return join(realPath(dirname(path)), basename(path));
}

// From the project's root, with forward slashes.
function inProject(path) {
  const inside = relative(realPath(ROOT), realPath(resolve(path)));
  const parts = inside.split(sep);
  if (parts[0] === '..' || isAbsolute(inside)) throw new Error('It lies outside the project.');
  return parts.join('/');
}`,
  subject: 'inProject(call.tool_input.file_path ?? call.tool_input.notebook_path)',
});

const WRITES = {
  // An agent's memory lies in the start folder.
  allowed: [
    String.raw`/^(src|tests?|docs)\//`,
    String.raw`/(^|\/)\.claude\/agent-memory(-local)?\//`,
  ],
};

const READS = {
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
export function startingPolicy(tool: string, scope: Scope): GuardPolicy {
  const capability = TOOLS.get(tool)?.capability;
  if (capability === 'run') return COMMANDS;
  if (capability === 'write') return { ...pathInProject(scope), ...WRITES };
  if (tool === 'Read') return { ...pathInProject(scope), ...READS };
  if (tool === 'WebFetch') return HOSTS;
  const mcpName = parseMcpName(tool);
  return mcpName && !mcpName.tool ? SERVER_TOOLS : INPUTS;
}
