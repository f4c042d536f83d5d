// Recorded behaviour that is too large, or too fine, for a scenario.
import { describe, expect, it } from 'vitest';
import { denies } from '../../server/src/claude/settings/permissions';
import { parseToolRule } from '../../server/src/claude/tools/tool-rule';
import { project } from '../support/project';

describe('the size of an agent file', () => {
  const head = '---\nname: reviewer\ndescription: Reviews.\n---\n';
  const faultOf = (text) => project(text).document().agent.fault;

  it('may be 1 MiB, and not a byte more', () => {
    expect(faultOf(head.padEnd(1_048_576, 'x'))).toBeUndefined();
    expect(faultOf(head.padEnd(1_048_577, 'x'))).toBe('size');
  });

  it('counts bytes, not characters', () => {
    expect(faultOf(head.padEnd(400_000, '語'))).toBe('size');
  });
});

it.each([
  ['Web*', 'WebFetch', true],
  ['*', 'Read', true],
  ['Enter*tree', 'EnterWorktree', true],
  ['mcp__*__p*', 'mcp__db__put', true],
  ['mcp__*__p*', 'mcp__db__get', false],
  ['Read*ad', 'Read', false],
  ['Edit', 'NotebookEdit', false],
])('whether the deny rule %s names %s', (rule, name, expected) => {
  expect(denies(parseToolRule(rule), name)).toBe(expected);
});
