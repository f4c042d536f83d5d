about: With background tasks off, every subagent runs in the foreground.
files:
  project/.claude/agents/inherits.md: |
    ---
    name: inherits
    description: Use for inherits work.
    ---

    Do the work.
  project/.claude/agents/cron.md: |
    ---
    name: cron
    description: Use for cron work.
    tools: Read, CronList
    ---

    Do the work.
  project/.claude/settings.json: |
    {
      "env": {
        "CLAUDE_CODE_DISABLE_BACKGROUND_TASKS": "1"
      }
    }
expect:
  flagged: []
  clean:
    - project/.claude/agents/inherits.md
    - project/.claude/agents/cron.md
    - project/.claude/settings.json
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    cron:
      description: Use for cron work.
      background: { tools: CronList Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: CronList Read, model: claude-opus-5-6, effort: medium }
    inherits:
      description: Use for inherits work.
      background: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
