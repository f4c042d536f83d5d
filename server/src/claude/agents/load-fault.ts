import { CLAUDE_LIMITS } from '../facts/version';
import { encodingFaultOf } from '../frontmatter/encoding';
import { frontmatterOf } from '../frontmatter/frontmatter';
import type { SourceFile } from '../host';
import { type Violation, violationsOf } from '../schema/violations';
import { entryOf, type MapNode, stringAt } from '../syntax/tree';
import { isListed, type Origin } from './origins';

/** Why Claude Code skips a file, each as a clause. */
export const LOAD_FAULTS = {
  extension: 'its name does not end in a lowercase `.md`',
  unlisted: "the plugin's manifest leaves it out",
  refused: 'it is past a limit of Subagent Lens, or cannot be read',
  encoding: 'Claude Code cannot read its encoding or line endings',
  absent: 'it does not start with frontmatter',
  unclosed: 'its frontmatter is never closed',
  broken: 'its frontmatter is not valid YAML',
  name: 'it has no valid `name`',
  description: 'it has no `description`',
  hooks: 'its `hooks` are malformed',
} as const;

export type LoadFault = keyof typeof LOAD_FAULTS;

/** Claude Code would rather skip an agent than run it without these guards. */
export const GUARD_EVENTS: readonly string[] = [
  'PreToolUse',
  'PermissionRequest',
  'PreSkillShellCommand',
];

export function nameFaultOf(name: string): 'empty' | 'colon' | 'dash' | 'too-long' | undefined {
  if (name === '') return 'empty';
  if (name.length > CLAUDE_LIMITS.nameLength) return 'too-long';
  if (name.includes(':')) return 'colon';
  return name.startsWith('-') ? 'dash' : undefined;
}

export function stopsTheLoad({ path: [field, event] }: Violation): boolean {
  return field === 'hooks' && (event === undefined || GUARD_EVENTS.includes(String(event)));
}

function hasFatalHooks(fields: MapNode): boolean {
  if (entryOf(fields, 'PreToolUse')) return true;
  return entryOf(fields, 'hooks') !== undefined && violationsOf(fields).some(stopsTheLoad);
}

export function loadFaultOf(origin: Origin, source: SourceFile): LoadFault | undefined {
  const { host, plugin, listed } = origin;
  const { state, fields } = frontmatterOf(source);
  if (!source.path.endsWith('.md')) return 'extension';
  if (plugin && listed && !isListed(origin, source.path)) return 'unlisted';
  if (state === 'refused') return state;
  if (plugin) return undefined;
  if (encodingFaultOf(host, source.path)) return 'encoding';
  if (state !== 'valid' && state !== 'repaired') return state;
  if (nameFaultOf(stringAt(fields, 'name') ?? '')) return 'name';
  if (!stringAt(fields, 'description')) return 'description';
  return hasFatalHooks(fields) ? 'hooks' : undefined;
}
