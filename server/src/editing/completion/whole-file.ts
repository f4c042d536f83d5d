import type { Agent } from '../../claude/agents/agent';
import { replace } from '../../claude/changes';
import { FENCE } from '../../claude/frontmatter/frontmatter';
import { MARKDOWN_NAME } from '../../claude/paths';
import { lineAround, newlineOf, textStart } from '../../claude/syntax/lines';
import { yamlString } from '../../claude/syntax/yaml-text';
import { snippetText, type Suggestion } from './suggestion';

/** The file's name, less what an agent's name must not hold. */
export function nameFromFile({ host, source }: Agent): string {
  const stem = host.path.basename(source.path).replace(MARKDOWN_NAME, '');
  return stem.replace(/[\s:]+/g, '-').replace(/^-+/, '') || 'agent';
}

/** A whole frontmatter, while the file holds no more than the start of one. */
export function wholeFileSuggestions(agent: Agent, offset: number): Suggestion[] {
  const { text } = agent.source;
  const span = { start: textStart(text), end: lineAround(text, 0).end };
  if (offset < span.start || offset > span.end || !/^\uFEFF?(-{0,3}|\w+)\s*$/.test(text)) return [];
  const lines = [
    FENCE,
    `name: \${1:${snippetText(yamlString(nameFromFile(agent)))}}`,
    'description: ${2:What it does, and when Claude should use it.}',
    'tools: ${0:Read, Grep, Glob}',
    FENCE,
    '',
    'You are …',
  ];
  return [
    {
      label: 'New agent',
      kind: 'snippet',
      detail: 'Frontmatter and a prompt.',
      filterText: `${FENCE} name new agent`,
      edit: replace(span, lines.join(newlineOf(text))),
      isSnippet: true,
    },
  ];
}
