import { TOOL_ALIASES } from '../facts/tools';

/** An entry of a tool list or of `permissions`, such as `Read` or `Bash(git *)`. */
export interface ToolRule {
  /** The name before any parenthesis, as written. */
  readonly written: string;
  /** The same, with an old name that still works replaced by today's. */
  readonly tool: string;
  readonly specifier: string | undefined;
}

export function parseToolRule(text: string): ToolRule {
  const open = text.indexOf('(');
  const hasSpecifier = open > 0 && text.endsWith(')');
  const written = hasSpecifier ? text.slice(0, open) : text;
  const specifier = hasSpecifier ? text.slice(open + 1, -1) : undefined;
  return { written, tool: TOOL_ALIASES.get(written) ?? written, specifier };
}
