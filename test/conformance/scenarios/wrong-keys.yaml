about: Keys that look like a restriction and restrict nothing.
files:
  project/.claude/agents/allowed-kebab.md: |
    ---
    name: allowed-kebab
    description: Use for allowed-kebab work.
    allowed-tools: Read
    ---

    Do the work.
  project/.claude/agents/allowed-camel.md: |
    ---
    name: allowed-camel
    description: Use for allowed-camel work.
    allowedTools: Read
    ---

    Do the work.
  project/.claude/agents/disallowed-kebab.md: |
    ---
    name: disallowed-kebab
    description: Use for disallowed-kebab work.
    disallowed-tools: Write, Edit
    ---

    Do the work.
  project/.claude/agents/disallowed-snake.md: |
    ---
    name: disallowed-snake
    description: Use for disallowed-snake work.
    disallowed_tools: Write
    ---

    Do the work.
  project/.claude/agents/capital.md: |
    ---
    name: capital
    description: Use for capital work.
    Tools: Read
    ---

    Do the work.
  project/.claude/agents/singular.md: |
    ---
    name: singular
    description: Use for singular work.
    tool: Read
    ---

    Do the work.
  project/.claude/agents/permission-kebab.md: |
    ---
    name: permission-kebab
    description: Use for permission-kebab work.
    permission-mode: plan
    ---

    Do the work.
  project/.claude/agents/turns-snake.md: |
    ---
    name: turns-snake
    description: Use for turns-snake work.
    max_turns: 5
    ---

    Do the work.
  project/.claude/agents/mcp-kebab.md: |
    ---
    name: mcp-kebab
    description: Use for mcp-kebab work.
    mcp-servers: [db]
    ---

    Do the work.
  project/.claude/agents/colour.md: |
    ---
    name: colour
    description: Use for colour work.
    colour: red
    ---

    Do the work.
  project/.claude/agents/skill-fields.md: |
    ---
    name: skill-fields
    description: Use for skill-fields work.
    context: fork
    agent: Explore
    ---

    Do the work.
  project/.claude/agents/custom.md: |
    ---
    name: custom
    description: Use for custom work.
    tools: Read
    category: ops
    version: 1.2.0
    tags: [a, b]
    author: platform team
    ---

    Do the work.
expect:
  flagged:
    - project/.claude/agents/allowed-kebab.md
    - project/.claude/agents/allowed-camel.md
    - project/.claude/agents/disallowed-kebab.md
    - project/.claude/agents/disallowed-snake.md
    - project/.claude/agents/capital.md
    - project/.claude/agents/singular.md
    - project/.claude/agents/permission-kebab.md
    - project/.claude/agents/turns-snake.md
    - project/.claude/agents/mcp-kebab.md
    - project/.claude/agents/colour.md
    - project/.claude/agents/skill-fields.md
  clean:
    - project/.claude/agents/custom.md
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    allowed-camel:
      description: Use for allowed-camel work.
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
    allowed-kebab:
      description: Use for allowed-kebab work.
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
    capital:
      description: Use for capital work.
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
    colour:
      description: Use for colour work.
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
    custom:
      description: Use for custom work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    disallowed-kebab:
      description: Use for disallowed-kebab work.
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
    disallowed-snake:
      description: Use for disallowed-snake work.
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
    mcp-kebab:
      description: Use for mcp-kebab work.
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
    permission-kebab:
      description: Use for permission-kebab work.
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
    singular:
      description: Use for singular work.
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
    skill-fields:
      description: Use for skill-fields work.
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
    turns-snake:
      description: Use for turns-snake work.
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
