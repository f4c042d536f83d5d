about: Which `if` rules match a call of the Agent tool; see `touched`.
files:
  project/.claude/agents/worker.md: |
    ---
    name: worker
    description: Use for worker work.
    ---

    Do the work.
  project/.claude/settings.json: |
    {
      "hooks": {
        "PreToolUse": [
          {
            "matcher": "Agent",
            "hooks": [
              {
                "type": "command",
                "command": "touch \"$CLAUDE_PROJECT_DIR/touched-control\""
              },
              {
                "type": "command",
                "command": "touch \"$CLAUDE_PROJECT_DIR/touched-bare\"",
                "if": "Agent"
              },
              {
                "type": "command",
                "command": "touch \"$CLAUDE_PROJECT_DIR/touched-name\"",
                "if": "Agent(worker)"
              },
              {
                "type": "command",
                "command": "touch \"$CLAUDE_PROJECT_DIR/touched-parameter\"",
                "if": "Agent(subagent_type:worker)"
              }
            ]
          }
        ]
      }
    }
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  touched: touched-bare touched-control
  agents:
    worker:
      description: Use for worker work.
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
