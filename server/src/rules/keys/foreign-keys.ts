import { own } from '../../claude/schema/json';
import type { Entry } from '../../claude/syntax/tree';

export interface ForeignKey {
  /** Whose key it is, after "belongs to". */
  readonly owner: string;
  /** What to do instead, as a sentence. */
  readonly advice?: string;
  /** For an everyday word: the values with which it is that key, and no custom one. */
  readonly values?: RegExp;
}

const SKILLS = 'skills';
const COPILOT = "GitHub Copilot's agents";
const OPENCODE = "OpenCode's agents";
const API = "a model's API";
const ALWAYS_APART = 'A subagent always has a context of its own.';
const USE_DESCRIPTION = 'Say in `description` when to use the agent.';
const USE_BODY = 'Write the prompt below the frontmatter.';

const FOREIGN_KEYS: Readonly<Record<string, ForeignKey>> = {
  context: { owner: SKILLS, advice: ALWAYS_APART, values: /^fork$/ },
  agent: { owner: SKILLS, advice: 'An agent cannot run as another.', values: /^[\w:-]+$/ },
  'argument-hint': { owner: SKILLS },
  'user-invocable': { owner: SKILLS },
  'disable-model-invocation': {
    owner: SKILLS,
    advice: 'To keep Claude from using an agent, deny `Agent(name)` in the settings.',
  },
  when_to_use: { owner: SKILLS, advice: USE_DESCRIPTION },
  'when-to-use': { owner: SKILLS, advice: USE_DESCRIPTION },
  whenToUse: { owner: SKILLS, advice: USE_DESCRIPTION },
  handoffs: { owner: COPILOT },
  infer: { owner: COPILOT },
  'user-invokable': { owner: COPILOT },
  target: { owner: COPILOT, values: /^(vscode|github-copilot)$/ },
  applyTo: { owner: "GitHub Copilot's instructions", advice: USE_DESCRIPTION },
  alwaysApply: { owner: "Cursor's rules", advice: USE_DESCRIPTION },
  globs: { owner: "Cursor's rules", advice: USE_DESCRIPTION },
  mode: { owner: OPENCODE, values: /^(subagent|primary|all)$/ },
  steps: { owner: OPENCODE, advice: 'Limit the turns with `maxTurns`.', values: /^\d+$/ },
  temperature: { owner: API },
  top_p: { owner: API },
  max_tokens: { owner: API },
  prompt: { owner: 'the JSON of `--agents`', advice: USE_BODY },
  systemPrompt: { owner: 'the Agent SDK', advice: USE_BODY },
  system_prompt: { owner: 'the Agent SDK', advice: USE_BODY },
};

export function foreignKeyOf({ key, value }: Entry): ForeignKey | undefined {
  const foreign = own(FOREIGN_KEYS, key);
  if (!foreign?.values) return foreign;
  return value.kind === 'scalar' && foreign.values.test(String(value.value)) ? foreign : undefined;
}
