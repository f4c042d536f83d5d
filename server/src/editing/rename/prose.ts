import { agentsOf } from '../../claude/agents/collection';
import { type Change, editOf, replace, type TextEdit } from '../../claude/changes';
import { frontmatterOf } from '../../claude/frontmatter/frontmatter';
import type { SourceFile } from '../../claude/host';
import { servesOtherProjects } from '../../claude/references/reach';
import { personalFolder, projectFolders, type Session } from '../../claude/session';
import { skillsOf } from '../../claude/skills';
import { nodeAt, type Span } from '../../claude/syntax/tree';
import { leavesNameBehind, mayEdit } from './references';
import { type Renaming, wholeName } from './renaming';

const PROSE_FIELDS = ['description', 'initialPrompt'];
const INSTRUCTION_FILES = ['CLAUDE.md', '.claude/CLAUDE.md', 'CLAUDE.local.md', 'AGENTS.md'];
const CONTEXT = 12;

function proseFilesOf(session: Session): SourceFile[] {
  const { host } = session;
  const folders = [...projectFolders(session), personalFolder(session) ?? []].flat();
  return [
    ...[...agentsOf(session).filter(({ file }) => file), ...skillsOf(session)].map(
      ({ source }) => source,
    ),
    ...folders.flatMap((folder) =>
      INSTRUCTION_FILES.flatMap((name) => host.read(host.path.join(folder, name)) ?? []),
    ),
  ];
}

/** An everyday word, such as "reviewer", counts only where it is marked as an agent's name. */
function readsAsName(text: string, { start, end }: Span): boolean {
  const before = text.slice(Math.max(0, start - CONTEXT), start);
  return (
    /\P{L}/u.test(text.slice(start, end)) ||
    /(@(agent-)?|[`"'*]|(agents|memory|local)\/)$/.test(before) ||
    /^ (sub)?agent\b/.test(text.slice(end, end + CONTEXT))
  );
}

function proseEdits({ agent, name }: Renaming, source: SourceFile): TextEdit[] {
  const { text } = source;
  const { fields, bodyStart } = frontmatterOf(source);
  const prose = [
    ...PROSE_FIELDS.flatMap((key) => nodeAt(fields, key) ?? []),
    { start: bodyStart, end: text.length },
  ];
  return [...text.matchAll(wholeName(agent.name))]
    .map(({ index }) => ({ start: index, end: index + agent.name.length }))
    .filter((span) => prose.some(({ start, end }) => start <= span.start && span.end <= end))
    .filter((span) => readsAsName(text, span))
    .map((span) => replace(span, name));
}

/** The name in descriptions, prompts, skills and instructions. Only a person can tell which mean it. */
export function proseChanges(renaming: Renaming): Change[] {
  const { agent, readings, others } = renaming;
  const { session } = agent;
  const isPersonal = servesOtherProjects(session, agent.source.path);
  const namesakes = others.filter(({ name }) => name === agent.name).map(({ source }) => source);
  const sources = leavesNameBehind(agent)
    ? [agent.source]
    : readings.flatMap((reading) => proseFilesOf(reading.session));
  return [...new Set(sources)]
    .filter((source) => source.text.includes(agent.name) && !namesakes.includes(source))
    .filter((source) => isPersonal || !servesOtherProjects(session, source.path))
    .filter((source) => mayEdit(agent, source))
    .flatMap((source) => proseEdits(renaming, source).map((edit) => editOf(source, edit)));
}
