about: At a depth limit of 1 the main agent still delegates.
modes: [ background, foreground, main ]
env:
  CLAUDE_CODE_MAX_SUBAGENT_SPAWN_DEPTH: "1"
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
      background: refused
      foreground: refused
      main: { tools: Agent, model: claude-opus-5-6, effort: medium }
