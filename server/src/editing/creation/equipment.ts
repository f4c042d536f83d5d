// The skills, guard and server that templates bring.
import type { Origin } from '../../claude/agents/origins';
import type { Change } from '../../claude/changes';
import { skillsOf } from '../../claude/skills';
import { markdownFile } from '../../claude/syntax/yaml-text';
import { newGuard } from '../refactorings/guard';
import type { Equipment } from './templates';

const API_SKILLS = [
  {
    name: 'api-conventions',
    description: 'How our HTTP endpoints are named and shaped. Use when adding or changing one.',
    text: `- Paths are plural nouns, such as \`/orders/{id}\`. The method says what happens.
- Check every input, and the caller's permission, before any other work.
- A list that can grow is served in pages.
- Add fields freely. Removing or renaming one needs a new version.`,
  },
  {
    name: 'api-errors',
    description: 'How our HTTP endpoints report a failure. Use when writing error handling.',
    text: `- Answer 400 for bad input, 401 without a login, 403 without permission and 404 for what is not there.
- The body has a stable \`code\` for programs and a \`message\` for people.
- Stack traces and queries go to the log, never to the caller.`,
  },
];

/** A skill that the user has already is used as it is. */
export function apiSkills({ host, session, folder, plugin }: Origin): Equipment {
  const changes = API_SKILLS.flatMap(({ text, ...fields }): Change[] => {
    const name = plugin ? `${plugin.name}:${fields.name}` : fields.name;
    if (skillsOf(session).some((skill) => skill.name === name)) return [];
    const file = host.path.join(host.path.dirname(folder), 'skills', fields.name, 'SKILL.md');
    return [{ kind: 'create', file, text: markdownFile(fields, text) }];
  });
  return { fields: { skills: API_SKILLS.map(({ name }) => name) }, changes };
}

export function sqlGuard(origin: Origin, fileStem: string): Equipment {
  const { script, group, caveat } = newGuard(origin, `${fileStem}-guard`, 'Bash|PowerShell', {
    noun: 'command',
    advice: 'The query cannot leave its quotes, and the two flags keep SQLite from writing.',
    subject: 'call.tool_input.command.trim()',
    // PowerShell ends a string at a curly quote too.
    allowed: [
      String.raw`/^sqlite3 -safe -readonly \w[\w./-]* "\s*(SELECT|select|WITH|with)\b[^"\u201c-\u201e$\x60\\;]*;?\s*"$/`,
    ],
  });
  return { fields: { hooks: { PreToolUse: [group] } }, changes: [script], caveat };
}

export function browserServer(): Equipment {
  // A fixed version, since `npx -y` runs what it fetches without asking.
  const playwright = { type: 'stdio', command: 'npx', args: ['-y', '@playwright/mcp@0.0.88'] };
  // As the main agent it gets only the servers that it also lists.
  return { fields: { mcpServers: [{ playwright }] }, tools: ['mcp__playwright__*'], changes: [] };
}
