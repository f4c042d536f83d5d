import { describe, expect, test } from 'vitest';
import { LOAD_FAULTS } from '../../server/src/claude/agents/load-fault';
import {
  fileWith,
  hasNoFinding,
  hasOneFinding,
  PLUGIN,
  PLUGIN_AGENT,
} from '../support/one-finding';
import { AGENT, agentText, project } from '../support/project';

const FIELDS = 'name: reviewer\ndescription: Reviews a change.';
const BODY = '\n\nReview the change.\n';
const GOOD = agentText('');
const inPlugin = { files: PLUGIN, file: PLUGIN_AGENT };

describe('the opening fence', () => {
  const code = 'misplaced-frontmatter';
  hasOneFinding('a blank line first', `«\n---»\n${FIELDS}\n---${BODY}`, {
    code,
    says: 'blank line',
    safe: GOOD,
  });
  for (const fence of [' ---', '--', '----', '—', '\u200b---', '--- yaml']) {
    hasOneFinding(`${fence} as the fence`, `«${fence}»\n${FIELDS}\n---${BODY}`, {
      code,
      safe: GOOD,
    });
  }
  hasOneFinding('long dashes for both fences', `«—»\n${FIELDS}\n—${BODY}`, { code, safe: GOOD });
  hasOneFinding('a code block for both fences', `«\`\`\`yaml»\n${FIELDS}\n\`\`\`${BODY}`, {
    code,
    safe: GOOD,
  });
  hasOneFinding(
    'a field on the fence',
    `«---name: reviewer»\ndescription: Reviews a change.\n---${BODY}`,
    { code, safe: GOOD },
  );
  hasOneFinding(
    'no opening fence',
    `«name: reviewer»\ndescription: Reviews a change.\n---${BODY}`,
    { code, unsafe: GOOD },
  );
  hasOneFinding('no fences', `«name: reviewer»\ndescription: Reviews a change.${BODY}`, {
    code,
    unsafe: GOOD,
  });
  hasOneFinding('a title first', `«# Reviewer»\n\n${GOOD}`, {
    code,
    unsafe: `---\n${FIELDS}\n---\n\n# Reviewer${BODY}`,
  });
  hasOneFinding('all in a code block', `«\`\`\`markdown»\n${GOOD}\`\`\`\n`, { code, unsafe: GOOD });
  hasOneFinding('in a plugin', `« ---»\n${FIELDS}\n---${BODY}`, {
    code,
    ...inPlugin,
    says: 'every tool',
    unsafe: GOOD,
  });

  hasOneFinding('a fix that would shadow another agent', `« ---»\n${FIELDS}\n---${BODY}`, {
    code,
    files: { '~/.claude/agents/mine.md': GOOD },
    unsafe: GOOD,
  });
  hasOneFinding(
    'a fix that would load it without its restriction',
    `« ---»\n${FIELDS}\nallowed-tools: Read\n---${BODY}`,
    {
      code,
      unsafe: agentText('allowed-tools: Read'),
      leaves: ['misspelt-key'],
    },
  );
});

describe('files without frontmatter', () => {
  const note = { code: 'not-an-agent', severity: 'hint' };
  hasOneFinding('a prompt', '«You are a reviewer. Be brief.»\n', {
    code: 'missing-frontmatter',
    unsafe:
      '---\nname: reviewer\ndescription: You are a reviewer.\n---\n\nYou are a reviewer. Be brief.\n',
  });
  hasOneFinding('a README', `«# Agents»\n\n${GOOD}`, { ...note, file: '.claude/agents/README.md' });
  hasOneFinding('a guide that shows an agent', `«# Guide»\n\n\`\`\`\n${GOOD}\`\`\`\n`, {
    ...note,
    file: '.claude/agents/README.md',
  });
  hasOneFinding(
    'a note with frontmatter',
    '«---»\ntitle: Plans\ndescription: What is next\n---\n',
    note,
  );
  hasOneFinding('a note that starts with a rule', '«---»\nSome thoughts.\n', note);
  hasOneFinding('an empty file', '«»', note);

  test('a guide under any name is no error', () => {
    const findings = project(`# Guide\n\nWrite this:\n\n\`\`\`\n${GOOD}\`\`\`\n`).findings();
    expect(findings).toMatchObject([note]);
  });

  test("a plugin's README is an agent, and the fix moves it out", () => {
    const made = project({ ...PLUGIN, 'agents/README.md': '# Notes\n' });
    expect(made.findings()).toMatchObject([{ code: 'missing-frontmatter', severity: 'warning' }]);
    made.fixAll('agents/README.md', { allowsUnsafe: true });
    expect(made.text('docs/agents/README.md')).toBe('# Notes\n');
    expect(made.findings()).toEqual([]);
  });
});

describe('the closing fence', () => {
  const code = 'unclosed-frontmatter';
  hasOneFinding('none', `«---»\n${FIELDS}${BODY}`, { code, unsafe: GOOD });
  hasOneFinding('none before a heading', `«---»\n${FIELDS}\n\n# Task${BODY}`, {
    code,
    unsafe: `---\n${FIELDS}\n---\n\n# Task${BODY}`,
  });
  hasOneFinding('none, but a rule in the prompt', `«---»\n${FIELDS}${BODY}\n---\nMore.\n`, {
    code,
    unsafe: `${GOOD}\n---\nMore.\n`,
  });
  for (const fence of ['...', '--', '—', '***']) {
    hasOneFinding(fence, `---\n${FIELDS}\n«${fence}»${BODY}`, { code, safe: GOOD });
  }
  hasNoFinding('five dashes', `---\n${FIELDS}\n-----${BODY}`);
  hasNoFinding('an indented one, and a rule in the prompt', `---\n${FIELDS}\n ---${BODY}\n---\n`);
  hasNoFinding('fields between rules in the prompt', `${GOOD}\n---\n\ntools: Bash\n\n---\n`);
});

