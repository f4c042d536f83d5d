import type { Agent } from '../../claude/agents/agent';
import { frontmatterHooks } from '../../claude/hooks/hooks';
import { referencesTo } from '../../claude/references/references';
import { textStart } from '../../claude/syntax/lines';
import { counted } from '../../claude/wording';
import { summaryOf } from './summary';

export interface CodeLens {
  /** An offset on the line that it stands above. */
  readonly at: number;
  readonly title: string;
  readonly action: 'showPreview' | 'tryHook';
  readonly matcher?: string;
}

export function codeLensesOf(agent: Agent): CodeLens[] {
  const { source, frontmatter } = agent;
  if (frontmatter.state === 'refused' || source.text.trim() === '') return [];
  const { length } = referencesTo(agent);
  const phrases = [...summaryOf(agent), ...(length > 0 ? [counted(length, 'reference')] : [])];
  const guards = frontmatterHooks(source).filter(
    ({ event, handlers }) => event === 'PreToolUse' && handlers.length > 0,
  );
  return [
    { at: textStart(source.text), title: phrases.join(' · '), action: 'showPreview' },
    ...guards.map(({ node, matcher }): CodeLens => ({
      at: node.start,
      title: 'Try Hook…',
      action: 'tryHook',
      matcher: matcher.word?.text,
    })),
  ];
}
