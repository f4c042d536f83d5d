import type { Agent } from '../../claude/agents/agent';
import { agentSchema } from '../../claude/schema/schema';
import { nodeAt } from '../../claude/syntax/tree';
import { type Word, wordOf } from '../../claude/syntax/words';
import { nearestColor } from '../../rules/keys/nearest-color';

/** From 0 to 1, as in LSP. */
export interface Rgb {
  readonly red: number;
  readonly green: number;
  readonly blue: number;
}

/** Middle tones, as one swatch has to serve light and dark themes. */
const SWATCHES: Readonly<Record<string, number>> = {
  red: 0xe5484d,
  blue: 0x3b82f6,
  green: 0x22a550,
  yellow: 0xe6c200,
  purple: 0x9b5de5,
  orange: 0xf57c14,
  pink: 0xf065b0,
  cyan: 0x14b8cf,
};

export const colorNames = (): readonly string[] => agentSchema.properties?.color?.enum ?? [];

/** The value of `color`, if it is one that Claude Code knows. A half-typed file keeps it. */
export function colorOf({ frontmatter }: Agent): Word | undefined {
  const word = wordOf(nodeAt(frontmatter.root, 'color'));
  return word && colorNames().includes(word.text) ? word : undefined;
}

export function swatchOf(name: string): Rgb {
  const channel = (shift: number): number => (((SWATCHES[name] ?? 0) >> shift) & 0xff) / 0xff;
  return { red: channel(16), green: channel(8), blue: channel(0) };
}

/** The name for what a picker gives. A grey has none. */
export function colorNamed({ red, green, blue }: Rgb): string | undefined {
  const digits = (channel: number): string =>
    Math.round(channel * 0xff)
      .toString(16)
      .padStart(2, '0');
  return nearestColor(`#${[red, green, blue].map(digits).join('')}`);
}
