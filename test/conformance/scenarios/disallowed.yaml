about: What `disallowedTools` removes.
modes: [ background, foreground, main ]
files:
  project/.claude/agents/plain.md: |
    ---
    name: plain
    description: Use for plain work.
    disallowedTools: Write, Edit
    ---

    Do the work.
  project/.claude/agents/list.md: |
    ---
    name: list
    description: Use for list work.
    disallowedTools:
      - Write
      - Agent
    ---

    Do the work.
  project/.claude/agents/old-name.md: |
    ---
    name: old-name
    description: Use for old-name work.
    disallowedTools: Task
    ---

    Do the work.
  project/.claude/agents/bash.md: |
    ---
    name: bash
    description: Use for bash work.
    disallowedTools: Bash
    ---

    Do the work.
  project/.claude/agents/in-both.md: |
    ---
    name: in-both
    description: Use for in-both work.
    tools: Read, Write
    disallowedTools: Write
    ---

    Do the work.
  project/.claude/agents/nothing-left.md: |
    ---
    name: nothing-left
    description: Use for nothing-left work.
    tools: Write
    disallowedTools: Write
    ---

    Do the work.
  project/.claude/agents/redundant.md: |
    ---
    name: redundant
    description: Use for redundant work.
    tools: Read
    disallowedTools: Write
    ---

    Do the work.
  project/.claude/agents/bash-specifier.md: |
    ---
    name: bash-specifier
    description: Use for bash-specifier work.
    disallowedTools: Bash(rm *)
    ---

    Do the work.
  project/.claude/agents/agent-specifier.md: |
    ---
    name: agent-specifier
    description: Use for agent-specifier work.
    disallowedTools: Agent(Explore)
    ---

    Do the work.
  project/.claude/agents/edit-specifier.md: |
    ---
    name: edit-specifier
    description: Use for edit-specifier work.
    tools: Read, Edit
    disallowedTools: Edit(.env)
    ---

    Do the work.
  project/.claude/agents/star.md: |
    ---
    name: star
    description: Use for star work.
    disallowedTools: "*"
    ---

    Do the work.
  project/.claude/agents/star-and-more.md: |
    ---
    name: star-and-more
    description: Use for star-and-more work.
    disallowedTools: "Write, *"
    ---

    Do the work.
  project/.claude/agents/glob.md: |
    ---
    name: glob
    description: Use for glob work.
    disallowedTools: Web*
    ---

    Do the work.
  project/.claude/agents/lowercase.md: |
    ---
    name: lowercase
    description: Use for lowercase work.
    disallowedTools: write, edit
    ---

    Do the work.
  project/.claude/agents/typo.md: |
    ---
    name: typo
    description: Use for typo work.
    disallowedTools: Wirte
    ---

    Do the work.
