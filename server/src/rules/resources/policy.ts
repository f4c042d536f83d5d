import { type Agent, isEditable } from '../../claude/agents/agent';
import { judgedMode, RUN_MODES } from '../../claude/agents/run-mode';
import { INHERIT } from '../../claude/model';
import { addToList, setList } from '../../claude/syntax/list-edits';
import { nodeAt, type Span, stringAt } from '../../claude/syntax/tree';
import { toolListsOf } from '../../claude/tools/lists';
import { canonicalMcpName, MCP_PREFIX, mcpNamesOf } from '../../claude/tools/mcp';
import { decideTool, grantedTools } from '../../claude/tools/resolve';
import { parseToolRule } from '../../claude/tools/tool-rule';
import { quoted } from '../../claude/wording';
import { CONFIG_NAME } from '../../claude/config-name';
import { type Config, configOf } from '../../claude/workspace/config';
import { groupsOf, itOrThem, named } from '../groups';
import { type Example, type Report, type Rule, unsafeFix } from '../rule';
import { removalFixes } from '../tools/list-fixes';
import { entriesInForce } from '../tools/listings';
import { exampleWith } from './examples';
import { changeTo } from './unknown-model';

const NO_POLICY: Config['policy'] = {
  requireTools: false,
  allowedModels: undefined,
  forbiddenTools: [],
};

/** A team's policy binds the agents that the team keeps. */
function policyFor(agent: Agent): Config['policy'] {
  const isTheirs = agent.scope !== 'personal' && isEditable(agent);
  return isTheirs ? configOf(agent.session.workspace).policy : NO_POLICY;
}

const isConfigured = ({ session }: Agent): boolean =>
  configOf(session.workspace).source !== undefined;

/** Where to report a field that is missing. */
const spanOfName = ({ fields }: Agent): Span =>
  nodeAt(fields, 'name') ?? fields.entries[0]?.keySpan ?? fields;

const exampleUnder = (policy: string, fields: string): Example =>
  exampleWith(fields, { [CONFIG_NAME]: `{ "policy": { ${policy} } }\n` });

export const policyToolsRequired: Rule = {
  code: 'policy-tools-required',
  severity: 'error',
  summary: "The team's policy wants every agent to list its tools.",
  explanation: `An agent without \`tools\`, or with a \`*\` there, gets every tool, including those of servers that are added later. \`policy.requireTools\` in \`${CONFIG_NAME}\` forbids that. It is off by default.

The fix lists the tools that the agent gets today, for you to trim. It is unsafe because the agent loses those that another machine or run mode would add.`,
  examples: () => ({
    wrong: exampleUnder('"requireTools": true', ''),
    right: exampleUnder('"requireTools": true', 'tools: Read'),
  }),
  onlyIf: isConfigured,
  agent(agent, report) {
    const { source } = agent;
    if (!policyFor(agent).requireTools || !toolListsOf(agent).inherits) return;
    const span = nodeAt(agent.fields, 'tools') ?? spanOfName(agent);
    report(
      span,
      "This agent gets every tool, which the team's policy forbids. List its tools in `tools`.",
      {
        fixes: () => [
          unsafeFix(
            'List the tools that it gets',
            source,
            ...setList(source, 'tools', grantedTools(agent, judgedMode(agent))),
          ),
        ],
      },
    );
  },
};

