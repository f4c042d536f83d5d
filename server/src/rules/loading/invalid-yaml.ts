import type { Agent } from '../../claude/agents/agent';
import { replace } from '../../claude/changes';
import { FENCE, readFrontmatter } from '../../claude/frontmatter/frontmatter';
import type { YamlError } from '../../claude/frontmatter/yaml';
import { lineAround, newlineOf, textOf } from '../../claude/syntax/lines';
import { entriesOf, entryOf, plainValue, stringAt } from '../../claude/syntax/tree';
import { listed, quoted } from '../../claude/wording';
import { isProse, restricts } from '../keys/fields';
import type { Fix, Report, Rule } from '../rule';
import { inQuotes, isSound, type Mend, mendOf } from './mend-yaml';
import { exampleFile, outcomeOf } from './outcome';
import { type Section, sectionsOf } from './outline';
import { draftOf, loadingFix } from './safety';

const PROBLEMS: Partial<Record<YamlError['code'], string>> = {
  NUL: 'it holds a NUL character',
  BAD_ALIAS: 'a `*` starts an alias that has no anchor',
  BAD_DQ_ESCAPE: 'a backslash in double quotes starts no known escape',
  BAD_INDENT: 'a line is not indented like its neighbours, or a bracket is not closed',
  TAB_AS_INDENT: 'it is indented with tabs',
  MISSING_CHAR: 'a closing quote, a colon, a comma or a dash is missing',
  MULTILINE_IMPLICIT_KEY: 'a line is neither `key: value` nor indented under a key',
  BLOCK_AS_IMPLICIT_KEY: 'a line is indented under a value, or a value holds `: ` without quotes',
};

interface Fault {
  readonly section: Section;
  readonly mend: Mend | undefined;
}

function faultsOf({ source: { text }, frontmatter }: Agent): Fault[] {
  return sectionsOf(text, frontmatter.yaml)
    .filter((section) => !isSound(text, section))
    .map((section) => ({ section, mend: mendOf(text, section) }));
}

/** One fix for all, since one bad line changes how Claude Code reads the others. */
function fixOf(agent: Agent, mends: readonly Mend[]): Fix[] {
  const [first] = mends;
  if (!first) return [];
  const edits = mends.flatMap((mend) => mend.edits);
  if (draftOf(agent, edits).frontmatter.state !== 'valid') return [];
  const title = mends.length > 1 ? 'Make the frontmatter valid YAML' : first.remedy;
  return [
    loadingFix(
      title,
      agent,
      edits,
      mends.every(({ isCertain }) => isCertain),
    ),
  ];
}

const mendsOf = (faults: readonly Fault[]): Mend[] => faults.flatMap(({ mend }) => mend ?? []);

/** Reports the fault that the parser names, where we know no better. */
function reportUnmended(
  agent: Agent,
  section: Section | undefined,
  lead: string,
  report: Report,
): void {
  const { text } = agent.source;
  const { errors, yaml, state } = agent.frontmatter;
  const error = errors.find(({ start }) => start >= (section?.start ?? 0)) ?? errors[0];
  const at = Math.min(error?.start ?? yaml.start, section?.end ?? yaml.end);
  const problem = (error && PROBLEMS[error.code]) ?? 'YAML cannot read what is written here';
  report(lineAround(text, at), `${lead}: ${problem}. Correct this line.`, {
    isSoleCause: state === 'broken',
  });
}

