// Whom an agent may start, who names it, and the limits on both.
import { type Agent, placeIn } from '../../claude/agents/agent';
import { statusOf, winnersOf } from '../../claude/agents/collection';
import type { RunMode } from '../../claude/agents/run-mode';
import { bySetting } from '../../claude/model';
import { displayPath } from '../../claude/paths';
import type { Mention } from '../../claude/references/mentions';
import { referencesTo } from '../../claude/references/references';
import type { Session } from '../../claude/session';
import { concurrencyLimit, type Limit, spawnDepthLimit } from '../../claude/settings/switches';
import { isOneShot } from '../../claude/start-context/start-context';
import { toolListsOf } from '../../claude/tools/lists';
import { decideTool } from '../../claude/tools/resolve';
import { counted, listed, quoted } from '../../claude/wording';
import { type Fact, type Note, noteAt } from './note';

export type Delegation = Record<'starts' | 'namedBy' | 'resuming' | 'depth' | 'concurrency', Fact>;

const MOST_NAMES = 12;

const MENTION_PHRASES: Record<Mention['kind'], string> = {
  tools: '`tools`',
  disallowedTools: '`disallowedTools`',
  main: 'The `agent` setting',
  allow: 'An allow rule',
  ask: 'An ask rule',
  deny: 'A deny rule',
  matcher: "A hook's matcher",
  condition: "A hook's `if`",
  fork: "A skill's `agent`",
};

function someOf(names: readonly string[]): string {
  const rest = names.length - MOST_NAMES;
  const shown = names.slice(0, MOST_NAMES).map(quoted);
  return listed(rest > 0 ? [...shown, counted(rest, 'other')] : shown);
}

function whomItStarts(agent: Agent, mode: RunMode): Omit<Fact, 'label'> {
  const { session } = agent;
  const { status, reason, place } = decideTool(agent, mode, 'Agent');
  if (status !== 'granted') {
    return {
      value: 'no agent',
      reasons: [noteAt(session, `It lacks \`Agent\`. ${reason}`, place)],
    };
  }
  const onOffer = winnersOf(session)
    .filter((each) => statusOf(each) === 'active')
    .map(({ name }) => name);
  const lists = toolListsOf(agent).allowed.filter(
    (each) => each.tool === 'Agent' && each.specifier,
  );
  const listNote = (text: string): Note[] =>
    lists.length > 0 ? [noteAt(session, text, placeIn(agent, lists[0]))] : [];
  if (mode !== 'main' || lists.length === 0) {
    const ignored = listNote('The names in `Agent(…)` limit only the main agent.');
    return { value: 'any agent', reasons: [...ignored, { text: `On offer: ${someOf(onOffer)}.` }] };
  }
  const named = lists.flatMap(({ specifier = '' }) =>
    specifier.split(',').map((name) => name.trim()),
  );
  const allowed = onOffer.filter((name) => named.includes(name));
  return allowed.length > 0
    ? { value: counted(allowed.length, 'agent'), reasons: listNote(`Only ${someOf(allowed)}.`) }
    : { value: 'no agent', reasons: listNote('`Agent(…)` names none that is on offer.') };
}

function whoNamesIt(agent: Agent): Omit<Fact, 'label'> {
  const { host, session } = agent;
  const reasons = referencesTo(agent).map((mention) => {
    const path = displayPath(host, session.workspace.root, mention.file);
    return noteAt(session, `${MENTION_PHRASES[mention.kind]} in ${path}.`, mention);
  });
  return reasons.length > 0
    ? { value: counted(reasons.length, 'place'), reasons }
    : { value: 'nothing', reasons: [{ text: 'No agent, setting or skill has its name.' }] };
}

function resuming(agent: Agent, mode: RunMode): Omit<Fact, 'label'> {
  if (mode === 'main') return { value: 'yes', reasons: [{ text: 'With `claude --resume`.' }] };
  return isOneShot(agent)
    ? { value: 'no', reasons: [{ text: `${agent.name} answers once.` }] }
    : { value: 'yes', reasons: [{ text: 'Its caller continues it with `SendMessage`.' }] };
}

function limitFact(session: Session, { value, setting }: Limit, unit: string): Omit<Fact, 'label'> {
  const choice = setting && bySetting(session, setting, value);
  const note = noteAt(session, choice?.reason ?? "Claude Code's default.", choice?.place);
  return { value: counted(value, unit), reasons: [note] };
}

export function delegationOf(agent: Agent, mode: RunMode): Delegation {
  const { session } = agent;
  return {
    starts: { label: 'May start', ...whomItStarts(agent, mode) },
    namedBy: { label: 'Named in', ...whoNamesIt(agent) },
    resuming: { label: 'Can be resumed', ...resuming(agent, mode) },
    depth: { label: 'Depth limit', ...limitFact(session, spawnDepthLimit(session), 'level') },
    concurrency: { label: 'At once', ...limitFact(session, concurrencyLimit(session), 'subagent') },
  };
}