expect:
  flagged:
    - project/.claude/agents/nothing-left.md
    - project/.claude/agents/bash-specifier.md
    - project/.claude/agents/agent-specifier.md
    - project/.claude/agents/edit-specifier.md
    - project/.claude/agents/star.md
    - project/.claude/agents/star-and-more.md
    - project/.claude/agents/glob.md
    - project/.claude/agents/lowercase.md
    - project/.claude/agents/typo.md
  clean:
    - project/.claude/agents/plain.md
    - project/.claude/agents/list.md
    - project/.claude/agents/bash.md
    - project/.claude/agents/redundant.md
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    agent-specifier:
      description: Use for agent-specifier work.
      background: { tools: Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      main: { tools: AskUserQuestion Bash CronCreate CronDelete CronList Edit EnterPlanMode EnterWorktree ExitPlanMode ExitWorktree ListAgents McpTaskCheck Monitor NotebookEdit Read ReportFindings ScheduleWakeup SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Workflow Write, model: claude-opus-5-6, effort: medium }
    bash:
      description: Use for bash work.
      background: { tools: Agent Edit EnterWorktree ExitWorktree NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      main: { tools: Agent AskUserQuestion CronCreate CronDelete CronList Edit EnterPlanMode EnterWorktree ExitPlanMode ExitWorktree ListAgents McpTaskCheck NotebookEdit Read ReportFindings ScheduleWakeup SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Workflow Write, model: claude-opus-5-6, effort: medium }
    bash-specifier:
      description: Use for bash-specifier work.
      background: { tools: Agent Edit EnterWorktree ExitWorktree NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      main: { tools: Agent AskUserQuestion CronCreate CronDelete CronList Edit EnterPlanMode EnterWorktree ExitPlanMode ExitWorktree ListAgents McpTaskCheck NotebookEdit Read ReportFindings ScheduleWakeup SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Workflow Write, model: claude-opus-5-6, effort: medium }
    edit-specifier:
      description: Use for edit-specifier work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
      main: { tools: Read, model: claude-opus-5-6, effort: medium }
    glob:
      description: Use for glob work.
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      main: { tools: Agent AskUserQuestion Bash CronCreate CronDelete CronList Edit EnterPlanMode EnterWorktree ExitPlanMode ExitWorktree ListAgents McpTaskCheck Monitor NotebookEdit Read ReportFindings ScheduleWakeup SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Workflow Write, model: claude-opus-5-6, effort: medium }
    in-both:
      description: Use for in-both work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
      main: { tools: Read, model: claude-opus-5-6, effort: medium }
    list:
      description: Use for list work.
      background: { tools: Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch, model: claude-opus-5-6, effort: medium }
      main: { tools: AskUserQuestion Bash CronCreate CronDelete CronList Edit EnterPlanMode EnterWorktree ExitPlanMode ExitWorktree ListAgents McpTaskCheck Monitor NotebookEdit Read ReportFindings ScheduleWakeup SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Workflow, model: claude-opus-5-6, effort: medium }
    lowercase:
      description: Use for lowercase work.
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      main: { tools: Agent AskUserQuestion Bash CronCreate CronDelete CronList Edit EnterPlanMode EnterWorktree ExitPlanMode ExitWorktree ListAgents McpTaskCheck Monitor NotebookEdit Read ReportFindings ScheduleWakeup SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Workflow Write, model: claude-opus-5-6, effort: medium }
    nothing-left:
      description: Use for nothing-left work.
      background: { tools: "", model: claude-opus-5-6, effort: medium }
      foreground: { tools: "", model: claude-opus-5-6, effort: medium }
      main: { tools: "", model: claude-opus-5-6, effort: medium }
    old-name:
      description: Use for old-name work.
      background: { tools: Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      main: { tools: AskUserQuestion Bash CronCreate CronDelete CronList Edit EnterPlanMode EnterWorktree ExitPlanMode ExitWorktree ListAgents McpTaskCheck Monitor NotebookEdit Read ReportFindings ScheduleWakeup SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Workflow Write, model: claude-opus-5-6, effort: medium }
    plain:
      description: Use for plain work.
      background: { tools: Agent Bash EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch, model: claude-opus-5-6, effort: medium }
      main: { tools: Agent AskUserQuestion Bash CronCreate CronDelete CronList EnterPlanMode EnterWorktree ExitPlanMode ExitWorktree ListAgents McpTaskCheck Monitor NotebookEdit Read ReportFindings ScheduleWakeup SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Workflow, model: claude-opus-5-6, effort: medium }
    redundant:
      description: Use for redundant work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
      main: { tools: Read, model: claude-opus-5-6, effort: medium }
    star:
      description: Use for star work.
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      main: { tools: Agent AskUserQuestion Bash CronCreate CronDelete CronList Edit EnterPlanMode EnterWorktree ExitPlanMode ExitWorktree ListAgents McpTaskCheck Monitor NotebookEdit Read ReportFindings ScheduleWakeup SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Workflow Write, model: claude-opus-5-6, effort: medium }
    star-and-more:
      description: Use for star-and-more work.
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      main: { tools: Agent AskUserQuestion Bash CronCreate CronDelete CronList Edit EnterPlanMode EnterWorktree ExitPlanMode ExitWorktree ListAgents McpTaskCheck Monitor NotebookEdit Read ReportFindings ScheduleWakeup SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Workflow Write, model: claude-opus-5-6, effort: medium }
    typo:
      description: Use for typo work.
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      main: { tools: Agent AskUserQuestion Bash CronCreate CronDelete CronList Edit EnterPlanMode EnterWorktree ExitPlanMode ExitWorktree ListAgents McpTaskCheck Monitor NotebookEdit Read ReportFindings ScheduleWakeup SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Workflow Write, model: claude-opus-5-6, effort: medium }
