import { insert } from '../../claude/changes';
import { mentionsIn } from '../../claude/references/mentions';
import { AGENT_PARAMETER } from '../../claude/references/slots';
import { quoted } from '../../claude/wording';
import { exampleAgent, type Rule, unsafeFix } from '../rule';

const askingFor = (rule: string): Record<string, string> => ({
  '.claude/agents/deployer.md': exampleAgent('', 'deployer'),
  '.claude/settings.json': `{ "permissions": { "ask": ["${rule}"] } }\n`,
});

export const ineffectiveAskRule: Rule = {
  code: 'ineffective-ask-rule',
  severity: 'error',
  summary: '`Agent(name)` in `permissions.ask` does not make Claude Code ask.',
  explanation: `\`Agent(name)\` works in \`deny\` only. Under \`ask\`, Claude Code starts the agent without a question. A rule on the call's parameter does ask: \`Agent(${AGENT_PARAMETER}name)\`.

The fix writes that rule. It is unsafe because a run without a user then refuses the agent.`,
  examples: () => ({
    wrong: askingFor('Agent(deployer)'),
    right: askingFor(`Agent(${AGENT_PARAMETER}deployer)`),
  }),
  settings(document, report) {
    for (const { kind, slot, text } of mentionsIn(document)) {
      if (kind !== 'ask' || slot.isParameter) continue;
      const rule = quoted(`Agent(${AGENT_PARAMETER}${text})`);
      report(slot, `Claude Code starts this agent without asking. To be asked, write ${rule}.`, {
        fixes: () => [
          unsafeFix(`Change to ${rule}`, slot.source, insert(slot.start, AGENT_PARAMETER)),
        ],
      });
    }
  },
};
