about: CLAUDE_CONFIG_DIR moves the personal folder.
env:
  CLAUDE_CONFIG_DIR: $ROOT/config
files:
  config/agents/a.md: |
    ---
    name: moved
    description: From config.
    tools: Read
    ---

    Do the work.
  home/.claude/agents/b.md: |
    ---
    name: left
    description: From home.
    tools: Read
    ---

    Do the work.
expect:
  flagged: []
  clean:
    - config/agents/a.md
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    moved:
      description: From config.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
