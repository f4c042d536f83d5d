import { commandWords } from '../../claude/hooks/hooks';
import { hooksFor } from '../../claude/hooks/applying';
import { quoted } from '../../claude/wording';
import { type Renaming, shown, shownAt, wholeName } from './renaming';

/** The keys under which a hook is told an agent's name: `agent_type` and `subagent_type`. */
const NAME_IN_INPUT = 'agent_type';

/** Names each hook whose own code seems to test for the old name. We do not edit programs. */
export function hookCodeWarnings({ agent, readings }: Renaming): string[] {
  const testsName = (code = ''): boolean =>
    code.includes(NAME_IN_INPUT) && wholeName(agent.name).test(code);
  const outcome = `seems to test for ${quoted(agent.name)}, and stays as it is.`;
  return readings.flatMap(hooksFor).flatMap(({ handler: { group, node }, script }) => {
    if (script && testsName(agent.host.read(script.path)?.text)) {
      return `The hook script ${shown(agent, script.path)} ${outcome}`;
    }
    const isInline = testsName(commandWords(node).join(' '));
    return isInline ? `The hook at ${shownAt(agent, group.source, node.start)} ${outcome}` : [];
  });
}
