import type { Agent } from '../../claude/agents/agent';
import { setJsonValue } from '../../claude/syntax/json-edits';
import { type Config, configOf } from '../../claude/workspace/config';
import { fileFix } from '../fixes';
import type { Fix } from '../rule';

/** Vouches for names in our configuration. That mends nothing, so it must not be what `--fix` takes. */
export function knownNameFixes(
  { host, session }: Agent,
  kind: keyof Config['known'],
  names: readonly string[],
): Fix[] {
  const { path, known } = configOf(session.workspace);
  const change = setJsonValue(
    host,
    path,
    ['known', kind],
    [...new Set([...known[kind], ...names])],
  );
  const title = `Add to \`known.${kind}\` in ${host.path.basename(path)}`;
  return fileFix(title, change);
}
