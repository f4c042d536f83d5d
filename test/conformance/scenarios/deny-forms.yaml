about: Which forms of a deny rule take a tool away.
files:
  project/.claude/settings.json: |
    {
      "permissions": {
        "deny": [
          "Bash(*)",
          "Web*",
          "Notebook(x)",
          "Skill(*)",
          "Grep",
          "CronList, CronDelete",
          "Enter*tree",
          "Edit(**)"
        ]
      }
    }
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
    tools: Grep, Glob
    ---

    Do the work.
  project/.claude/agents/memory.md: |
    ---
    name: memory
    description: Use for memory work.
    tools: []
    memory: project
    ---

    Do the work.
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    inherits:
      description: Use for inherits work.
      background: { tools: Agent Edit ExitWorktree Glob NotebookEdit Read SendMessage TaskStop ToolSearch Write, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent CronCreate CronDelete CronList Edit ExitWorktree Glob ListAgents NotebookEdit Read ReportFindings SendMessage TaskStop ToolSearch Write, model: claude-opus-5-6, effort: medium }
    memory:
      description: Use for memory work.
      background: { tools: Edit Read Write, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Edit Read Write, model: claude-opus-5-6, effort: medium }
    search:
      description: Use for search work.
      background: { tools: Glob Grep, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Glob Grep, model: claude-opus-5-6, effort: medium }
