import type { Agent } from '../../claude/agents/agent';
import { LONG_WINDOW_SUFFIX, MODEL_ALIASES, SESSION_ALIASES } from '../../claude/facts/models';
import { INHERIT } from '../../claude/model';
import { nearMiss } from '../../claude/near-miss';
import { variableOf } from '../../claude/settings/settings';
import { entryOf, isNothing, type Node } from '../../claude/syntax/tree';
import { stringsOf, wordOf } from '../../claude/syntax/words';
import { setField } from '../../claude/syntax/yaml-edits';
import { quoted } from '../../claude/wording';
import { configOf } from '../../claude/workspace/config';
import { exampleAgent, type Fix, type Report, type Rule, unsafeFix } from '../rule';
import { knownNameFixes } from './known-names';

const OTHER_VENDOR = /^(gpt|o\d|gemini|grok|codex)\b/i;
/** Behind these, a model can have any name. */
const OWN_NAMES = ['ANTHROPIC_BASE_URL', 'CLAUDE_CODE_USE_FOUNDRY'];

const isAlias = (name: string): boolean =>
  MODEL_ALIASES.has(name) || SESSION_ALIASES.has(name) || name === INHERIT;

export const changeTo = ({ source }: Agent, model: string): Fix =>
  unsafeFix(`Change to ${quoted(model)}`, source, setField(source, 'model', model));

const MEANS_INHERIT = /^(default|auto|parent|inherited|claude)$/;
const IN_NO_ID = /[\s|,$]/;
const ID_WITH_DOT = /^claude-[a-z]+-\d\.\d$/;
/** Such as `claude-sonnet`, `sonnet-4.5` and `claude-4-sonnet`, with `@` for the family. */
const LOOSE_ID = /^(claude-(\d\.\d-|[4-9]-)?@|@-?\d([.-]\d)?)(-latest)?$/;
const FAMILY_IN_ID = /^claude-([a-z]+)-\d/;

/** The alias or id that was meant by a name that cannot be right. */
function meantModel(agent: Agent, name: string): string | undefined {
  const lower = name.toLowerCase();
  if (isAlias(lower)) return undefined;
  if (MEANS_INHERIT.test(lower)) return INHERIT;
  const near = nearMiss(name, [...MODEL_ALIASES.keys(), INHERIT]);
  if (near) return near;
  const family = [...MODEL_ALIASES.keys()].find((alias) => lower.includes(alias));
  if (IN_NO_ID.test(name)) return family ?? INHERIT;
  if (OWN_NAMES.some((variable) => variableOf(agent.session, variable))) return undefined;
  if (OTHER_VENDOR.test(name)) return INHERIT;
  if (ID_WITH_DOT.test(lower)) return lower.replace('.', '-');
  if (family) return LOOSE_ID.test(lower.replace(family, '@')) ? family : undefined;
  const typo = FAMILY_IN_ID.exec(lower)?.[1] ?? '';
  const corrected = nearMiss(typo, MODEL_ALIASES.keys());
  return corrected && lower.replace(typo, corrected);
}

function reportShape(agent: Agent, report: Report, node: Node): void {
  const first = stringsOf(node)[0]?.value;
  const meant = first && (meantModel(agent, first) ?? first);
  report(
    node,
    'Claude Code ignores a `model` that is not one name. Write an alias such as `sonnet`, or a full id.',
    {
      fixes: () => (meant ? [changeTo(agent, meant)] : []),
    },
  );
}

export const unknownModel: Rule = {
  code: 'unknown-model',
  severity: 'warning',
  summary: '`model` is neither an alias nor a model id.',
  explanation: `Claude Code sends any name that is no alias to the API as written, so a typo or a display name such as \`Claude Sonnet 4.5\` fails only when the agent runs. Full ids of any provider pass. If a gateway knows a name that is reported here, list it under \`known.models\` in \`.subagent-lens.json\`.

The fix writes the nearest alias or id. It is unsafe because it changes the agent's model.`,
  examples: () => ({
    wrong: exampleAgent('model: sonet'),
    right: exampleAgent('model: sonnet'),
  }),
  agent(agent, report) {
    const node = entryOf(agent.fields, 'model')?.value;
    if (!node || isNothing(node)) return;
    const word = wordOf(node);
    if (!word) {
      reportShape(agent, report, node);
      return;
    }
    const written = word.text.trim();
    const name = written.replace(LONG_WINDOW_SUFFIX, '');
    const meant = meantModel(agent, name);
    if (!meant || configOf(agent.session.workspace).known.models.includes(written)) return;
    const right = meant === INHERIT ? meant : meant + written.slice(name.length);
    report(
      word,
      `${quoted(written)} is no alias or id of a Claude model, and Claude Code sends it to the API as written. Write ${quoted(right)}.`,
      {
        fixes: () => [changeTo(agent, right), ...knownNameFixes(agent, 'models', [written])],
      },
    );
  },
};
