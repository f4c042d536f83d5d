// What knows a moved file or folder by its path, and so loses it.
import type { Change } from '../../claude/changes';
import { isSeenByGit } from '../../claude/git-ignore';
import { PERMISSION_LISTS } from '../../claude/references/slots';
import type { Session } from '../../claude/session';
import { settingsAt, whereSet } from '../../claude/settings/settings';
import { asArray } from '../../claude/syntax/json';
import { parseToolRule } from '../../claude/tools/tool-rule';
import { matchesPath } from '../../claude/trial/condition';
import { quoted } from '../../claude/wording';
import { type Renaming, shown } from './renaming';

const FILE_TOOLS = ['Read', 'Edit', 'Write'];

function ruleWarnings(session: Session, from: string, to: string, label: string): string[] {
  return PERMISSION_LISTS.flatMap((list) =>
    settingsAt(session, 'permissions', list).flatMap((setting) =>
      asArray(setting.value).flatMap((rule) => {
        const { tool, specifier } = parseToolRule(String(rule));
        if (!specifier || !FILE_TOOLS.includes(tool)) return [];
        const will = matchesPath(session, specifier, to);
        if (will === matchesPath(session, specifier, from)) return [];
        const change = will ? 'will start to' : 'will no longer';
        return `The ${list} rule ${quoted(String(rule))} in ${whereSet(session, setting)} ${change} apply to ${label}.`;
      }),
    ),
  );
}

function linkWarnings({ agent, twins }: Renaming, moved: string): string[] {
  const { host } = agent;
  const ownPath = (file: string): string =>
    host.path.join(host.realPath(host.path.dirname(file)), host.path.basename(file));
  return twins
    .map(({ source }) => source.path)
    .filter((path) => host.realPath(path) === ownPath(moved) && ownPath(path) !== ownPath(moved))
    .map((path) => `The link ${shown(agent, path)} will lead nowhere.`);
}

/** Names each permission rule, link and pattern of git's whose result a move changes. */
export function pathWarnings(renaming: Renaming, change: Change): string[] {
  if (change.kind !== 'move') return [];
  const { agent, readings } = renaming;
  const { host, session } = agent;
  const inside = host.kindOf(change.file) === 'folder' ? 'MEMORY.md' : '';
  const [from, to] = [host.path.join(change.file, inside), host.path.join(change.to, inside)];
  const label = shown(agent, change.to);
  const isExposed = isSeenByGit(session, to) && !isSeenByGit(session, from);
  return [
    ...readings.flatMap((reading) => ruleWarnings(reading.session, from, to, label)),
    ...linkWarnings(renaming, change.file),
    ...(isExposed ? [`Git ignores ${shown(agent, change.file)}, but not ${label}.`] : []),
  ];
}
