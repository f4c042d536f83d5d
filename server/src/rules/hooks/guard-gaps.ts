// Guards that are well-formed and run, and still let through more than their authors expect.
import type { Agent } from '../../claude/agents/agent';
import { insert, replace } from '../../claude/changes';
import type { HookGroup, HookHandler } from '../../claude/hooks/hooks';
import { matchingTools } from '../../claude/hooks/matcher';
import { entryOf, nodeAt, scalarAt } from '../../claude/syntax/tree';
import { locateWords, wordOf } from '../../claude/syntax/words';
import { toolListsOf } from '../../claude/tools/lists';
import { hasHooks } from '../conditions';
import { type Rule, unsafeFix } from '../rule';
import { addLast } from './hook-edits';
import { agentWithHook, EXAMPLE_COMMAND, ownGroups } from './own-hooks';
import { guardedProject, ownScripts } from './script-checks';

const guardGroups = (agent: Agent): HookGroup[] =>
  ownGroups(agent).filter(({ event }) => event === 'PreToolUse');

const canBlock = ({ node }: HookHandler): boolean => scalarAt(node, 'async') !== true;

const guardCommands = (agent: Agent): HookHandler[] =>
  guardGroups(agent)
    .flatMap(({ handlers }) => handlers)
    .filter((handler) => handler.type === 'command' && canBlock(handler));

const EXIT_ONE = 'exit 1';
/** Without such words, the exit may only report that the hook itself has failed. */
const REFUSAL = /\b(echo|printf)\b.*(block|den(y|ied)|forbid|refus|not allowed|read.only)/i;
/** Another exit, a JSON answer, or a script that may do either. */
const MAY_BLOCK = /exit 2\b|decision|\.(sh|py|m?js)\b/i;

export const guardExitsOne: Rule = {
  code: 'guard-exits-one',
  severity: 'error',
  summary: 'A guard refuses with exit code 1, which blocks nothing.',
  explanation: `Only exit code 2 blocks a call. With any other, Claude Code takes the hook to have failed, and runs the call. This rule reads commands that are written out in the agent's file; to test a script, use "Try Hook…".

The fix changes the code to 2. It is unsafe because the guard then starts to block.`,
  examples: () => ({
    wrong: agentWithHook({ command: 'echo "Blocked." >&2; exit 1' }),
    right: agentWithHook({ command: 'echo "Blocked." >&2; exit 2' }),
  }),
  onlyIf: hasHooks,
  agent(agent, report) {
    for (const { node } of guardCommands(agent)) {
      const command = wordOf(nodeAt(node, 'command'));
      if (!command || !REFUSAL.test(command.text)) continue;
      const blocksOtherwise =
        scalarAt(node, 'onFailure') === 'block' || MAY_BLOCK.test(command.text);
      if (blocksOtherwise || !/\bexit 1\b/.test(command.text)) continue;
      const [word = command] = locateWords(agent.source.text, command, [EXIT_ONE]);
      const fix = unsafeFix('Change to `exit 2`', agent.source, replace(word, 'exit 2'));
      report(word, 'Claude Code runs the call all the same: only `exit 2` blocks it.', {
        fixes: () => (word.end - word.start === EXIT_ONE.length ? [fix] : []),
      });
    }
  },
};

export const unguardedPowerShell: Rule = {
  code: 'unguarded-powershell',
  severity: 'warning',
  summary: 'An agent guards Bash, and also lists PowerShell.',
  explanation: `A matcher for \`Bash\` does not see the PowerShell tool, so on Windows the agent can run there what the guard would refuse. Both tools pass their command as \`tool_input.command\`.

The fix adds PowerShell to the matcher. It is unsafe because the guard may not understand PowerShell's syntax.`,
  examples: () => ({
    wrong: agentWithHook({ fields: ['tools: Bash, PowerShell'] }),
    right: agentWithHook({ fields: ['tools: Bash, PowerShell'], matcher: 'Bash|PowerShell' }),
  }),
  onlyIf: hasHooks,
  agent(agent, report) {
    const groups = guardGroups(agent).filter(({ handlers }) => handlers.some(canBlock));
    if (groups.length === 0) return;
    const { allowed, removals } = toolListsOf(agent);
    const isPowerShell = ({ tool }: { tool: string }): boolean => tool === 'PowerShell';
    if (!allowed.some(isPowerShell) || removals.some(isPowerShell)) return;
    const guardOf = (tool: string): HookGroup | undefined =>
      groups.find(({ matcher }) => matchingTools(agent.host, matcher, [tool])?.length);
    const word = guardOf('Bash')?.matcher.word;
    if (!word || guardOf('PowerShell')) return;
    report(
      word,
      'This guard does not see PowerShell, which `tools` also lists. Add `PowerShell` to the matcher, or take it out of `tools`.',
      {
        fixes: () => [
          unsafeFix('Guard PowerShell too', agent.source, insert(word.end, '|PowerShell')),
        ],
      },
    );
  },
};

export const guardFailsOpen: Rule = {
  code: 'guard-fails-open',
  severity: 'hint',
  summary: 'If the script of a guard breaks, calls go through.',
  explanation: `When a hook cannot start, crashes or times out, Claude Code runs the call. With \`onFailure: block\` the call is refused instead. For a hook that only logs, write \`onFailure: continue\`, which is the default.

The fix adds \`onFailure: block\`. It is unsafe because a script that exits with 1 then blocks.`,
  examples: () => ({
    wrong: guardedProject(),
    right: {
      ...guardedProject(),
      '.claude/agents/reviewer.md': agentWithHook({
        command: EXAMPLE_COMMAND,
        options: ['onFailure: block'],
      }),
    },
  }),
  onlyIf: hasHooks,
  agent(agent, report) {
    const { source } = agent;
    for (const { handler, script, fault } of ownScripts(agent)) {
      const { node, group } = handler;
      if (group.event !== 'PreToolUse' || !canBlock(handler)) continue;
      const key = !entryOf(node, 'onFailure') && entryOf(node, 'command')?.keySpan;
      if (!key || script.hasFallback || fault) continue;
      report(
        key,
        'If this script crashes or times out, the call goes through. Add `onFailure: block` to refuse it instead.',
        {
          fixes: () => [
            unsafeFix(
              'Add `onFailure: block`',
              source,
              ...addLast(source, node, 'onFailure: block'),
            ),
          ],
        },
      );
    }
  },
};
