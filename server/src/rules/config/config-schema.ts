import type { Schema } from '../../claude/schema/schema';
import { SEVERITIES } from '../rule';

export const RULE_LEVELS = [...SEVERITIES, 'off'] as const;

const texts = (description: string): Schema => ({
  description,
  type: 'array',
  items: { type: 'string' },
});

const section = (description: string, properties: Record<string, Schema>): Schema => ({
  description,
  type: 'object',
  properties,
});

/** The shape of `.subagent-lens.json`, in which no other keys are allowed. */
export function configSchema(rules: readonly { code: string; summary: string }[]): Schema {
  const levels = section(
    'The severity of each rule, or `off`.',
    Object.fromEntries(
      rules.map(({ code, summary }) => [
        code,
        { description: summary, type: 'string', enum: [...RULE_LEVELS] },
      ]),
    ),
  );
  const override = section('Severities for some files.', {
    files: texts('Globs, relative to this file.'),
    rules: levels,
  });
  return section('Configuration of Subagent Lens, for the editor and the command line.', {
    $schema: { description: 'Where other editors find this schema.', type: 'string' },
    rules: levels,
    overrides: {
      description: 'Severities for some files. A later entry overrides an earlier one.',
      type: 'array',
      items: { ...override, required: ['files', 'rules'] },
    },
    include: texts(
      'Globs of agent files kept elsewhere, to be judged as if copied into `.claude/agents`.',
    ),
    ignore: texts('Globs of files that get no findings.'),
    known: section('Names that exist, although Subagent Lens cannot see them here.', {
      tools: texts('Tools, such as those of a newer Claude Code.'),
      models: texts('Model ids, such as those of a gateway.'),
      skills: texts('Skills that each user installs.'),
      mcpServers: texts('MCP servers that each user configures.'),
    }),
    policy: section("The team's own demands on agents. All are off by default.", {
      requireTools: { description: 'Every agent must list its tools.', type: 'boolean' },
      allowedModels: texts(
        'The only values that `model` may have. `inherit` allows leaving it out.',
      ),
      forbiddenTools: texts('Tools that no agent may get.'),
    }),
  });
}
