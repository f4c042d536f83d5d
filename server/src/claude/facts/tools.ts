export type Capability = 'read' | 'write' | 'run' | 'network' | 'delegate';

export interface ToolFacts {
  readonly name: string;
  /** The least privileged run mode that has it. */
  readonly reach: 'background' | 'foreground' | 'main';
  readonly summary: string;
  readonly capability?: Capability;
  /** What an ordinary installation lacks for it, as a noun phrase. */
  readonly needs?: string;
}

type Row = [summary: string, extras?: Pick<ToolFacts, 'capability' | 'needs'>];

const ACCOUNT = { needs: 'a claude.ai plan that offers it' };
const RESOURCES = { needs: 'an MCP server that offers resources' };
const TASK_LIST = { needs: 'a session on an older model, or `CLAUDE_CODE_ENABLE_TODO_TOOLS=1`' };

const BY_REACH: Record<ToolFacts['reach'], Record<string, Row>> = {
  background: {
    Read: ['Reads a file.', { capability: 'read' }],
    Grep: ['Searches the contents of files.', { capability: 'read' }],
    Glob: ['Finds files by a pattern.', { capability: 'read' }],
    Edit: ['Changes part of a file.', { capability: 'write' }],
    Write: ['Creates or replaces a file.', { capability: 'write' }],
    NotebookEdit: ['Changes the cells of a Jupyter notebook.', { capability: 'write' }],
    Bash: ['Runs a shell command.', { capability: 'run' }],
    PowerShell: ['Runs a PowerShell command.', { capability: 'run', needs: 'Windows' }],
    Monitor: ['Runs a command and follows its output.', { capability: 'run' }],
    WebFetch: ['Fetches a web page.', { capability: 'network' }],
    WebSearch: ['Searches the web.', { capability: 'network' }],
    Agent: ['Starts another subagent.', { capability: 'delegate' }],
    Skill: ['Runs a skill.'],
    SendMessage: ['Sends a message to another agent, or resumes one.'],
    TaskStop: ['Stops a background task or agent.'],
    EnterWorktree: ['Creates or enters a git worktree.'],
    ExitWorktree: ['Leaves a git worktree.'],
    ToolSearch: ['Loads tools whose definitions were held back.'],
    LSP: ['Asks a language server about code.', { needs: 'a code intelligence plugin' }],
    Artifact: ['Publishes a page on claude.ai.', ACCOUNT],
    SubagentHandback: ['Hands the final report back.', { needs: 'auto mode' }],
    TodoWrite: [
      'Keeps a checklist for the session.',
      { needs: 'a session on an older model, and `CLAUDE_CODE_ENABLE_TASKS=0`' },
    ],
  },
  foreground: {
    CronCreate: ['Schedules a prompt in this session.'],
    CronDelete: ['Cancels a scheduled prompt.'],
    CronList: ['Lists the scheduled prompts.'],
    ListAgents: ['Lists the agents that can be sent a message.'],
    ReportFindings: ['Reports the results of a review in a structured form.'],
    ListMcpResourcesTool: ['Lists the resources of MCP servers.', RESOURCES],
    ReadMcpResourceTool: ['Reads a resource of an MCP server.', RESOURCES],
    ReadMcpResourceDirTool: ['Lists a folder among the resources of an MCP server.', RESOURCES],
    TaskCreate: ['Adds an item to the task list.', TASK_LIST],
    TaskGet: ['Reads an item of the task list.', TASK_LIST],
    TaskList: ['Lists the items of the task list.', TASK_LIST],
    TaskUpdate: ['Changes or deletes an item of the task list.', TASK_LIST],
    PushNotification: ['Sends an alert to the desktop or phone.', ACCOUNT],
    RemoteTrigger: ['Manages schedules in the cloud.', ACCOUNT],
    SendFeedback: ['Drafts feedback on Claude Code.', ACCOUNT],
    SendUserFile: ['Delivers a file to the user.', ACCOUNT],
    ShareOnboardingGuide: ['Uploads `ONBOARDING.md`.', ACCOUNT],
  },
  main: {
    AskUserQuestion: ['Asks the user a multiple-choice question.'],
    EnterPlanMode: ['Switches to plan mode.'],
    ExitPlanMode: ['Submits a plan for approval.'],
    ScheduleWakeup: ['Sets the pace of `/loop`.'],
    Workflow: ['Runs a script of several agents.', { capability: 'delegate' }],
    EndConversation: ['Closes the session after abuse.', ACCOUNT],
    WaitForMcpServers: ['Waits for MCP servers.', { needs: 'a server that is still connecting' }],
  },
};

/** The built-in tools, the everyday ones first. A name that is not here may be newer than we are. */
export const TOOLS: ReadonlyMap<string, ToolFacts> = new Map(
  (['background', 'foreground', 'main'] as const).flatMap((reach) =>
    Object.entries(BY_REACH[reach]).map(
      ([name, [summary, extras]]) => [name, { name, reach, summary, ...extras }] as const,
    ),
  ),
);

/** Old names that still work, and what they stand for. */
export const TOOL_ALIASES: ReadonlyMap<string, string> = new Map([
  ['Task', 'Agent'],
  ['KillShell', 'TaskStop'],
  ['KillBash', 'TaskStop'],
  ['ListPeers', 'ListAgents'],
  ['ListMcpResources', 'ListMcpResourcesTool'],
  ['ReadMcpResource', 'ReadMcpResourceTool'],
]);

/** Old names that grant nothing, and the tool that does the job now. */
export const RETIRED_TOOLS: ReadonlyMap<string, string | undefined> = new Map([
  ['MultiEdit', 'Edit'],
  ['LS', 'Glob'],
  ['LSTool', 'Glob'],
  ['View', 'Read'],
  ['NotebookRead', 'Read'],
  ['BashOutput', 'Read'],
  ['TaskOutput', 'Read'],
  ['AgentOutputTool', 'Read'],
  ['SlashCommand', 'Skill'],
  ['TodoRead', undefined],
  ['TeamCreate', undefined],
  ['TeamDelete', undefined],
]);

export const SEARCH_TOOLS: readonly string[] = ['Grep', 'Glob'];
export const MEMORY_TOOLS: readonly string[] = ['Read', 'Edit', 'Write'];
export const TASK_LIST_TOOLS: readonly string[] = [
  'TaskCreate',
  'TaskGet',
  'TaskList',
  'TaskUpdate',
];
