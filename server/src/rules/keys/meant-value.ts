import { nearMiss } from '../../claude/near-miss';
import { own } from '../../claude/schema/json';
import type { Violation } from '../../claude/schema/violations';
import { nearestColor } from './nearest-color';

export interface MeantValue {
  /** As YAML. */
  readonly value: string;
  /** It is what was written, in another spelling. */
  readonly isCertain: boolean;
}

const YES = /^(yes|y|on|1|true|always|enabled)$/i;

/** For each field, the values that other words are likely to stand for. */
const SYNONYMS: Readonly<Record<string, Readonly<Record<string, RegExp>>>> = {
  background: { true: YES },
  omitClaudeMd: { true: YES },
  isolation: { worktree: /^(true|yes|git)|worktree/i },
  permissionMode: { plan: /^(read.?only|planning|plan.?mode)$/i, default: /^(ask|normal)$/i },
  memory: { user: /^(global|personal)$/i, project: /^(repo|repository|shared|workspace)$/i },
  effort: { low: /^min/i, xhigh: /^(extra|very).?high$/i, max: /^(maximum|extreme|ultra)/i },
  cacheTtl: { '1h': /^(60 ?m|1 ?h|3600)/i, '5m': /^(5 ?m|300)/i },
};

const AMOUNT = /^(\d[\d,_]*(?:\.\d+)?) ?([km])?(?: ?(?:turns|tokens))?$/i;

/** `200k`, `1M`, `150,000` or `10 turns` in plain digits. */
function wholeNumber(written: string): string | undefined {
  const [, digits, unit] = AMOUNT.exec(written) ?? [];
  const scale = { k: 1e3, m: 1e6 }[unit?.toLowerCase() ?? ''] ?? 1;
  const number = Number(digits?.replace(/[,_]/g, '')) * scale;
  return Number.isSafeInteger(number) ? String(number) : undefined;
}

/** The right value that the author most likely had in mind. */
export function meantValue(
  written: string,
  { path, allowed = [] }: Violation,
): MeantValue | undefined {
  const key = String(path.at(-1));
  const isNumber = key === 'maxTurns' || key === 'autoCompactWindow';
  const respelt = isNumber ? wholeNumber(written) : nearMiss(written, allowed);
  if (respelt) return { value: respelt, isCertain: true };
  const synonyms = Object.entries(own(SYNONYMS, key) ?? {});
  const value =
    key === 'color'
      ? nearestColor(written)
      : synonyms.find(([, words]) => words.test(written))?.[0];
  return value === undefined ? undefined : { value, isCertain: false };
}
