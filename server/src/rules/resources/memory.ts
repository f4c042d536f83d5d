import type { Agent } from '../../claude/agents/agent';
import { judgedMode } from '../../claude/agents/run-mode';
import { MEMORY_TOOLS, TOOLS } from '../../claude/facts/tools';
import { CLAUDE_LIMITS } from '../../claude/facts/version';
import { declaredMemory, memoryIndexOf } from '../../claude/memory';
import { placeOfSetting, whereSet } from '../../claude/settings/settings';
import { memorySwitchedOff } from '../../claude/settings/switches';
import { addToList } from '../../claude/syntax/list-edits';
import { entryOf } from '../../claude/syntax/tree';
import { removeEntry } from '../../claude/syntax/yaml-edits';
import { toolListsOf } from '../../claude/tools/lists';
import { decideTool } from '../../claude/tools/resolve';
import { grouped } from '../../claude/wording';
import { hasMemory } from '../conditions';
import { itOrThem, named } from '../groups';
import { exampleAgent, type Rule, unsafeFix } from '../rule';
import { exampleWith } from './examples';

export const memoryOff: Rule = {
  code: 'memory-off',
  severity: 'warning',
  summary: '`memory` does nothing, because auto memory is switched off.',
  explanation: `With \`autoMemoryEnabled: false\` or \`CLAUDE_CODE_DISABLE_AUTO_MEMORY\`, the agent remembers nothing and gets no tools from \`memory\`.

The fix removes the field. It is unsafe because the memory works wherever auto memory is on.`,
  examples: () => ({
    wrong: exampleWith('memory: project', {
      '.claude/settings.json': '{ "autoMemoryEnabled": false }\n',
    }),
    right: exampleAgent('memory: project'),
  }),
  onlyIf: hasMemory,
  agent(agent, report) {
    const { session, source } = agent;
    const entry = entryOf(agent.fields, 'memory');
    const setting = entry && declaredMemory(agent) && memorySwitchedOff(session);
    if (!entry || !setting) return;
    const place = placeOfSetting(setting);
    report(
      entry.value,
      `Auto memory is switched off in ${whereSet(session, setting)}, so the agent remembers nothing. Switch it on, or remove \`memory\`.`,
      {
        related: place && [{ place, message: 'Switched off here' }],
        fixes: () => [unsafeFix('Remove `memory`', source, removeEntry(source, entry))],
      },
    );
  },
};

const listsWriter = (agent: Agent): boolean =>
  toolListsOf(agent).allowed.some(({ tool }) => TOOLS.get(tool)?.capability === 'write');

export const memoryGrantsWrite: Rule = {
  code: 'memory-grants-write',
  severity: 'information',
  summary: '`memory` gives write tools to an agent that lists none.',
  explanation: `To keep its notes, an agent with \`memory\` gets Read, Edit and Write, and can use them on any file. \`disallowedTools\` takes them away again, and the agent then reads its memory but cannot add to it.

One fix lists the tools, so that the file says what happens. The other disallows them.`,
  examples: () => ({
    wrong: exampleAgent('tools: Read, Grep\nmemory: project'),
    right: exampleAgent('tools: Read, Grep, Edit, Write\nmemory: project'),
  }),
  onlyIf: hasMemory,
  agent(agent, report) {
    const { source } = agent;
    const entry = entryOf(agent.fields, 'memory');
    if (!entry || listsWriter(agent)) return;
    const added = MEMORY_TOOLS.filter(
      (tool) => tool !== 'Read' && decideTool(agent, judgedMode(agent), tool).step === 'memory',
    );
    if (added.length === 0) return;
    const them = itOrThem(added);
    report(
      entry.value,
      `\`memory\` adds ${named(added)}, for any file. To keep the agent from writing, put ${them} in \`disallowedTools\`.`,
      {
        fixes: () => [
          unsafeFix(`List ${them} in \`tools\``, source, ...addToList(source, 'tools', added)),
          unsafeFix(`Disallow ${them}`, source, ...addToList(source, 'disallowedTools', added)),
        ],
      },
    );
  },
};

const MOST_KILOBYTES = CLAUDE_LIMITS.memoryBytes / 1000;

const withNotes = (count: number): Record<string, string> => ({
  '.claude/agent-memory/reviewer/MEMORY.md': '- A note.\n'.repeat(count),
});

export const memoryTooLong: Rule = {
  code: 'memory-too-long',
  severity: 'warning',
  summary: 'The agent starts with only a part of its `MEMORY.md`.',
  explanation: `Claude Code loads the first ${CLAUDE_LIMITS.memoryLines} lines or ${MOST_KILOBYTES} KB of \`MEMORY.md\`, whichever ends first. Keep it as an index, and move the details to other files in its folder, which the agent can read when it needs them.`,
  examples: () => ({
    wrong: exampleWith('memory: project', withNotes(CLAUDE_LIMITS.memoryLines + 1)),
    right: exampleWith('memory: project', withNotes(2)),
  }),
  onlyIf: hasMemory,
  agent(agent, report) {
    const entry = entryOf(agent.fields, 'memory');
    const index = entry && memoryIndexOf(agent);
    if (!entry || !index?.cutBy) return;
    const { source, loaded, loadedLines, lines, cutBy } = index;
    const part =
      cutBy === 'lines' ? `${loadedLines} of the ${grouped(lines)} lines` : `${MOST_KILOBYTES} KB`;
    const cut = source.text.indexOf(loaded) + loaded.length;
    report(
      entry.value,
      `The agent starts with only the first ${part} of its \`MEMORY.md\`. Move details to other files in that folder.`,
      {
        related: [{ place: { file: source.path, start: cut, end: cut }, message: 'Cut off here' }],
      },
    );
  },
};
