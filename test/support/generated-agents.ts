// Agent files with mistakes in them, for fast-check.
import fc from 'fast-check';
import { readFrontmatter } from '../../server/src/claude/frontmatter/frontmatter';
import { RULES } from '../../server/src/rules/all';
import { SAVED_AS } from './one-finding';
import { AGENT } from './project';

export const PROMPT = '\n\nReview the change. Keep “this” --- and\tthat: #1.\n';
/** Lines that concern no rule, so no fix may touch them. */
export const BYSTANDERS = ['# kept:  as it is', "author:   'Zoë' # and this"];

const NAMES = [
  'name: reviewer',
  'name: "reviewer"',
  'name: a:b',
  'name: 12',
  'Name: reviewer',
  'name:',
];
const DESCRIPTIONS = [
  'Reviews a change.',
  'Use when: asked',
  'Sorts #urgent bugs',
  'Use when: tagged #urgent\\n<example>user: "go"</example>',
  '"Fast" reviews: all',
  '"Reviews\n  a change."',
  '>\n  Reviews: all',
  'Fast --- and fair',
  'Use it. Examples:\n\n<example>\nContext: a change\nuser: "Go"\n</example>',
  'Use it:\n\tuser: Go',
  '"Say "done"',
  '',
].map((text) => `description: ${text}`);
const SLIPS = [
  'tools: Read, Grep # enough',
  'tools: [Read, "Edit", Grpe]',
  'tools:\n  - read # first\n  - Bash\n  - MultiEdit',
  'tools:\n\t- Read',
  'tools:Read',
  'tools: “Read”',
  'tools: *',
  'disallowed-tools: Write',
  'disallowedTools: edit, Bash',
  'model: Sonnet',
  'color: #ff0000',
  'colour: Red',
  'max_turns: 5',
  'autoCompactWindow: 200k',
  'background: yes',
  'memory: project',
  'permissionMode: Plan',
  'cacheTtl: 1h',
  'readonly: true',
];

const filesOf = (example) => (typeof example === 'string' ? { [AGENT]: example } : example);

/** Each rule's wrong example, as the fields of its agent and the files around it. */
function exampleFields() {
  return RULES.flatMap(({ examples }) => {
    const { wrong } = examples();
    const { [AGENT]: text = '', ...files } = filesOf(wrong);
    const { state, yaml } = readFrontmatter(text);
    const lines = text.slice(yaml.start, yaml.end).trimEnd().split('\n');
    const fields = lines.filter((line) => !/^(name|description):/.test(line)).join('\n');
    return state === 'valid' && fields && text.length < 5000 ? [{ fields, files }] : [];
  });
}

const mostly = (usual, others) =>
  fc.oneof({ weight: 4, arbitrary: fc.constant(usual) }, fc.constantFrom(...others));

/** A project's files. The agent has the mistakes of several rules at once. */
export const faultyProject = fc
  .record({
    opening: mostly('---', ['\n---', '—', '<!-- made -->\n---']),
    name: mostly(NAMES[0], NAMES),
    description: fc.oneof(fc.constant(DESCRIPTIONS[0]), fc.constantFrom(...DESCRIPTIONS)),
    parts: fc.array(
      fc.constantFrom(...exampleFields(), ...SLIPS.map((fields) => ({ fields, files: {} }))),
      { maxLength: 3 },
    ),
    closing: mostly('---', ['---', '...']),
    form: fc.constantFrom(...Object.keys(SAVED_AS)),
  })
  .map(({ opening, name, description, parts, closing, form }) => {
    const [comment, custom] = BYSTANDERS;
    const fields = parts.map((part) => part.fields);
    const lines = [opening, name, description, comment, custom, ...fields, closing];
    const text = SAVED_AS[form](lines.join('\n') + PROMPT);
    return Object.assign({}, ...parts.map((part) => part.files), { [AGENT]: text });
  });

const PIECES = [
  ...[
    '---',
    '...',
    ':',
    ': ',
    ' #',
    '"',
    "'",
    '[',
    ']',
    '{',
    '}',
    ',',
    '|',
    '>-',
    '- ',
    '? ',
    '*a',
    '&a ',
  ],
  ...[
    '<<: ',
    '!!int ',
    '%',
    '\\',
    '\n',
    '\n  ',
    '\r',
    '\r\n',
    '\t',
    '\0',
    '\uFEFF',
    '\u00a0',
    '“',
    '🚀',
  ],
  ...['\ud83d', '(', ')', '*', '__proto__', 'constructor', 'hooks:', 'tools:', '<example>', '```'],
];

/** The same, with text typed, pasted and deleted anywhere. */
export const mangledProject = fc
  .tuple(
    faultyProject,
    fc.array(fc.tuple(fc.nat(999), fc.nat(8), fc.constantFrom('', ...PIECES)), {
      minLength: 1,
      maxLength: 6,
    }),
  )
  .map(([files, slips]) => {
    const mangle = (text, [permille, cut, piece]) => {
      const at = Math.floor((text.length * permille) / 1000);
      return text.slice(0, at) + piece + text.slice(at + cut);
    };
    return { ...files, [AGENT]: slips.reduce(mangle, files[AGENT]) };
  });

/** A fixed seed, so that a run can be repeated. Set these variables to search further. */
export const runs = (numRuns) => ({
  seed: Number(process.env.FUZZ_SEED ?? 1),
  numRuns: Number(process.env.FUZZ_RUNS ?? numRuns),
});