export const invalidYaml: Rule = {
  code: 'invalid-yaml',
  severity: 'error',
  summary: 'The frontmatter is not valid YAML, even after Claude Code has tried to repair it.',
  explanation: `Claude Code skips such a file without a message. In a plugin it loads the agent with none of its fields, and so with every tool. The usual cause is a description of several lines with examples in it: YAML takes \`Context:\` and \`user:\` for keys.

The fix turns such a text into a block that keeps every word, puts a value in quotes, or mends a key or its indentation. It is safe if the meaning is clear, and the agent that then loads has no other error and takes no other agent's name.`,
  wrong: exampleFile(
    'name: reviewer\ndescription: Reviews a change. Examples:\n  <example>\n  user: "Review this"\n  </example>',
  ),
  right: exampleFile(
    'name: reviewer\ndescription: |-\n  Reviews a change. Examples:\n  <example>\n  user: "Review this"\n  </example>',
  ),
  agentFile(agent, report) {
    if (agent.frontmatter.state !== 'broken') return;
    const { text } = agent.source;
    const isBeyondRepair = ({ section }: Fault): boolean =>
      readFrontmatter([FENCE, textOf(text, section), FENCE].join(newlineOf(text))).state ===
      'broken';
    const faults = faultsOf(agent);
    const cause = faults.find(({ mend }) => !mend) ?? faults.find(isBeyondRepair) ?? faults[0];
    const subject = cause ? quoted(cause.section.key) : 'its frontmatter';
    const lead = `${outcomeOf(agent)}, because ${subject} is not valid YAML`;
    if (!cause?.mend) {
      reportUnmended(agent, cause?.section, lead, report);
      return;
    }
    const { line, problem, remedy } = cause.mend;
    report(line, `${lead}: ${problem}. ${remedy}.`, {
      isSoleCause: true,
      fixes: () => fixOf(agent, mendsOf(faults)),
    });
  },
};

/** Text that the repair has quoted stays exactly as the model sees it, even with a ` #` in it. */
function keptTexts({ source, frontmatter, fields }: Agent): Mend[] {
  return sectionsOf(source.text, frontmatter.yaml).flatMap(({ key, head, rest }) => {
    const span = frontmatter.quoted.find(({ start }) => head.start <= start && start < head.end);
    const text = stringAt(fields, key);
    if (!span || !text || !isProse(key) || rest.length > 0) return [];
    const mend = { problem: '', remedy: 'Put the whole value in quotes', line: head };
    return { ...mend, edits: [replace(span, inQuotes(text))], isCertain: true };
  });
}

/** The fields that the repair reads otherwise than they are meant. */
function spoiledFields(agent: Agent, meant: Agent): string[] {
  const json = ({ fields }: Agent, key: string): string => {
    const value = entryOf(fields, key)?.value;
    return JSON.stringify(value && plainValue(value));
  };
  return entriesOf(meant.fields)
    .map(({ key }) => key)
    .filter((key) => json(agent, key) !== json(meant, key));
}

export const repairedYaml: Rule = {
  code: 'repaired-yaml',
  severity: 'error',
  summary: "The frontmatter loads only through Claude Code's repair.",
  explanation: `When frontmatter is not valid YAML, Claude Code puts every value with a special character in quotes and tries again. That often works, but only by luck: it turns comments on other lines into text, it breaks every \`|\` and \`>\` block, and other programs reject the file. It is a warning, and an error where the repair spoils a restriction.

The fix makes the YAML valid and leaves the description exactly as the model sees it. It is safe unless it gives another field its meaning back.`,
  wrong: exampleFile('name: reviewer\ndescription: Use when: code has changed'),
  right: exampleFile('name: reviewer\ndescription: "Use when: code has changed"'),
  agent(agent, report) {
    if (agent.frontmatter.state !== 'repaired') return;
    const faults = faultsOf(agent);
    const [cause] = faults;
    const lead =
      'Claude Code reads this frontmatter only after a repair that the next edit may defeat';
    if (!cause?.mend) {
      reportUnmended(agent, cause?.section, lead, (span, message) =>
        report(span, message, { severity: 'warning' }),
      );
      return;
    }
    const kept = keptTexts(agent);
    const others = mendsOf(faults).filter(
      ({ line }) => !kept.some((each) => each.line.start === line.start),
    );
    const mends = [...kept, ...others];
    const spoiled = spoiledFields(
      agent,
      draftOf(
        agent,
        mends.flatMap(({ edits }) => edits),
      ),
    );
    const { line, problem, remedy } = cause.mend;
    const effect =
      spoiled.length > 0
        ? `Claude Code misreads ${listed(spoiled.map(quoted))} when it repairs this frontmatter`
        : lead;
    report(
      line,
      `${effect}. ${quoted(cause.section.key)} is not valid YAML: ${problem}. ${remedy}.`,
      {
        severity: spoiled.some((key) => restricts(key)) ? 'error' : 'warning',
        isSoleCause: spoiled.length > 0,
        fixes: () => fixOf(agent, mends),
      },
    );
  },
};
