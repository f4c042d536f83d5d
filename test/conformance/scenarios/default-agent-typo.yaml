about: The `agent` setting names no agent.
files:
  project/.claude/agents/reviewer.md: |
    ---
    name: reviewer
    description: Use for reviewer work.
    tools: Read
    ---

    Do the work.
  project/.claude/settings.json: |
    {
      "agent": "reviwer"
    }
expect:
  flagged:
    - project/.claude/settings.json
  clean:
    - project/.claude/agents/reviewer.md
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    reviewer:
      description: Use for reviewer work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
