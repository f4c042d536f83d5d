// npx tsx test/conformance/import.ts FILE...
// Makes fixtures of recordings in JSON Lines, the form that `npm run test:recordings` reads.
import { readFileSync } from 'node:fs';
import { saveScenario } from './fixtures';
import {
  declares,
  type FileEntry,
  type Launch,
  type Mode,
  MODES,
  type ObservedAgent,
  type Scenario,
  spell,
} from './scenario';

type Run =
  | { refused: string }
  | (Pick<Launch, 'model' | 'call'> & { tools: string[]; effort: string | null; marks: string[] });
type Agent = Partial<Record<Mode, Run>> & { description: string };
type Entry = FileEntry | { text: string; mode: number };

interface Line extends Omit<Scenario, 'files' | 'modes' | 'observed'> {
  main?: boolean;
  listOnly?: boolean;
  files: Record<string, Entry>;
  observed?: { version: string; builtIns: string[]; touched: string[]; agents: Agents };
}
type Agents = Record<string, Agent>;

const EXECUTABLE = 0o100;

const mapValues = <From, To>(
  record: Record<string, From>,
  convert: (value: From, key: string) => To,
): Record<string, To> =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, convert(value, key)]));

function toFileEntry(entry: Entry): FileEntry {
  if (typeof entry === 'string' || !('mode' in entry)) return entry;
  return entry.mode & EXECUTABLE ? { text: entry.text, executable: true } : entry.text;
}

function toLaunch(run: Run): Launch | 'refused' {
  if ('refused' in run) return 'refused';
  const { tools, model, effort, marks, call } = run;
  return {
    tools: spell(tools),
    model,
    effort: effort ?? undefined,
    marks: spell(marks) || undefined,
    call,
  };
}

function toAgent(agent: Agent, isBuiltIn: boolean): ObservedAgent {
  const launches = MODES.map((mode) => [mode, agent[mode] && toLaunch(agent[mode])]);
  return {
    description: isBuiltIn ? undefined : agent.description,
    ...Object.fromEntries(launches),
  };
}

function toScenario(line: Line): Scenario {
  const { id, about, cwd, env, main, listOnly, builtIns, call, files, expect, observed } = line;
  const modes: Mode[] | undefined = listOnly ? [] : main ? [...MODES] : undefined;
  const isBuiltIn = (name: string): boolean =>
    observed?.builtIns.includes(name) === true && !declares(files, name);
  return {
    ...{ id, about, cwd, env, modes, builtIns, call },
    files: mapValues(files, toFileEntry),
    expect,
    observed: observed && {
      version: observed.version,
      builtIns: spell(observed.builtIns.filter(isBuiltIn)),
      touched: spell(observed.touched) || undefined,
      agents: mapValues(observed.agents, (agent, name) => toAgent(agent, isBuiltIn(name))),
    },
  };
}

for (const file of process.argv.slice(2)) {
  for (const line of readFileSync(file, 'utf8').split('\n').filter(Boolean)) {
    const scenario = toScenario(JSON.parse(line));
    saveScenario(scenario);
    console.log(`Imported ${scenario.id}.`);
  }
}
