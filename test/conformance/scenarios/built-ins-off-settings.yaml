about: The same from settings, which override the environment.
modes: [ background ]
env:
  CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: "1"
files:
  project/.claude/settings.json: |
    {
      "disableAgentView": true,
      "env": {
        "CLAUDE_CODE_DISABLE_EXPLORE_PLAN_AGENTS": true,
        "CLAUDE_CODE_DISABLE_BACKGROUND_TASKS": "0",
        "CLAUDE_CODE_MAX_SUBAGENT_SPAWN_DEPTH": 2
      }
    }
  project/.claude/agents/one.md: |
    ---
    name: one
    description: Use for one work.
    ---

    Do the work.
observed:
  version: 2.1.358
  builtIns: claude-code-guide general-purpose statusline-setup
  agents:
    one:
      description: Use for one work.
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