describe('an early fence', () => {
  const code = 'early-fence';
  const cut = (description) => fileWith(`name: reviewer\ndescription: ${description}\ntools: Read`);
  hasOneFinding('in a value', cut('Fast «---» and fair'), {
    code,
    says: '`tools`',
    unsafe: cut('Fast -- and fair'),
  });
  hasOneFinding('in quotes', cut('"Fast «---» and fair"'), {
    code,
    says: 'skips',
    unsafe: cut('"Fast -- and fair"'),
  });
  hasOneFinding('in a table', cut('|\n  |«----»|---|'), { code, unsafe: cut('|\n  |--|--|') });
  hasOneFinding('in a comment', cut('Fast.\n# «---» limits ---'), {
    code,
    unsafe: cut('Fast.\n# -- limits --'),
  });
  hasOneFinding('in the last field', fileWith(`${FIELDS} «---» Fast.`), {
    code,
    severity: 'warning',
    unsafe: fileWith(`${FIELDS} -- Fast.`),
  });
  hasOneFinding('in a last comment', agentText('# «---» end'), {
    code,
    severity: 'warning',
    safe: agentText('# -- end'),
  });
  hasOneFinding('a fence too many', agentText('«---»\ntools: Read'), {
    code,
    unsafe: agentText('tools: Read'),
  });
  hasOneFinding('a field below the fence', `---\n${FIELDS}\n«---»\ntools: Read${BODY}`, {
    code,
    unsafe: agentText('tools: Read'),
  });
  hasNoFinding('two dashes', cut('Fast -- and fair'));
});

describe('merge conflicts', () => {
  const code = 'merge-conflict';
  const conflict = (one, other) => `«<<<<<<< HEAD»\n${one}\n=======\n${other}\n>>>>>>> main`;
  hasOneFinding('in the frontmatter', agentText(conflict('tools: Read', 'tools: Bash')), { code });
  hasOneFinding('around the file', conflict(GOOD, GOOD), { code });
  hasOneFinding('in the prompt', GOOD + conflict('One.', 'Two.'), { code, severity: 'warning' });
  hasNoFinding('shown in a code block', `${GOOD}\`\`\`\n${conflict('One.', 'Two.')}\n\`\`\`\n`);
});

describe('each load fault', () => {
  const manifest = (agents) => ({
    '.claude-plugin/plugin.json': JSON.stringify({ name: 'kit', agents }),
    [PLUGIN_AGENT]: GOOD,
  });
  const utf16 = (text) => `\uFFFD\uFFFD${text.replace(/[^]/g, '$&\0')}`;
  const CASES = {
    extension: [{ '.claude/agents/reviewer.md.txt': GOOD }, 'wrong-extension', '`reviewer.md`'],
    unlisted: [manifest([]), 'unlisted-agent', 'leaves it out'],
    manifest: [manifest('./agents/'), 'invalid-manifest', 'paths of files'],
    size: [{ [AGENT]: GOOD + 'x'.repeat(2 ** 20) }, 'oversized-file', '1 MB'],
    refused: [
      { [AGENT]: agentText(`notes: ${'x'.repeat(2 ** 17)}`) },
      'unreadable-file',
      '131,072',
    ],
    encoding: [{ [AGENT]: utf16(GOOD) }, 'wrong-encoding', 'UTF-16'],
    absent: [{ [AGENT]: `\n${GOOD}` }, 'misplaced-frontmatter', 'blank line'],
    unclosed: [{ [AGENT]: `---\n${FIELDS}\n` }, 'unclosed-frontmatter', 'not closed'],
    broken: [{ [AGENT]: agentText('tools:Read') }, 'invalid-yaml', '`tools`'],
    name: [{ [AGENT]: fileWith('description: Reviews.') }, 'invalid-name', 'no `name`'],
    description: [
      { [AGENT]: fileWith('name: reviewer') },
      'invalid-description',
      'no `description`',
    ],
  };

  test('is listed here, but for hooks and links, which are tested with hooks and on a disk', () => {
    expect([...Object.keys(CASES), 'hooks', 'link'].sort()).toEqual(
      Object.keys(LOAD_FAULTS).sort(),
    );
  });

  test.each(Object.entries(CASES))('%s gives one error', (fault, [files, code, says]) => {
    const made = project(files);
    const file = Object.keys(files).at(-1);
    expect(made.agent(file).fault).toBe(fault);
    expect(made.findings(file)).toMatchObject([
      { code, severity: 'error', message: expect.stringContaining(says) },
    ]);
  });

  test.each([
    [CASES.extension[0], AGENT],
    [CASES.unlisted[0], PLUGIN_AGENT],
    [{ [AGENT]: GOOD.replaceAll('\n', '\r') }, AGENT],
  ])('a fix beyond the text is unsafe, and makes the agent load (%#)', (files, result) => {
    const made = project(files);
    const [fix] = made.findings()[0].fixes();
    made.apply(fix.changes);
    expect(fix.isSafe).toBe(false);
    expect(made.agent(result).fault).toBeUndefined();
  });

  hasOneFinding(
    'a letter that was not saved as UTF-8',
    fileWith('name: reviewer\ndescription: Pr«\uFFFD»ft.'),
    {
      code: 'wrong-encoding',
      severity: 'warning',
    },
  );
});
