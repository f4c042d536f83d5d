import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readFrontmatter } from '../../server/src/claude/frontmatter/frontmatter';
import { RULES } from '../../server/src/rules/all';
import { runRules } from '../../server/src/rules/run-rules';
import { mangledProject, runs } from '../support/generated-agents';
import { PLUGIN, PLUGIN_AGENT } from '../support/one-finding';
import { AGENT, project } from '../support/project';

const outside = (text, spans) =>
  spans.filter(({ start, end }) => !(0 <= start && start <= end && end <= text.length));

function spansOf(node) {
  if (!node) return [];
  const inner = node.items ?? node.entries?.flatMap(({ keySpan, value }) => [keySpan, value]) ?? [];
  return [node, ...inner.flatMap(spansOf)];
}

test('the frontmatter reader takes any text, and its spans lie in it', () => {
  const texts = fc.oneof(
    mangledProject.map((files) => files[AGENT]),
    fc.string({ unit: 'binary-ascii' }).map((yaml) => `---\n${yaml}\n---\n`),
  );
  const property = fc.property(texts, (text) => {
    const { yaml, root, errors, quoted } = readFrontmatter(text);
    expect(outside(text, [yaml, ...spansOf(root), ...errors, ...quoted])).toEqual([]);
  });
  fc.assert(property, runs(2000));
});

function checkFindings(made, file) {
  const findings = made.findings(file);
  expect(outside(made.text(file), findings)).toEqual([]);
  for (const { code, message, fixes } of findings) {
    expect(message, code).not.toMatch(/undefined|\[object |\n/);
    for (const change of (fixes?.() ?? []).flatMap(({ changes }) => changes)) {
      if (change.kind !== 'edit') continue;
      const edits = change.edits.toSorted((one, other) => one.start - other.start);
      expect(outside(made.text(change.file), edits), code).toEqual([]);
      const overlaps = edits.filter((edit, index) => edit.start < (edits[index - 1]?.end ?? 0));
      expect(overlaps, code).toEqual([]);
    }
  }
  return findings;
}

test('all rules take any agent, place their findings and edits in it, and explain each skip', () => {
  const property = fc.property(mangledProject, (files) => {
    const made = project(files);
    const findings = checkFindings(made, AGENT);
    const explains = ({ severity, code }) => severity === 'error' || code === 'not-an-agent';
    if (made.agent().fault) expect(findings.filter(explains)).not.toEqual([]);
    checkFindings(project({ ...PLUGIN, [PLUGIN_AGENT]: files[AGENT] }), PLUGIN_AGENT);
  });
  fc.assert(property, runs(1000));
});

test("a rule's condition passes over no agent that the rule has something to say of", () => {
  const unconditional = RULES.map((rule) => ({ ...rule, onlyIf: undefined }));
  const said = (document, rules) =>
    runRules([document], rules)[0].found.map(({ code, message }) => `${code}: ${message}`);
  const property = fc.property(mangledProject, (files) => {
    const inPlugin = project({ ...PLUGIN, [PLUGIN_AGENT]: files[AGENT] });
    for (const document of [project(files).document(AGENT), inPlugin.document(PLUGIN_AGENT)])
      expect(said(document, RULES)).toEqual(said(document, unconditional));
  });
  fc.assert(property, runs(1000));
});
