about: The variable overrides the setting that switches auto memory off. Denied tools stay away.
env:
  CLAUDE_CODE_DISABLE_AUTO_MEMORY: "0"
files:
  project/.claude/settings.json: |
    {
      "autoMemoryEnabled": false,
      "permissions": {
        "deny": [
          "Edit",
          "Read"
        ]
      }
    }
  project/.claude/agents/remembers.md: |
    ---
    name: remembers
    description: Use for remembers work.
    tools: Bash
    memory: project
    ---

    Do the work.
  project/.claude/agents/inherits.md: |
    ---
    name: inherits
    description: Use for inherits work.
    ---

    Do the work.
  project/.claude/agents/search.md: |
    ---
    name: search
    description: Use for search work.
    tools: Grep
    ---

    Do the work.
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose
  agents:
    inherits:
      description: Use for inherits work.
      background: { tools: Agent Bash EnterWorktree ExitWorktree Monitor NotebookEdit SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
    remembers:
      description: Use for remembers work.
      background: { tools: Bash Write, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Bash Write, model: claude-opus-5-6, effort: medium }
    search:
      description: Use for search work.
      background: { tools: Grep, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Grep, model: claude-opus-5-6, effort: medium }
