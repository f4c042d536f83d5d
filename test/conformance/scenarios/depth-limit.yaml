about: At the depth limit the Agent tool is gone.
files:
  project/.claude/agents/inherits.md: |
    ---
    name: inherits
    description: Use for inherits work.
    ---

    Do the work.
  project/.claude/agents/delegates.md: |
    ---
    name: delegates
    description: Use for delegates work.
    tools: Read, Agent
    ---

    Do the work.
  project/.claude/settings.json: |
    {
      "env": {
        "CLAUDE_CODE_MAX_SUBAGENT_SPAWN_DEPTH": "1",
        "CLAUDE_CODE_MAX_CONCURRENT_SUBAGENTS": "10"
      }
    }
expect:
  flagged:
    - project/.claude/agents/delegates.md
  clean:
    - project/.claude/agents/inherits.md
    - project/.claude/settings.json
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    delegates:
      description: Use for delegates work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    inherits:
      description: Use for inherits work.
      background: { tools: Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
