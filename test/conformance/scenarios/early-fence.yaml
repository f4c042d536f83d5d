about: The first three dashes end the frontmatter, wherever they stand. Later fields are lost.
files:
  project/.claude/agents/in-value.md: |
    ---
    name: in-value
    description: Reviews code --- carefully
    tools: Read
    ---

    Do the work.
  project/.claude/agents/in-quotes.md: |
    ---
    name: in-quotes
    description: "Reviews code --- carefully"
    tools: Read
    ---

    Do the work.
  project/.claude/agents/in-block.md: |
    ---
    name: in-block
    description: |
      Reviews code.
      ---
      More.
    tools: Read
    ---

    Do the work.
  project/.claude/agents/in-table.md: |
    ---
    name: in-table
    description: |
      | a | b |
      |---|---|
    tools: Read
    ---

    Do the work.
  project/.claude/agents/in-comment.md: |
    ---
    name: in-comment
    description: Reviews code.
    # --- limits ---
    tools: Read
    ---

    Do the work.
  project/.claude/agents/after-tools.md: |
    ---
    name: after-tools
    tools: Read
    description: Reviews code --- carefully
    ---

    Do the work.
  project/.claude/agents/two-dashes.md: |
    ---
    name: two-dashes
    description: Reviews code -- carefully
    tools: Read
    ---

    Do the work.
expect:
  flagged:
    - project/.claude/agents/in-value.md
    - project/.claude/agents/in-quotes.md
    - project/.claude/agents/in-block.md
    - project/.claude/agents/in-table.md
    - project/.claude/agents/in-comment.md
    - project/.claude/agents/after-tools.md
  clean:
    - project/.claude/agents/two-dashes.md
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    after-tools:
      description: Reviews code
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    in-block:
      description: "Reviews code.\n"
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
    in-comment:
      description: Reviews code.
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
    in-table:
      description: "| a | b |\n|\n"
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
    in-value:
      description: Reviews code
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
    two-dashes:
      description: Reviews code -- carefully
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
