// Asks what the rules make of an agent with some lines of frontmatter, among other files.
import { expect } from 'vitest';
import { SAVED_AS } from './one-finding';
import { AGENT, agentText, project } from './project';

export const projectWith = (fields, files = {}, options = {}) =>
  project({ [AGENT]: agentText(fields), ...files }, options);

export const findingsFor = (fields, files?, options?) =>
  projectWith(fields, files, options).findings(AGENT);

/** Each finding as "severity code: the text that it points at". */
export const verdictsOn = (fields, files?, options?) =>
  findingsFor(fields, files, options).map(
    ({ severity, code, text }) => `${severity} ${code}: ${text}`,
  );

export const asOnWindows = (text) => SAVED_AS.BOM(SAVED_AS.CRLF(text));

export const fieldsIn = (text) => /\ndescription: .*\n([^]*?)\n?---\n/.exec(text)[1];

/** As a user would: all fixes at once, then one by one those that only an editor offers. */
function fixEverything(made) {
  const text = made.fixAll(AGENT, { allowsUnsafe: true });
  const picked = made
    .findings(AGENT)
    .map(({ fixes }) => fixes?.()[0])
    .find((fix) => fix?.isLossy);
  if (!picked) return text;
  made.apply(picked.changes);
  return fixEverything(made);
}

/** The fields after all fixes. They must come out the same with a BOM and CRLF, and be right. */
export function fixedFields(fields, files = {}) {
  const plain = projectWith(fields, files);
  const windows = project({ ...files, [AGENT]: asOnWindows(agentText(fields)) });
  const text = fixEverything(plain);
  expect(fixEverything(windows)).toBe(asOnWindows(text));
  const left = plain.findings(AGENT).filter(({ severity }) => /error|warning/.test(severity));
  expect(left.map(({ message }) => message)).toEqual([]);
  return fieldsIn(text);
}

/** The project after the quick fix with this title. */
export function afterFix(title, fields, files?) {
  const made = projectWith(fields, files);
  const fixes = made.findings(AGENT).flatMap((finding) => finding.fixes?.() ?? []);
  expect(fixes.map((fix) => fix.title)).toContain(title);
  made.apply(fixes.find((fix) => fix.title === title).changes);
  return made;
}

export const settings = (values) => ({ '.claude/settings.json': JSON.stringify(values) });
export const config = (values) => ({ '.subagent-lens.json': JSON.stringify(values) });
export const servers = (...names) => ({
  '.mcp.json': JSON.stringify({
    mcpServers: Object.fromEntries(names.map((name) => [name, { command: name }])),
  }),
});
