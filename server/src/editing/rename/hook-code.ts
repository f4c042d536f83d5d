import { commandWords, frontmatterHooks } from '../../claude/hooks/hooks';
import { hooksFor } from '../../claude/hooks/applying';
import { quoted } from '../../claude/wording';
import { type Renaming, shown, shownAt, wholeName } from './renaming';

/** A hook meets an agent's name in `agent_type`, in `subagent_type` and in the path of its memory. */
const NAME_IN_INPUT = /agent_type|agent-memory/;

/** Names each hook whose own code seems to test for the old name. We do not edit programs. */
export function hookCodeWarnings({ agent, readings, others }: Renaming): string[] {
  const testsName = (code = ''): boolean =>
    NAME_IN_INPUT.test(code) && wholeName(agent.name).test(code);
  const outcome = `seems to test for ${quoted(agent.name)}, and stays as it is.`;
  // Another agent's hook may guard the call that starts this one.
  const agents = [
    ...readings,
    ...others.filter(({ source }) => frontmatterHooks(source).length > 0),
  ];
  return agents.flatMap(hooksFor).flatMap(({ handler: { group, node }, script }) => {
    if (script && testsName(agent.host.read(script.path)?.text)) {
      return `The hook script ${shown(agent, script.path)} ${outcome}`;
    }
    const isInline = testsName(commandWords(node).join(' '));
    return isInline ? `The hook at ${shownAt(agent, group.source, node.start)} ${outcome}` : [];
  });
}
