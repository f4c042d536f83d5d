import { describe, expect, test } from 'vitest';
import {
  fileWith,
  hasNoFinding,
  hasOneFinding,
  PLUGIN,
  PLUGIN_AGENT,
} from '../support/one-finding';
import { agentText, project } from '../support/project';

const described = (text, more = 'tools: Read') =>
  fileWith(`name: reviewer\ndescription: ${text}\n${more}`);
/** With the mark on the whole first line of the description. */
const marked = (text, more?) => described(text, more).replace(/description: .*/, '«$&»');
const inPlugin = { files: PLUGIN, file: PLUGIN_AGENT };

describe('YAML that does not load', () => {
  const code = 'invalid-yaml';
  const EXAMPLE =
    '<example>\nContext: a change\nuser: "Review #1"\n\nassistant: I will.\n</example>';
  const indented = EXAMPLE.replace(/^(?=.)/gm, '  ');
  const block = described(`|-\n  Use it. Examples:\n\n${indented}`);
  hasOneFinding('examples at the left edge', marked(`Use it. Examples:\n\n${EXAMPLE}`), {
    code,
    safe: block,
  });
  hasOneFinding('indented examples', marked(`Use it. Examples:\n\n${indented}`), {
    code,
    safe: block,
  });
  hasOneFinding(
    'examples that leave their block',
    marked(`|-\n  Use it. Examples:\n\n${EXAMPLE}`),
    { code, safe: block },
  );
  hasOneFinding(
    'a wrapped line with a colon',
    marked('Use when: code\n    has changed', '# why\ntools: Read'),
    {
      code,
      safe: described('|-\n    Use when: code\n    has changed', '# why\ntools: Read'),
    },
  );
  hasOneFinding('a line at the left edge may be no text', marked('Use it when\nasked'), {
    code,
    unsafe: described('|-\n  Use it when\n  asked'),
  });
  hasOneFinding('quotes over lines that are not indented', marked('"Use it when\nasked"'), {
    code,
    safe: described('"Use it when\n  asked"'),
  });
  hasOneFinding('a half-typed key is not taken for text', agentText('«too»'), {
    code,
    says: 'neither',
  });
  hasOneFinding('no space after any colon', fileWith('«name:reviewer»\ndescription:Go.'), {
    code,
    safe: fileWith('name: reviewer\ndescription: Go.'),
  });
  hasOneFinding('a list in place of fields', fileWith('«- name: reviewer»'), {
    code,
    says: '`key: value`',
  });
  hasOneFinding('a colon at the end', marked('Use it for:'), {
    code,
    safe: described('"Use it for:"'),
  });
  hasOneFinding('a quoted first word', marked('"Fast" reviews'), {
    code,
    unsafe: described(`'"Fast" reviews'`),
  });
  hasOneFinding('quotes in quotes', marked('"Say "done" last"'), {
    code,
    unsafe: described(`'Say "done" last'`),
  });
  hasOneFinding('an apostrophe in quotes', marked("'It's fast'"), {
    code,
    unsafe: described(`"It's fast"`),
  });
  hasOneFinding('an open quote', marked('"Reviews code'), {
    code,
    unsafe: described('"Reviews code"'),
  });
  hasOneFinding('a bad escape', marked('"Finds \\d+"'), {
    code,
    unsafe: described('"Finds \\\\d+"'),
  });
  hasOneFinding('no space after the colon', agentText('«tools:Read»'), {
    code,
    safe: agentText('tools: Read'),
  });
  hasOneFinding('no colon', agentText('«tools = Read»'), {
    code,
    unsafe: agentText('tools: Read'),
  });
  hasOneFinding('an indented field is not taken for text', agentText('«  tools: Read»'), {
    code,
    safe: agentText('tools: Read'),
  });
  hasOneFinding('a value deep down', agentText('notes:\n  when:\n«    - on: *»'), {
    code,
    safe: agentText('notes:\n  when:\n    - on: "*"'),
  });
  hasOneFinding('a block that the repair breaks', marked('Use when: asked', 'tools: >-\n  Read'), {
    code,
    safe: described('"Use when: asked"', 'tools: >-\n  Read'),
  });
  hasOneFinding(
    'the line that no repair mends',
    described('Use when: asked', 'notes:\n    a: 1\n«  b: 2»'),
    { code, says: '`notes`' },
  );
  hasOneFinding('in a plugin', marked('Use it for:'), {
    code,
    ...inPlugin,
    says: 'every tool',
    unsafe: described('"Use it for:"'),
  });
  hasNoFinding(
    'anchors, blocks and wrapped lines',
    described('&text Reviews\n  code.', 'notes: *text\nmore: |\n  tools: all'),
  );
});

describe('YAML that loads by repair', () => {
  const wanted = { code: 'repaired-yaml', severity: 'warning' };
  const savedAs = ['LF', 'BOM'];
  hasOneFinding('a colon', marked('Use when: asked'), {
    ...wanted,
    safe: described('"Use when: asked"'),
  });
  hasOneFinding('a backtick first', marked('`npm test` runner'), {
    ...wanted,
    safe: described('"`npm test` runner"'),
  });
  hasOneFinding('tabs', agentText('tools:\n«\t- Read»'), {
    ...wanted,
    safe: agentText('tools:\n  - Read'),
  });
  hasOneFinding(
    'a comment that becomes part of a list',
    marked('Use when: asked', 'tools: Read # not Bash'),
    {
      ...wanted,
      savedAs,
      severity: 'error',
      says: 'misreads `tools`',
      unsafe: described('"Use when: asked"', 'tools: Read # not Bash'),
    },
  );
  hasOneFinding('an open bracket', agentText('«tools: [Read, Grep»'), {
    ...wanted,
    savedAs,
    severity: 'error',
    unsafe: agentText('tools: [Read, Grep]'),
  });

  test.each([
    described('Use it. Examples:\\n<example>user: "Go" in C:\\tmp, it\'s #1</example>  '),
    described('"Fast" reviews: all'),
    described('Sorts #urgent bugs', 'tools:\n\t- Read'),
  ])('the safe fix leaves what the model sees (%#)', (text) => {
    const made = project(text);
    const { description } = made.agent();
    made.fixAll();
    expect(made.agent()).toMatchObject({ description, frontmatter: { state: 'valid' } });
  });
});

