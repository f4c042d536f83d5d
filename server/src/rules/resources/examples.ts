import { type Example, exampleAgent } from '../rule';

/** An example of an agent with these further lines of frontmatter, among other files. */
export const exampleWith = (fields: string, files: Readonly<Record<string, string>>): Example => ({
  '.claude/agents/reviewer.md': exampleAgent(fields),
  ...files,
});

export const exampleWithServer = (fields: string): Example =>
  exampleWith(fields, {
    '.mcp.json': '{ "mcpServers": { "issue-tracker": { "command": "tracker" } } }\n',
  });

export const exampleInlineServer = (settings: string): string =>
  exampleAgent(`mcpServers:\n  - tracker:\n${settings.replace(/^/gm, '      ')}`);

export const exampleSkill = (fields = ''): string =>
  `---\ndescription: How we write code.\n${fields}---\n\nKeep functions short.\n`;

export const exampleWithSkill = (fields: string, skillFields?: string): Example =>
  exampleWith(fields, { '.claude/skills/house-style/SKILL.md': exampleSkill(skillFields) });
