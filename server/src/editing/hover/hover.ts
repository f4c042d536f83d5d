import type { Agent } from '../../claude/agents/agent';
import type { Span } from '../../claude/syntax/tree';
import { paragraphs } from '../markdown';

export interface Hover extends Span {
  readonly markdown: string;
}

export function hoverOn({ start, end }: Span, ...parts: Parameters<typeof paragraphs>): Hover {
  return { start, end, markdown: paragraphs(...parts) };
}

/** Of broken YAML Claude Code sees no field, so only general docs are true of it. */
export const isReadable = ({ frontmatter: { state } }: Agent): boolean =>
  state === 'valid' || state === 'repaired';
