about: A depth limit of 0.
env:
  CLAUDE_CODE_MAX_SUBAGENT_SPAWN_DEPTH: "0"
files:
  project/.claude/agents/only-agent.md: |
    ---
    name: only-agent
    description: Use for only-agent work.
    tools: Agent
    ---

    Do the work.
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    only-agent:
      description: Use for only-agent work.
      background: { tools: Agent, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent, model: claude-opus-5-6, effort: medium }
