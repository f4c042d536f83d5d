about: One name at several levels, approval beside rejection, and variables in a definition.
modes: [ background ]
files:
  project/.mcp.json: |
    {
      "mcpServers": {
        "both": {
          "command": "node",
          "args": [
            "$MCP_SERVER"
          ]
        },
        "shared": {
          "command": "node",
          "args": [
            "$MCP_SERVER"
          ]
        },
        "unset": {
          "command": "node",
          "args": [
            "$MCP_SERVER",
            "${NOT_SET}"
          ]
        },
        "fallback": {
          "command": "${NOT_SET:-node}",
          "args": [
            "$MCP_SERVER"
          ]
        },
        "typed": {
          "command": "node",
          "args": [
            "$MCP_SERVER"
          ],
          "type": "stdio"
        },
        "bad-args": {
          "command": "node",
          "args": "$MCP_SERVER"
        },
        "bad-env": {
          "command": "node",
          "args": [
            "$MCP_SERVER"
          ],
          "env": {
            "PORT": 5
          }
        },
        "a b": {
          "command": "node",
          "args": [
            "$MCP_SERVER"
          ]
        }
      }
    }
  home/.claude.json: |
    {
      "mcpServers": {
        "shared": {
          "command": "node",
          "args": [
            "$MCP_SERVER",
            "shared"
          ]
        }
      }
    }
  project/.claude/settings.json: |
    {
      "enabledMcpjsonServers": [
        "both",
        "unset",
        "fallback",
        "typed",
        "bad-args",
        "bad-env"
      ],
      "disabledMcpjsonServers": [
        "both",
        "shared",
        "a_b"
      ]
    }
  project/.claude/agents/inherits.md: |
    ---
    name: inherits
    description: Use for inherits work.
    ---

    Do the work.
  project/.claude/agents/refers.md: |
    ---
    name: refers
    description: Use for refers work.
    tools: Read
    mcpServers: [shared]
    ---

    Do the work.
  project/.claude/agents/bad-env.md: |
    ---
    name: bad-env
    description: Use for bad-env work.
    tools: Read
    mcpServers:
      - own: {command: node, args: [$MCP_SERVER], env: {PORT: 5}}
    ---

    Do the work.
  project/.claude/agents/null-type.md: |
    ---
    name: null-type
    description: Use for null-type work.
    tools: Read
    mcpServers:
      - own: {type: null, command: node, args: [$MCP_SERVER]}
    ---

    Do the work.
  project/.claude/agents/extra.md: |
    ---
    name: extra
    description: Use for extra work.
    tools: Read
    mcpServers:
      - own: {command: node, args: [$MCP_SERVER], note: x}
    ---

    Do the work.
  project/.claude/agents/rejected-name.md: |
    ---
    name: rejected-name
    description: Use for rejected-name work.
    tools: Read
    mcpServers:
      - both: {command: node, args: [$MCP_SERVER]}
    ---

    Do the work.
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    bad-env:
      description: Use for bad-env work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
    extra:
      description: Use for extra work.
      background: { tools: Read mcp__own__get mcp__own__put, model: claude-opus-5-6, effort: medium }
    inherits:
      description: Use for inherits work.
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write mcp__fallback__get mcp__fallback__put mcp__shared__get mcp__shared__put mcp__typed__get mcp__typed__put mcp__unset__get mcp__unset__put, model: claude-opus-5-6, effort: medium }
    null-type:
      description: Use for null-type work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
    refers:
      description: Use for refers work.
      background: { tools: Read mcp__shared__get mcp__shared__put, model: claude-opus-5-6, effort: medium }
    rejected-name:
      description: Use for rejected-name work.
      background: { tools: Read mcp__both__get mcp__both__put, model: claude-opus-5-6, effort: medium }
