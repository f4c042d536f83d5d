// Agent names in settings files and skills. All else in them is left to other tools.
import { getLocation } from 'jsonc-parser';
import { replace } from '../../claude/changes';
import { hookEvents } from '../../claude/schema/schema';
import { BOM, lineAround } from '../../claude/syntax/lines';
import type { NodePath } from '../../claude/syntax/tree';
import { parseToolRule } from '../../claude/tools/tool-rule';
import type { SettingsDocument, SkillDocument } from '../../claude/workspace/documents';
import { fit, wordAround } from './fit';
import { asMatcher, MATCHER_SEPARATOR } from './hooks';
import { agentCandidates } from './names';
import { siteAt } from './site';
import type { Candidate, Suggestion } from './suggestion';

export function skillFileSuggestions({ session, source }: SkillDocument, offset: number): Suggestion[] {
  const site = siteAt(source, offset);
  if (!site || site.isKey || site.path.join() !== 'agent') return [];
  return fit(site, site.span, agentCandidates(session));
}

const isRule = ([top, list, index]: NodePath): boolean =>
  top === 'permissions' && ['allow', 'ask', 'deny'].includes(String(list)) && index !== undefined;

const isAgentMatcher = ([top, event, , key]: NodePath): boolean =>
  top === 'hooks' &&
  key === 'matcher' &&
  hookEvents.get(String(event))?.['x-event'].matches === 'agent';

export function settingsSuggestions({ session, source }: SettingsDocument, offset: number): Suggestion[] {
  const { text } = source;
  const { path, previousNode: node, isAtPropertyKey } = getLocation(text.replace(BOM, ' '), offset);
  if (isAtPropertyKey || node?.type !== 'string') return [];
  const start = node.offset + 1;
  const nodeEnd = Math.min(node.offset + node.length, lineAround(text, offset).end);
  const end = nodeEnd > start && text[nodeEnd - 1] === '"' ? nodeEnd - 1 : nodeEnd;
  if (offset < start || offset > end) return [];

  const offer = (separator: RegExp, adapt = (each: Candidate) => each): Suggestion[] => {
    const word = wordAround(text, { start, end }, offset, separator);
    return agentCandidates(session)
      .map(adapt)
      .map((each) => ({
        ...each,
        edit: replace(word, JSON.stringify(each.text ?? each.label).slice(1, -1)),
      }));
  };
  if (path.join() === 'agent') return offer(/"/);
  if (isAgentMatcher(path)) return offer(MATCHER_SEPARATOR, asMatcher);
  const tool = /^(\w+)\([^()]*$/.exec(text.slice(start, offset))?.[1];
  if (!isRule(path) || !tool || parseToolRule(tool).tool !== 'Agent') return [];
  const closing = text.slice(offset, end).includes(')') ? '' : ')';
  return offer(/[()]/, (each) => ({ ...each, text: each.label + closing }));
}
