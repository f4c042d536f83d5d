about: A tool denied in settings is gone for every agent.
files:
  project/.claude/agents/inherits.md: |
    ---
    name: inherits
    description: Use for inherits work.
    ---

    Do the work.
  project/.claude/agents/lists-it.md: |
    ---
    name: lists-it
    description: Use for lists-it work.
    tools: Read, WebFetch
    ---

    Do the work.
  project/.claude/agents/only-it.md: |
    ---
    name: only-it
    description: Use for only-it work.
    tools: WebFetch
    ---

    Do the work.
  project/.claude/agents/narrow-rule.md: |
    ---
    name: narrow-rule
    description: Use for narrow-rule work.
    tools: Bash
    ---

    Do the work.
  project/.claude/settings.json: |
    {
      "permissions": {
        "deny": [
          "WebFetch",
          "Bash(rm *)"
        ]
      }
    }
expect:
  flagged:
    - project/.claude/agents/lists-it.md
    - project/.claude/agents/only-it.md
  clean:
    - project/.claude/agents/inherits.md
    - project/.claude/agents/narrow-rule.md
    - project/.claude/settings.json
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    inherits:
      description: Use for inherits work.
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebSearch Write, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebSearch Write, model: claude-opus-5-6, effort: medium }
    lists-it:
      description: Use for lists-it work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    narrow-rule:
      description: Use for narrow-rule work.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium }
    only-it:
      description: Use for only-it work.
      background: refused
      foreground: refused
