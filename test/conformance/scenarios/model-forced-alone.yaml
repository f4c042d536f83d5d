about: CLAUDE_CODE_SUBAGENT_MODEL_FORCE with no model to force.
env:
  CLAUDE_CODE_SUBAGENT_MODEL_FORCE: "1"
files:
  project/.claude/agents/own.md: |
    ---
    name: own
    description: Use for own work.
    tools: Read
    model: sonnet
    ---

    Do the work.
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    own:
      description: Use for own work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
