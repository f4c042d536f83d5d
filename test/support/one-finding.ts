import { expect, test } from 'vitest';
import { AGENT, project } from './project';

export const SAVED_AS = {
  LF: (text) => text,
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  BOM: (text) => `\uFEFF${text}`,
};

export const PLUGIN_AGENT = 'agents/reviewer.md';
export const PLUGIN = { '.claude-plugin/plugin.json': '{ "name": "kit" }' };

/** An agent file with exactly this frontmatter. */
export const fileWith = (yaml) => `---\n${yaml}\n---\n\nReview the change.\n`;

/**
 * Tests, however the file is saved, that it has one finding, at its `«…»`. `safe` or `unsafe` is
 * the text after the finding's fix, which must then have no error or warning.
 */
export function hasOneFinding(title, marked, wanted) {
  const { code, severity = 'error', says = '', safe, unsafe, file = AGENT, files = {} } = wanted;
  const { savedAs = Object.keys(SAVED_AS), leaves = [] } = wanted;
  test.each(savedAs)(`${title} (%s)`, (form) => {
    const save = SAVED_AS[form];
    const made = project({ ...files, [file]: save(marked) });
    const findings = made.findings(file);
    const [{ start, end }] = made.marks;
    expect(findings).toMatchObject([
      { code, severity, start, end, message: expect.stringContaining(says) },
    ]);
    const [fix] = findings[0].fixes?.() ?? [];
    const fixed = safe ?? unsafe;
    if (fixed === undefined) return expect(fix).toBeUndefined();
    made.apply(fix.changes);
    expect(made.text(file)).toBe(save(fixed));
    expect(fix.isSafe).toBe(safe !== undefined);
    expect(alarmsOf(made, file)).toEqual(leaves);
  });
}

const alarmsOf = (made, file = AGENT) =>
  made
    .findings(file)
    .filter(({ severity }) => severity === 'error' || severity === 'warning')
    .map(({ code }) => code);

export function hasNoFinding(title, text, { file = AGENT, files = {} } = {}) {
  test.each(Object.keys(SAVED_AS))(`${title} (%s)`, (form) => {
    const findings = project({ ...files, [file]: SAVED_AS[form](text) }).findings(file);
    expect(findings.map(({ code, message }) => `${code}: ${message}`)).toEqual([]);
  });
}
