about: Variables that switch built-in agents off.
modes: []
env:
  CLAUDE_CODE_DISABLE_EXPLORE_PLAN_AGENTS: "1"
  CLAUDE_AGENT_SDK_DISABLE_BUILTIN_AGENTS: "1"
files:
  project/.claude/agents/one.md: |
    ---
    name: one
    description: Use for one work.
    ---

    Do the work.
observed:
  version: 2.1.358
  builtIns: claude claude-code-guide general-purpose statusline-setup
  agents:
    one:
      description: Use for one work.
