import type { Agent } from '../../claude/agents/agent';
import { replace } from '../../claude/changes';
import { PREFIXED_TOKEN } from '../../claude/command-secrets';
import { serverId } from '../../claude/mcp/servers';
import { own } from '../../claude/schema/json';
import { styleOf } from '../../claude/syntax/yaml-edits';
import { yamlString } from '../../claude/syntax/yaml-text';
import { hasServers } from '../conditions';
import { type Fix, lossy, type Rule, unsafeFix } from '../rule';
import { exampleInlineServer } from './examples';
import { inheritFixes, inlineValues, MOVE_ADVICE, type Value, whereIs } from './inline-values';

const SECRET_LABEL =
  /(token|secret|passw(or)?d|api[_-]?key|access[_-]?key|private[_-]?key|authorization)$/i;
const IN_URL_OR_FLAG =
  /:\/\/[^/\s:@]+:([^/\s@]+)@|(?:token|secret|password|api[_-]?key|[?&]key)=([^\s&]+)/i;
const PLACEHOLDER = /[$<%{]|your|example|placeholder|change.?me|xxx|\.\.\.|\*\*\*|^[/~.]/i;

const SHORTEST_SECRET = 8;
const VARIABLE_NAME = /^[A-Z_]+$/;
/** As in `Bearer `. */
const SCHEME = /^\w+ /;

function holdsSecret({ label, text }: Value): boolean {
  const [, password, parameter] = IN_URL_OR_FLAG.exec(text) ?? [];
  const labelled = SECRET_LABEL.test(label) ? text.replace(SCHEME, '') : undefined;
  const secret = PREFIXED_TOKEN.exec(text)?.[0] ?? password ?? parameter ?? labelled;
  return (
    secret !== undefined &&
    secret.length >= SHORTEST_SECRET &&
    !PLACEHOLDER.test(secret) &&
    !VARIABLE_NAME.test(secret)
  );
}

function headerFixes({ source }: Agent, { server, node, text }: Value): Fix[] {
  const variable = `${serverId(server.key).replaceAll('-', '_').toUpperCase()}_TOKEN`;
  const scheme = SCHEME.exec(text)?.[0] ?? '';
  const written = yamlString(`${scheme}\${${variable}}`, styleOf(node), true);
  return [unsafeFix(`Read it from \`${variable}\``, source, replace(node, written))];
}

const ADVICE: Record<string, string> = {
  headers: 'Write `${NAME}`, which Claude Code fills in from the environment.',
  env: 'Remove the entry and set the variable in your environment, which the server inherits.',
};

const REMOTE =
  'type: http\nurl: https://tracker.example.com/mcp\nheaders:\n  Authorization: Bearer';

export const literalSecret: Rule = {
  code: 'literal-secret',
  severity: 'warning',
  summary: 'An inline MCP server has a secret written out.',
  explanation: `Agent files get committed, shared and read by the model. In \`headers\`, write \`\${NAME}\`. In \`env\`, leave the variable out, since the server inherits Claude Code's environment. For a secret in \`args\` or \`url\`, define the server in \`.mcp.json\`, which takes \`\${NAME}\` there too.

The fix takes the secret out of the file, so only an editor offers it. Keep a copy first: the server fails until you set the variable.`,
  examples: () => ({
    wrong: exampleInlineServer(`${REMOTE} 4f9a2c7e1b8d`),
    right: exampleInlineServer(`${REMOTE} \${TRACKER_TOKEN}`),
  }),
  onlyIf: hasServers,
  agent(agent, report) {
    for (const value of inlineValues(agent).filter(holdsSecret)) {
      const { key } = value.section;
      report(
        value.node,
        `This looks like a secret, in ${whereIs(value)}. ${own(ADVICE, key) ?? MOVE_ADVICE}`,
        {
          fixes: () => (key === 'headers' ? headerFixes : inheritFixes)(agent, value).map(lossy),
        },
      );
    }
  },
};
