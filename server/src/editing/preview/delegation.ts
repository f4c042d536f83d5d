// Whom an agent may start, who names it, and the limits on both.
import { type Agent, placeIn } from '../../claude/agents/agent';
import type { RunMode } from '../../claude/agents/run-mode';
import { bySetting } from '../../claude/model';
import { referencesTo } from '../../claude/references/references';
import { SLOT_NOUNS } from '../../claude/references/slots';
import type { Session } from '../../claude/session';
import { concurrencyLimit, type Limit, spawnDepthLimit } from '../../claude/settings/switches';
import { shownPath } from '../../claude/shown-path';
import { isOneShot } from '../../claude/start-context/start-context';
import { decideTool } from '../../claude/tools/resolve';
import { counted, listed, quoted } from '../../claude/wording';
import { type Fact, type Note, noteAt } from './note';
import { agentListsOf, agentsOnOffer, onlyStartable } from './startable';

export type Delegation = Record<'starts' | 'namedBy' | 'resuming' | 'depth' | 'concurrency', Fact>;

const MOST_NAMES = 12;

function someOf(agents: readonly Agent[]): string {
  const rest = agents.length - MOST_NAMES;
  const shown = agents.slice(0, MOST_NAMES).map(({ name }) => quoted(name));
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
  const [list] = agentListsOf(agent);
  const listNote = (text: string): Note[] =>
    list ? [noteAt(session, text, placeIn(agent, list))] : [];
  const allowed = onlyStartable(agent, mode);
  if (!allowed) {
    const ignored = listNote('The names in `Agent(…)` limit only the main agent.');
    const onOffer = { text: `On offer: ${someOf(agentsOnOffer(session))}.` };
    return { value: 'any agent', reasons: [...ignored, onOffer] };
  }
  return allowed.length > 0
    ? { value: counted(allowed.length, 'agent'), reasons: listNote(`Only ${someOf(allowed)}.`) }
    : { value: 'no agent', reasons: listNote('`Agent(…)` names none that is on offer.') };
}

function whoNamesIt(agent: Agent): Omit<Fact, 'label'> {
  const { session } = agent;
  const reasons = referencesTo(agent).map((mention) => {
    const path = shownPath(agent, mention.file);
    return noteAt(session, `The ${SLOT_NOUNS[mention.kind]} in ${path}.`, mention);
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
