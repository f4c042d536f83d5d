import { CLAUDE_LIMITS } from '../facts/version';
import { encodingFaultOf } from '../frontmatter/encoding';
import { frontmatterOf } from '../frontmatter/frontmatter';
import type { SourceFile } from '../host';
import { isSamePath } from '../paths';
import { type Violation, violationsOf } from '../schema/violations';
import { entryOf, type MapNode, scalarAt, stringAt } from '../syntax/tree';
import { GUARD_EVENTS, misplacedGuards } from './misplaced-guard';
import { isListed, type Origin } from './origins';

/** Why Claude Code skips a file, each as a clause. */
export const LOAD_FAULTS = {
  extension: 'its name does not end in a lowercase `.md`',
  unlisted: "the plugin's manifest leaves it out",
  manifest: "its plugin's manifest is not valid",
  link: 'it is reached through a link, which Claude Code does not follow in a plugin',
  size: 'it is larger than 1 MB',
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

/** What is wrong with a name, each to follow "its name". */
export const NAME_FAULTS = {
  empty: 'is empty',
  colon: 'holds a colon',
  dash: 'starts with a dash',
  'too-long': `has over ${CLAUDE_LIMITS.nameLength} characters`,
};

export function nameFaultOf(name: string): keyof typeof NAME_FAULTS | undefined {
  if (name === '') return 'empty';
  if (name.length > CLAUDE_LIMITS.nameLength) return 'too-long';
  if (name.normalize('NFKC').includes(':')) return 'colon';
  return name.startsWith('-') ? 'dash' : undefined;
}

export function stopsTheLoad({ path }: Violation, fields: MapNode): boolean {
  const [field, event] = path;
  if (field !== 'hooks') return false;
  const value = scalarAt(fields, ...path);
  if (event === undefined) return value !== '' && value !== 0;
  return GUARD_EVENTS.includes(String(event)) && !(path.length === 2 && value === null);
}

function hasFatalHooks(fields: MapNode): boolean {
  if (misplacedGuards(fields).length > 0) return true;
  if (!entryOf(fields, 'hooks')) return false;
  return violationsOf(fields).some((violation) => stopsTheLoad(violation, fields));
}

function isTooLarge({ text }: SourceFile): boolean {
  const limit = CLAUDE_LIMITS.agentFileBytes;
  // No character takes more than three bytes for each unit of its length.
  return text.length * 3 > limit && new TextEncoder().encode(text).length > limit;
}

function pluginFaultOf(origin: Origin, path: string): LoadFault | undefined {
  const { host, plugin, folder, listed } = origin;
  if (!/\.md$/i.test(path)) return 'extension';
  if (plugin?.manifestFault) return 'manifest';
  if (isListed(origin, path)) return undefined;
  if (listed) return 'unlisted';
  // A file that is not saved yet has no real path to compare.
  if (!host.readSaved(path)) return undefined;
  const withoutLinks = host.realPath(folder) + path.slice(folder.length);
  return isSamePath(host, host.realPath(path), withoutLinks) ? undefined : 'link';
}

export function loadFaultOf(origin: Origin, source: SourceFile): LoadFault | undefined {
  const { host, plugin } = origin;
  const { state, fields } = frontmatterOf(source);
  const refused = state === 'refused' ? state : undefined;
  if (plugin) return pluginFaultOf(origin, source.path) ?? refused;
  if (!source.path.endsWith('.md')) return 'extension';
  if (state === 'refused') return state;
  if (isTooLarge(source)) return 'size';
  if (encodingFaultOf(host, source.path)) return 'encoding';
  if (state !== 'valid' && state !== 'repaired') return state;
  if (nameFaultOf(stringAt(fields, 'name') ?? '')) return 'name';
  if (!stringAt(fields, 'description')) return 'description';
  return hasFatalHooks(fields) ? 'hooks' : undefined;
}