describe('text that is cut off', () => {
  const wanted = { code: 'cut-off-text', severity: 'warning' };
  hasOneFinding('at a hash', described('Sorts «#urgent bugs»'), {
    ...wanted,
    unsafe: described('"Sorts #urgent bugs"'),
  });
  hasOneFinding('at examples that are keys', described('Use it.\n«user: Go»\nassistant: I will'), {
    ...wanted,
    unsafe: described('|-\n  Use it.\n  user: Go\n  assistant: I will'),
  });
  hasOneFinding(
    'at examples that are keys after the repair',
    described('Use: it\n«user: Go»\nassistant: I will'),
    {
      ...wanted,
      unsafe: described('|-\n  Use: it\n  user: Go\n  assistant: I will'),
    },
  );
  hasNoFinding('a comment, and a hash in a word', described('Knows C#. # to be shortened'));
});

describe('typographic characters', () => {
  const code = 'typographic-character';
  hasOneFinding('quotes in a list', agentText('tools: [«“»Read”, “Grep”]'), {
    code,
    unsafe: agentText('tools: [Read, Grep]'),
  });
  hasOneFinding('a non-breaking space', agentText('tools:«\u00a0»Read'), {
    code,
    says: 'U+00A0',
    safe: agentText('tools: Read'),
  });
  hasOneFinding('a NUL', described('Go«\0» on.'), { code, says: 'NUL', safe: described('Go on.') });
  hasOneFinding("a terminal's colours", agentText('«\x1b[32m»tools\x1b[0m: Read'), {
    code,
    says: 'colour code',
    unsafe: agentText('tools: Read'),
  });
  hasOneFinding('a full-width colon', agentText('tools«：»Read'), {
    code,
    safe: agentText('tools: Read'),
  });
  hasOneFinding('dashes of a list', agentText('tools:\n  «–» Read\n  – Grep'), {
    code,
    unsafe: agentText('tools:\n  - Read\n  - Grep'),
  });
  hasOneFinding('an invisible character', agentText('«\u200b»tools: Read'), {
    code,
    unsafe: agentText('tools: Read'),
  });
  hasOneFinding('a dash in a name', agentText('', 'code«‑»reviewer'), {
    code,
    severity: 'warning',
    unsafe: agentText('', 'code-reviewer'),
  });
  hasNoFinding(
    'in prose, comments and custom keys',
    described(
      '|\n  “Fast” — and\u00a0fair\n  – always',
      'tools: Read # it’s “safe”\nauthor: “Zoë”',
    ),
  );
});

describe('names', () => {
  const code = 'invalid-name';
  const named = (name) => agentText('', name);
  hasOneFinding('none', '«---»\ndescription: Reviews a change.\n---\n\nReview the change.\n', {
    code,
    unsafe: named('reviewer'),
  });
  hasOneFinding('a capital key', named('reviewer').replace('name', '«Name»'), {
    code,
    safe: named('reviewer'),
  });
  hasOneFinding('empty', named('').replace('name: ', '«name»:'), {
    code,
    unsafe: named('reviewer'),
  });
  hasOneFinding('a colon', named('«team:lead»'), {
    code,
    says: 'colon',
    unsafe: named('team-lead'),
  });
  hasOneFinding('a dash first', named('«-lead»'), { code, unsafe: named('lead') });
  hasOneFinding('too long', named(`«${'a'.repeat(257)}»`), {
    code,
    says: '256',
    unsafe: named('reviewer'),
  });
  hasOneFinding('a number', named('«1.0»'), { code, safe: named('"1.0"') });
  hasNoFinding('none in a plugin', fileWith('description: Reviews a change.'), inPlugin);
});

describe('descriptions', () => {
  const code = 'invalid-description';
  const fromPrompt = fileWith('name: reviewer\ndescription: Review the change.');
  hasOneFinding('none', fileWith('«name»: reviewer'), { code, unsafe: fromPrompt });
  hasOneFinding('none in a plugin', fileWith('«name»: reviewer'), {
    code,
    ...inPlugin,
    severity: 'warning',
    unsafe: fromPrompt,
  });
  hasOneFinding('empty', fileWith('name: reviewer\n«description»:'), { code, unsafe: fromPrompt });
  hasOneFinding('a capital key', described('Go.').replace('description', '«Description»'), {
    code,
    safe: described('Go.'),
  });
  hasOneFinding("a skill's key", described('Go.').replace('description', '«when_to_use»'), {
    code,
    unsafe: described('Go.'),
  });
  hasOneFinding('all comment', described('«#1 reviewer»'), {
    code,
    unsafe: described('"#1 reviewer"'),
  });
  hasOneFinding('a number', described('«42»'), { code, safe: described('"42"') });
  hasOneFinding('a list', described('\n  «- one\n  - two»'), {
    code,
    says: 'a list',
    safe: described('|- \n  - one\n  - two'),
  });
  hasNoFinding(
    '`when-to-use` in a plugin',
    fileWith('name: reviewer\nwhen-to-use: Always.'),
    inPlugin,
  );
});
