about: The depth variable is "1.5".
files:
  project/.claude/agents/a.md: |
    ---
    name: a
    description: Use for a work.
    tools: Read, Agent
    ---

    Do the work.
  project/.claude/settings.json: |
    {
      "env": {
        "CLAUDE_CODE_MAX_SUBAGENT_SPAWN_DEPTH": "1.5"
      }
    }
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    a:
      description: Use for a work.
      background: { tools: Agent Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent Read, model: claude-opus-5-6, effort: medium }
