about: Patterns, odd names and refusals with MCP servers.
files:
  project/.mcp.json: |
    {
      "mcpServers": {
        "db": {
          "command": "node",
          "args": [
            "$MCP_SERVER"
          ]
        },
        "my.docs": {
          "command": "node",
          "args": [
            "$MCP_SERVER"
          ]
        },
        "a__b": {
          "command": "node",
          "args": [
            "$MCP_SERVER"
          ]
        },
        "Up": {
          "command": "node",
          "args": [
            "$MCP_SERVER"
          ]
        },
        "banned": {
          "command": "node",
          "args": [
            "$MCP_SERVER"
          ]
        },
        "muted": {
          "command": "node",
          "args": [
            "$MCP_SERVER"
          ]
        },
        "half": {
          "command": "node",
          "args": [
            "$MCP_SERVER"
          ]
        }
      }
    }
  project/.claude/settings.json: |
    {
      "enableAllProjectMcpServers": true,
      "deniedMcpServers": [
        {
          "serverName": "banned"
        },
        {
          "serverName": "own-banned"
        }
      ],
      "permissions": {
        "deny": [
          "mcp__muted",
          "mcp__half__p*"
        ]
      }
    }
  project/.claude/agents/inherits.md: |
    ---
    name: inherits
    description: Use for inherits work.
    ---

    Do the work.
  project/.claude/agents/partial.md: |
    ---
    name: partial
    description: Use for partial work.
    tools: Read, mcp__db__g*
    ---

    Do the work.
  project/.claude/agents/partial-server.md: |
    ---
    name: partial-server
    description: Use for partial-server work.
    tools: Read, mcp__d*
    ---

    Do the work.
  project/.claude/agents/partial-off.md: |
    ---
    name: partial-off
    description: Use for partial-off work.
    tools: Read, mcp__db
    disallowedTools: mcp__db__g*
    ---

    Do the work.
  project/.claude/agents/partial-server-off.md: |
    ---
    name: partial-server-off
    description: Use for partial-server-off work.
    tools: Read, mcp__db
    disallowedTools: mcp__d*
    ---

    Do the work.
  project/.claude/agents/star-star.md: |
    ---
    name: star-star
    description: Use for star-star work.
    tools: Read, mcp__*__get
    ---

    Do the work.
  project/.claude/agents/star-star-off.md: |
    ---
    name: star-star-off
    description: Use for star-star-off work.
    tools: Read, mcp__db
    disallowedTools: mcp__*__get
    ---

    Do the work.
  project/.claude/agents/dotted.md: |
    ---
    name: dotted
    description: Use for dotted work.
    tools: Read, mcp__my.docs
    ---

    Do the work.
  project/.claude/agents/double.md: |
    ---
    name: double
    description: Use for double work.
    tools: Read, mcp__a__b
    ---

    Do the work.
  project/.claude/agents/double-star.md: |
    ---
    name: double-star
    description: Use for double-star work.
    tools: Read, mcp__a__b__*
    ---

    Do the work.
  project/.claude/agents/double-tool.md: |
    ---
    name: double-tool
    description: Use for double-tool work.
    tools: Read, mcp__a__b__get
    ---

    Do the work.
  project/.claude/agents/double-prefix.md: |
    ---
    name: double-prefix
    description: Use for double-prefix work.
    tools: Read, mcp__a
    ---

    Do the work.
  project/.claude/agents/lower.md: |
    ---
    name: lower
    description: Use for lower work.
    tools: Read, mcp__up
    ---

    Do the work.
  project/.claude/agents/trailing.md: |
    ---
    name: trailing
    description: Use for trailing work.
    tools: Read, mcp__db__
    ---

    Do the work.
  project/.claude/agents/specifier.md: |
    ---
    name: specifier
    description: Use for specifier work.
    tools: Read, mcp__db__get(x), mcp__Up(x)
    ---

    Do the work.
  project/.claude/agents/only-star.md: |
    ---
    name: only-star
    description: Use for only-star work.
    tools: mcp__*
    ---

    Do the work.
  project/.claude/agents/only-missing.md: |
    ---
    name: only-missing
    description: Use for only-missing work.
    tools: mcp__nope
    ---

    Do the work.
  project/.claude/agents/only-unknown-tool.md: |
    ---
    name: only-unknown-tool
    description: Use for only-unknown-tool work.
    tools: mcp__db__nope
    ---

    Do the work.
  project/.claude/agents/only-muted.md: |
    ---
    name: only-muted
    description: Use for only-muted work.
    tools: mcp__muted
    ---

    Do the work.
  project/.claude/agents/server-off.md: |
    ---
    name: server-off
    description: Use for server-off work.
    tools: mcp__db__get
    disallowedTools: mcp__db
    ---

    Do the work.
  project/.claude/agents/all-off.md: |
    ---
    name: all-off
    description: Use for all-off work.
    tools: mcp__db
    disallowedTools: mcp__*
    ---

    Do the work.
  project/.claude/agents/tools-off.md: |
    ---
    name: tools-off
    description: Use for tools-off work.
    tools: mcp__db
    disallowedTools: mcp__db__get, mcp__db__put
    ---

    Do the work.
  project/.claude/agents/one-of-server-off.md: |
    ---
    name: one-of-server-off
    description: Use for one-of-server-off work.
    tools: mcp__db__get
    disallowedTools: mcp__db__get
    ---

    Do the work.
  project/.claude/agents/own-typo.md: |
    ---
    name: own-typo
    description: Use for own-typo work.
    tools: Nope
    mcpServers:
      - own:
          command: node
          args: [$MCP_SERVER]
    ---

    Do the work.
  project/.claude/agents/own-empty.md: |
    ---
    name: own-empty
    description: Use for own-empty work.
    tools: []
    mcpServers:
      - own:
          command: node
          args: [$MCP_SERVER]
    ---

    Do the work.
  project/.claude/agents/own-named.md: |
    ---
    name: own-named
    description: Use for own-named work.
    tools: mcp__own__get
    mcpServers:
      - own:
          command: node
          args: [$MCP_SERVER]
    ---

    Do the work.
  project/.claude/agents/own-off.md: |
    ---
    name: own-off
    description: Use for own-off work.
    tools: Nope
    disallowedTools: mcp__own
    mcpServers:
      - own:
          command: node
          args: [$MCP_SERVER]
    ---

    Do the work.
  project/.claude/agents/own-all-off.md: |
    ---
    name: own-all-off
    description: Use for own-all-off work.
    tools: Read
    disallowedTools: mcp__*
    mcpServers:
      - own:
          command: node
          args: [$MCP_SERVER]
    ---

    Do the work.
  project/.claude/agents/own-banned.md: |
    ---
    name: own-banned
    description: Use for own-banned work.
    tools: Read
    mcpServers:
      - own-banned:
          command: node
          args: [$MCP_SERVER]
    ---

    Do the work.
  project/.claude/agents/own-odd.md: |
    ---
    name: own-odd
    description: Use for own-odd work.
    tools: Read
    mcpServers:
      - my own.1:
          command: node
          args: [$MCP_SERVER]
    ---

    Do the work.
  project/.claude/agents/refers-banned.md: |
    ---
    name: refers-banned
    description: Use for refers-banned work.
    tools: Read
    mcpServers: [banned]
    ---

    Do the work.
  project/.claude/agents/refers-muted.md: |
    ---
    name: refers-muted
    description: Use for refers-muted work.
    tools: Read
    mcpServers: [muted]
    ---

    Do the work.
  project/.claude/agents/refers-normalised.md: |
    ---
    name: refers-normalised
    description: Use for refers-normalised work.
    tools: Read
    mcpServers: [my_docs]
    ---

    Do the work.
  project/.claude/agents/refers-dotted.md: |
    ---
    name: refers-dotted
    description: Use for refers-dotted work.
    tools: Read
    mcpServers: [my.docs]
    ---

    Do the work.
  project/.claude/agents/one-bad.md: |
    ---
    name: one-bad
    description: Use for one-bad work.
    tools: Read
    mcpServers: [db, 5, {x: {}}]
    ---

    Do the work.
  project/.claude/agents/two-in-one.md: |
    ---
    name: two-in-one
    description: Use for two-in-one work.
    tools: Read
    mcpServers:
      - own:
          command: node
          args: [$MCP_SERVER]
        second:
          command: node
          args: [$MCP_SERVER]
    ---

    Do the work.
  project/.claude/agents/resources.md: |
    ---
    name: resources
    description: Use for resources work.
    tools: Read, ListMcpResourcesTool, ReadMcpResourceTool
    ---

    Do the work.
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    all-off:
      description: Use for all-off work.
      background: { tools: "", model: claude-opus-5-6, effort: medium }
      foreground: { tools: "", model: claude-opus-5-6, effort: medium }
    dotted:
      description: Use for dotted work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    double:
      description: Use for double work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    double-prefix:
      description: Use for double-prefix work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    double-star:
      description: Use for double-star work.
      background: { tools: Read mcp__a__b__get mcp__a__b__put, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read mcp__a__b__get mcp__a__b__put, model: claude-opus-5-6, effort: medium }
    double-tool:
      description: Use for double-tool work.
      background: { tools: Read mcp__a__b__get, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read mcp__a__b__get, model: claude-opus-5-6, effort: medium }
    inherits:
      description: Use for inherits work.
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write mcp__Up__get mcp__Up__put mcp__a__b__get mcp__a__b__put mcp__db__get mcp__db__put mcp__half__get mcp__my_docs__get mcp__my_docs__put, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write mcp__Up__get mcp__Up__put mcp__a__b__get mcp__a__b__put mcp__db__get mcp__db__put mcp__half__get mcp__my_docs__get mcp__my_docs__put, model: claude-opus-5-6, effort: medium }
    lower:
      description: Use for lower work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    one-bad:
      description: Use for one-bad work.
      background: { tools: Read mcp__db__get mcp__db__put, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read mcp__db__get mcp__db__put, model: claude-opus-5-6, effort: medium }
    one-of-server-off:
      description: Use for one-of-server-off work.
      background: { tools: "", model: claude-opus-5-6, effort: medium }
      foreground: { tools: "", model: claude-opus-5-6, effort: medium }
    only-missing:
      description: Use for only-missing work.
      background: refused
      foreground: refused
    only-muted:
      description: Use for only-muted work.
      background: refused
      foreground: refused
    only-star:
      description: Use for only-star work.
      background: refused
      foreground: refused
    only-unknown-tool:
      description: Use for only-unknown-tool work.
      background: refused
      foreground: refused
    own-all-off:
      description: Use for own-all-off work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    own-banned:
      description: Use for own-banned work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    own-empty:
      description: Use for own-empty work.
      background: { tools: mcp__own__get mcp__own__put, model: claude-opus-5-6, effort: medium }
      foreground: { tools: mcp__own__get mcp__own__put, model: claude-opus-5-6, effort: medium }
    own-named:
      description: Use for own-named work.
      background: { tools: mcp__own__get mcp__own__put, model: claude-opus-5-6, effort: medium }
      foreground: { tools: mcp__own__get mcp__own__put, model: claude-opus-5-6, effort: medium }
    own-odd:
      description: Use for own-odd work.
      background: { tools: Read mcp__my_own_1__get mcp__my_own_1__put, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read mcp__my_own_1__get mcp__my_own_1__put, model: claude-opus-5-6, effort: medium }
    own-off:
      description: Use for own-off work.
      background: refused
      foreground: refused
    own-typo:
      description: Use for own-typo work.
      background: { tools: mcp__own__get mcp__own__put, model: claude-opus-5-6, effort: medium }
      foreground: { tools: mcp__own__get mcp__own__put, model: claude-opus-5-6, effort: medium }
    partial:
      description: Use for partial work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    partial-off:
      description: Use for partial-off work.
      background: { tools: Read mcp__db__get mcp__db__put, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read mcp__db__get mcp__db__put, model: claude-opus-5-6, effort: medium }
    partial-server:
      description: Use for partial-server work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    partial-server-off:
      description: Use for partial-server-off work.
      background: { tools: Read mcp__db__get mcp__db__put, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read mcp__db__get mcp__db__put, model: claude-opus-5-6, effort: medium }
    refers-banned:
      description: Use for refers-banned work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    refers-dotted:
      description: Use for refers-dotted work.
      background: { tools: Read mcp__my_docs__get mcp__my_docs__put, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read mcp__my_docs__get mcp__my_docs__put, model: claude-opus-5-6, effort: medium }
    refers-muted:
      description: Use for refers-muted work.
      background: { tools: Read mcp__muted__get mcp__muted__put, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read mcp__muted__get mcp__muted__put, model: claude-opus-5-6, effort: medium }
    refers-normalised:
      description: Use for refers-normalised work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    resources:
      description: Use for resources work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    server-off:
      description: Use for server-off work.
      background: { tools: "", model: claude-opus-5-6, effort: medium }
      foreground: { tools: "", model: claude-opus-5-6, effort: medium }
    specifier:
      description: Use for specifier work.
      background: { tools: Read mcp__Up__get mcp__Up__put mcp__db__get, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read mcp__Up__get mcp__Up__put mcp__db__get, model: claude-opus-5-6, effort: medium }
    star-star:
      description: Use for star-star work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    star-star-off:
      description: Use for star-star-off work.
      background: { tools: Read mcp__db__get mcp__db__put, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read mcp__db__get mcp__db__put, model: claude-opus-5-6, effort: medium }
    tools-off:
      description: Use for tools-off work.
      background: refused
      foreground: refused
    trailing:
      description: Use for trailing work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    two-in-one:
      description: Use for two-in-one work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
