import { describe, expect, test } from 'vitest';
import { documentsOf } from '../../server/src/claude/workspace/inventory';
import { RULES } from '../../server/src/rules/all';
import { findingsFrom, findingsOf } from '../../server/src/rules/check';
import { isAtLeast } from '../../server/src/rules/rule';
import { project } from '../support/project';

// An example cannot show a file's mode, so this one rule's wrong script is taken to lack it.
const optionsFor = ({ code }, wrong) =>
  code.includes('not-executable') ? { notExecutable: Object.keys(wrong) } : {};

test('each rule has its own code', () => {
  expect(new Set(RULES.map(({ code }) => code)).size).toBe(RULES.length);
});

describe.each(RULES)('$code', (rule) => {
  const { wrong, right } = rule.examples();

  test('finds its wrong example, and no other error', () => {
    const findings = project(wrong, optionsFor(rule, wrong)).findings();
    const own = findings.filter(({ code }) => code === rule.code);
    expect(own).not.toEqual([]);
    expect(own.filter(({ severity }) => !isAtLeast(rule.severity, severity))).toEqual([]);
    expect(
      findings.filter(({ code, severity }) => code !== rule.code && severity === 'error'),
    ).toEqual([]);
  });

  test('gives the same errors and warnings when hints are not asked for', () => {
    const { workspace } = project(wrong, optionsFor(rule, wrong));
    const documents = documentsOf(workspace);
    const alarms = documents
      .flatMap(findingsOf)
      .filter(({ severity }) => isAtLeast(severity, 'warning'));
    const paths = documents.map(({ source }) => source.path);
    expect(findingsFrom(workspace, paths, 'warning').map(({ message }) => message)).toEqual(
      alarms.map(({ message }) => message),
    );
  });

  test('passes its right example', () => {
    const findings = project(right).findings();
    const alarms = findings.filter(
      ({ code, severity }) => code === rule.code || isAtLeast(severity, 'warning'),
    );
    expect(alarms.map(({ code, message }) => `${code}: ${message}`)).toEqual([]);
  });
});
