about: One wrong value drops an inline server, whose program inherits the environment.
env:
  SCRIPT: $MCP_SERVER
files:
  project/.claude/agents/plain.md: |
    ---
    name: plain
    description: Use for plain work.
    tools: Read
    mcpServers:
      - plain:
          command: node
          args: ["$MCP_SERVER"]
    ---

    Do the work.
  project/.claude/agents/env-number.md: |
    ---
    name: env-number
    description: Use for env-number work.
    tools: Read
    mcpServers:
      - env-number:
          command: node
          args: ["$MCP_SERVER"]
          env:
            PORT: 5
    ---

    Do the work.
  project/.claude/agents/arg-number.md: |
    ---
    name: arg-number
    description: Use for arg-number work.
    tools: Read
    mcpServers:
      - arg-number:
          command: node
          args: ["$MCP_SERVER", 5]
    ---

    Do the work.
  project/.claude/agents/timeout-text.md: |
    ---
    name: timeout-text
    description: Use for timeout-text work.
    tools: Read
    mcpServers:
      - timeout-text:
          command: node
          args: ["$MCP_SERVER"]
          timeout: "5000"
    ---

    Do the work.
  project/.claude/agents/load-text.md: |
    ---
    name: load-text
    description: Use for load-text work.
    tools: Read
    mcpServers:
      - load-text:
          command: node
          args: ["$MCP_SERVER"]
          alwaysLoad: yes
    ---

    Do the work.
  project/.claude/agents/extra-key.md: |
    ---
    name: extra-key
    description: Use for extra-key work.
    tools: Read
    mcpServers:
      - extra-key:
          command: node
          args: ["$MCP_SERVER"]
          cwd: /
    ---

    Do the work.
  project/.claude/agents/env-inherited.md: |
    ---
    name: env-inherited
    description: Use for env-inherited work.
    tools: Read
    mcpServers:
      - env-inherited:
          command: sh
          args: ["-c", "exec node \"$SCRIPT\""]
    ---

    Do the work.
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    arg-number:
      description: Use for arg-number work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    env-inherited:
      description: Use for env-inherited work.
      background: { tools: Read mcp__env-inherited__get mcp__env-inherited__put, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read mcp__env-inherited__get mcp__env-inherited__put, model: claude-opus-5-6, effort: medium }
    env-number:
      description: Use for env-number work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    extra-key:
      description: Use for extra-key work.
      background: { tools: Read mcp__extra-key__get mcp__extra-key__put, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read mcp__extra-key__get mcp__extra-key__put, model: claude-opus-5-6, effort: medium }
    load-text:
      description: Use for load-text work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    plain:
      description: Use for plain work.
      background: { tools: Read mcp__plain__get mcp__plain__put, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read mcp__plain__get mcp__plain__put, model: claude-opus-5-6, effort: medium }
    timeout-text:
      description: Use for timeout-text work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
