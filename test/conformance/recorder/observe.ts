// Has Claude Code launch every agent of a scenario, and notes what each one is sent.
import {
  declares,
  type Launch,
  type Observations,
  type ObservedAgent,
  type Scenario,
  spell,
} from '../scenario';
import type { Reply } from './api';
import { launchOf, offeredAgents, refusedAgents, type Request, resultOf, textOf } from './request';
import { type Installation, runSession } from './session';

/** Stays below the limit on subagents that run at once. */
const LAUNCHES_PER_TURN = 8;

/** Plays the model of one agent: notes its first request, then tries the scenario's call. */
class Probe {
  outcome?: Launch | 'refused';

  constructor(private readonly scenario: Scenario) {}

  get isFinished(): boolean {
    if (typeof this.outcome !== 'object') return this.outcome === 'refused';
    return !this.scenario.call || this.outcome.call !== undefined;
  }

  answer(request: Request): Reply {
    const { call } = this.scenario;
    if (typeof this.outcome !== 'object') this.outcome = launchOf(request);
    if (!call) return [];
    const result = resultOf(request, 'call');
    if (!result) return [{ id: 'call', ...call }];
    this.outcome.call ??= result.is_error ? 'refused' : 'ran';
    return [];
  }
}

interface Delegation {
  offered: Map<string, string>;
  probes: Map<string, Probe>;
  touched?: string;
}

async function delegate(
  claude: Installation,
  scenario: Scenario,
  mode: 'background' | 'foreground',
  isLaunched: (name: string) => boolean,
): Promise<Delegation> {
  let offered: Map<string, string> | undefined;
  let probes: [string, Probe][] = [];
  let launched = 0;

  function lead(request: Request): Reply {
    if (!offered) {
      offered = offeredAgents(request);
      probes = [...offered.keys()].filter(isLaunched).map((name) => [name, new Probe(scenario)]);
    }
    const refused = refusedAgents(request);
    for (const [index, [name, probe]] of probes.entries()) {
      const failed = resultOf(request, `launch_${index}`)?.is_error;
      if (failed || refused.includes(name)) probe.outcome ??= 'refused';
    }
    const wait = mode === 'foreground' ? { run_in_background: false } : {};
    return probes.slice(launched, launched + LAUNCHES_PER_TURN).map(([name]) => ({
      id: `launch_${launched}`,
      name: 'Agent',
      input: { description: 'probe', prompt: `PROBE-${launched++}`, subagent_type: name, ...wait },
    }));
  }

  function follow(request: Request): Reply {
    const index = Number(/PROBE-(\d+)/.exec(textOf(request))?.[1]);
    return probes[index]?.[1].answer(request) ?? [];
  }

  const touched = await runSession(claude, scenario, {
    name: mode,
    terminal: mode === 'background',
    answer: (request) => (request.fromSubagent ? follow(request) : lead(request)),
    isFinished: () => offered !== undefined && probes.every(([, probe]) => probe.isFinished),
  });
  return { offered: offered ?? new Map(), probes: new Map(probes), touched };
}

async function runAsMain(
  claude: Installation,
  scenario: Scenario,
  name: string,
): Promise<Probe['outcome']> {
  const probe = new Probe(scenario);
  await runSession(claude, scenario, {
    name: `main-${name}`,
    terminal: true,
    args: ['--agent', name],
    answer: (request) => (request.fromSubagent ? [] : probe.answer(request)),
    isFinished: () => probe.isFinished,
  });
  return probe.outcome;
}

/** The agents that are on offer in an empty project. */
export async function findBuiltIns(claude: Installation): Promise<string[]> {
  const empty = { id: 'empty', about: '', files: {} };
  const { offered } = await delegate(claude, empty, 'background', () => false);
  return [...offered.keys()];
}

export async function observe(
  claude: Installation,
  scenario: Scenario,
  builtIns: string[],
): Promise<Observations> {
  const { modes = ['background', 'foreground'] } = scenario;
  const isBuiltIn = (name: string): boolean =>
    builtIns.includes(name) && !declares(scenario.files, name);
  const isWanted = (name: string): boolean => scenario.builtIns === true || !isBuiltIn(name);
  const run = (mode: 'background' | 'foreground'): Promise<Delegation> =>
    delegate(claude, scenario, mode, (name) => modes.includes(mode) && isWanted(name));

  // A terminal waits at a question about faulty settings, so `modes: [foreground]` uses none.
  const usesTerminal = modes.join() !== 'foreground';
  const first = await run(usesTerminal ? 'background' : 'foreground');
  const second = modes.includes('foreground') && modes.length > 1 ? await run('foreground') : first;

  const agents = new Map<string, ObservedAgent>();
  for (const [name, description] of first.offered) {
    if (!isWanted(name)) continue;
    agents.set(name, {
      description: isBuiltIn(name) ? undefined : description,
      background: modes.includes('background') ? first.probes.get(name)?.outcome : undefined,
      foreground: modes.includes('foreground') ? second.probes.get(name)?.outcome : undefined,
      main: modes.includes('main') ? await runAsMain(claude, scenario, name) : undefined,
    });
  }
  return {
    version: claude.version,
    builtIns: usesTerminal ? spell([...first.offered.keys()].filter(isBuiltIn)) : undefined,
    touched: second.touched,
    agents: Object.fromEntries(agents),
  };
}
