// The `if` of a handler: one permission rule, held against the call.
import ignore from 'ignore';
import { ancestors, isInside, portableRelative } from '../paths';
import type { Session } from '../session';
import { parseToolRule } from '../tools/tool-rule';
import { mainArgumentOf, PATH_KEYS, type SampleCall } from './sample';

const SIMPLE_COMMANDS = /(?:"[^"]*"|'[^']*'|[^;&|()`\n])+/g;
const ASSIGNMENTS = /^(\w+=\S* +)+/;

function matchesCommand({ host }: Session, specifier: string, command: string): boolean {
  const source = specifier
    .replace(/[^\w\s*:]/g, '\\$&')
    .replaceAll('*', '.*')
    // `git *` and `git:*` also cover a bare `git`.
    .replace(/[ :]\.\*$/, '( .*)?');
  const parts = (command.match(SIMPLE_COMMANDS) ?? []).map((part) =>
    part.trim().replace(ASSIGNMENTS, ''),
  );
  return host.filterByPattern(new RegExp(`^${source}$`, 's'), parts)?.length !== 0;
}

/** Whether the specifier of a rule such as `Edit(src/**)` covers a file. */
export function matchesPath({ host, cwd }: Session, specifier: string, path: string): boolean {
  const root = specifier.startsWith('//') ? ancestors(host, cwd).at(-1) : undefined;
  const base = specifier.startsWith('~/') ? host.home : (root ?? cwd);
  const relative = isInside(host, base, path) && portableRelative(host, base, path);
  const pattern = specifier.replace(/^[~./]\//, '/');
  return Boolean(relative && ignore().add(pattern).ignores(relative));
}

/** Undefined for a kind of rule that we cannot judge. */
export function meetsCondition(
  session: Session,
  rule: string,
  { tool, input }: SampleCall,
): boolean | undefined {
  const { tool: ruled, specifier } = parseToolRule(rule);
  if (ruled !== tool)
    return tool.startsWith('mcp__') && rule.startsWith('mcp__') ? undefined : false;
  if (!specifier || specifier === '*') return true;
  const key = mainArgumentOf(tool) ?? '';
  const argument = input[key];
  if (typeof argument !== 'string') return undefined;
  if (key === 'command') return matchesCommand(session, specifier, argument);
  return PATH_KEYS.includes(key) ? matchesPath(session, specifier, argument) : undefined;
}
