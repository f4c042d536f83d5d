// A first name and description for a file that lacks them.
import type { Agent } from '../../claude/agents/agent';
import { nameFaultOf } from '../../claude/agents/load-fault';
import { MARKDOWN_NAME } from '../../claude/paths';

const fileStemOf = ({ host, source }: Agent): string =>
  host.path.basename(source.path).replace(MARKDOWN_NAME, '');

/** A valid name that is close to the written one, or else to the file's. */
export function nameFrom(agent: Agent, written = ''): string {
  const candidates = [written, fileStemOf(agent).replace(/\.agent$/, '')].map((name) =>
    name
      .normalize('NFKC')
      .replace(/\s*:+\s*/g, '-')
      .replace(/^[\s-]+/, ''),
  );
  return candidates.find((name) => !nameFaultOf(name)) ?? 'agent';
}

/** The first sentence of some Markdown, not counting headings and markup. */
export function firstSentenceOf(markdown: string): string | undefined {
  const paragraph = /^\p{L}.*(?:\r?\n\p{L}.*)*/mu.exec(markdown)?.[0].replace(/\s+/g, ' ');
  return paragraph?.split(/(?<=[.!?]) /)[0]?.trim();
}

const NOTE_NAME =
  /^(readme|index|changelog|contributing|licen[cs]e|notes|todo|agents|claude)(\.|$)/i;

export const isNamedAsNote = (agent: Agent): boolean => NOTE_NAME.test(fileStemOf(agent));