export const policyModel: Rule = {
  code: 'policy-model',
  severity: 'error',
  summary: "The team's policy does not allow this model.",
  explanation: `\`policy.allowedModels\` in \`${CONFIG_NAME}\` lists the values that \`model\` may have. An agent without \`model\` counts as \`inherit\`. It is off by default.

There is a fix for each allowed model. Each is unsafe because it changes the agent's model.`,
  examples: () => ({
    wrong: exampleUnder('"allowedModels": ["haiku", "sonnet"]', 'model: opus'),
    right: exampleUnder('"allowedModels": ["haiku", "sonnet"]', 'model: sonnet'),
  }),
  onlyIf: isConfigured,
  agent(agent, report) {
    const { allowedModels } = policyFor(agent);
    if (!allowedModels) return;
    const written = stringAt(agent.fields, 'model')?.trim() ?? '';
    const model = written === '' ? INHERIT : written;
    if (allowedModels.some((allowed) => allowed.toLowerCase() === model.toLowerCase())) return;
    const problem = written ? `does not allow ${quoted(model)}` : 'wants a `model` for each agent';
    const advice = allowedModels.length > 0 ? ` Write ${named(allowedModels, 'or')}.` : '';
    const span = written ? nodeAt(agent.fields, 'model') : undefined;
    report(span ?? spanOfName(agent), `The team's policy ${problem}.${advice}`, {
      fixes: () => allowedModels.map((allowed) => changeTo(agent, allowed)),
    });
  },
};

/** The names to ask about for one entry of the policy: for a server, also its single tools. */
function namesUnder(agent: Agent, forbidden: string): string[] {
  const { tool } = parseToolRule(forbidden);
  const name = canonicalMcpName(tool) ?? tool;
  if (!name.startsWith(MCP_PREFIX) || !name.endsWith('*')) return [name];
  return mcpNamesOf(agent).filter((each) => each.startsWith(name.slice(0, -1)));
}

/** A tool that is only conditional here reaches the agent on some machine. */
const mayGet = (agent: Agent, name: string): boolean =>
  RUN_MODES.filter((mode) => mode !== 'main' || judgedMode(agent) === mode).some(
    (mode) => decideTool(agent, mode, name).status !== 'removed',
  );

function reportForbidden(agent: Agent, report: Report, tools: string[], span: Span): void {
  const { source } = agent;
  const listings = entriesInForce(agent, 'tools').filter(({ tool }) =>
    tools.includes(canonicalMcpName(tool) ?? tool),
  );
  const them = itOrThem(tools);
  const advice = listings.length > 0 ? `Remove ${them}` : `Add ${them} to \`disallowedTools\``;
  report(span, `The agent gets ${named(tools)}, which the team's policy forbids. ${advice}.`, {
    fixes: () => [
      ...(listings.length > 0 ? removalFixes(agent, 'tools', listings) : []),
      unsafeFix(`Disallow ${named(tools)}`, source, ...addToList(source, 'disallowedTools', tools)),
    ],
  });
}

export const policyForbiddenTool: Rule = {
  code: 'policy-forbidden-tool',
  severity: 'error',
  summary: "The agent gets a tool that the team's policy forbids.",
  explanation: `\`policy.forbiddenTools\` in \`${CONFIG_NAME}\` lists tools and MCP servers that no agent may get, whether by listing them, by having no \`tools\`, or through \`memory\` or \`mcpServers\`. It is off by default.

The fix removes the entry, or disallows the tool. It is unsafe because it changes the agent's tools.`,
  examples: () => ({
    wrong: exampleUnder('"forbiddenTools": ["WebFetch"]', 'tools: Read, WebFetch'),
    right: exampleUnder('"forbiddenTools": ["WebFetch"]', 'tools: Read'),
  }),
  onlyIf: isConfigured,
  agent(agent, report) {
    const { forbiddenTools } = policyFor(agent);
    if (forbiddenTools.length === 0) return;
    const names = new Set(forbiddenTools.flatMap((each) => namesUnder(agent, each)));
    const found = [...names]
      .filter((name) => mayGet(agent, name))
      .map((name) => {
        const { place } = decideTool(agent, 'foreground', name);
        return { name, span: place && place.file === agent.file ? place : spanOfName(agent) };
      });
    for (const group of groupsOf(found, ({ span }) => String(span.start))) {
      const tools = group.map(({ name }) => name);
      reportForbidden(agent, report, tools, group[0].span);
    }
  },
};
