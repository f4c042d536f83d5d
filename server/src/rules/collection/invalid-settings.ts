import { remove } from '../../claude/changes';
import type { SourceFile } from '../../claude/host';
import { fatalValueIn } from '../../claude/settings/fatal-values';
import { isObject, jsonTree, parseJson } from '../../claude/syntax/json';
import { type JsonFault, jsonFaultOf } from '../../claude/syntax/json-fault';
import { lineAround, textOf, wholeLines } from '../../claude/syntax/lines';
import { entryAt, type Span } from '../../claude/syntax/tree';
import { type Fix, type Rule, unsafeFix } from '../rule';

const OUTCOME = 'Claude Code ignores this whole file, with its deny rules and hooks';

function fixesFor(source: SourceFile, fault: Span): Fix[] {
  const { text } = source;
  const written = textOf(text, fault);
  if (written === ',') return [unsafeFix('Remove the comma', source, remove(fault))];
  if (!/^\/\/|^\/\*[^]*\*\/$/.test(written)) return [];
  const before = text.slice(lineAround(text, fault.start).start, fault.start);
  const after = text.slice(fault.end, lineAround(text, fault.end).end);
  const span =
    (before + after).trim() === ''
      ? wholeLines(text, fault)
      : { start: fault.start - (before.length - before.trimEnd().length), end: fault.end };
  return [unsafeFix('Remove the comment', source, remove(span))];
}

function faultOf(source: SourceFile): JsonFault | undefined {
  const { value } = parseJson(source);
  const start = { start: 0, end: 0 };
  if (!isObject(value))
    return jsonFaultOf(source) ?? { ...start, cause: 'it must be one `{…}` object' };
  const fatal = fatalValueIn(value);
  if (!fatal) return undefined;
  const { path, expected } = fatal;
  const entry = entryAt(jsonTree(source).root, path);
  return { ...(entry?.keySpan ?? start), cause: `\`${path.join('.')}\` must be ${expected}` };
}

export const invalidSettings: Rule = {
  code: 'invalid-settings',
  severity: 'error',
  summary: 'A settings file is not valid JSON, or a value in it has the wrong type.',
  explanation: `Settings are strict JSON. After a comment, a comma too many, or a known key with a wrong type of value, none of the file counts: denied agents and tools are back, and its hooks do not run.

The fixes remove the comma or the comment. They are unsafe because every setting in the file then takes effect.`,
  examples: () => ({
    wrong: { '.claude/settings.json': '{ "permissions": { "deny": ["Agent(Explore)",] } }\n' },
    right: { '.claude/settings.json': '{ "permissions": { "deny": ["Agent(Explore)"] } }\n' },
  }),
  settings({ source }, report) {
    if (source.refusal) {
      const message = `Subagent Lens did not read this file, because ${source.refusal}.`;
      report({ start: 0, end: 0 }, message, { severity: 'warning' });
      return;
    }
    // An empty file loses nothing.
    const fault = source.text.trim() === '' ? undefined : faultOf(source);
    if (!fault) return;
    report(fault, `${OUTCOME}: ${fault.cause}.`, {
      isSoleCause: true,
      fixes: () => fixesFor(source, fault),
    });
  },
};
