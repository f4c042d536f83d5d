import type { Span } from '../../claude/syntax/tree';
import { paragraphs } from '../markdown';

export interface Hover extends Span {
  readonly markdown: string;
}

export function hoverOn({ start, end }: Span, ...parts: Parameters<typeof paragraphs>): Hover {
  return { start, end, markdown: paragraphs(...parts) };
}
