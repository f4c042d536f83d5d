about: Where a plugin may declare servers.
modes: [ foreground ]
files:
  home/.claude/plugins/installed_plugins.json: |
    {
      "version": 2,
      "plugins": {
        "flat@shop": [
          {
            "scope": "user",
            "installPath": "$ROOT/home/.claude/plugins/cache/shop/flat/1.0.0",
            "version": "1.0.0"
          }
        ],
        "inline@shop": [
          {
            "scope": "user",
            "installPath": "$ROOT/home/.claude/plugins/cache/shop/inline/1.0.0",
            "version": "1.0.0"
          }
        ],
        "path@shop": [
          {
            "scope": "user",
            "installPath": "$ROOT/home/.claude/plugins/cache/shop/path/1.0.0",
            "version": "1.0.0"
          }
        ],
        "twin@shop": [
          {
            "scope": "user",
            "installPath": "$ROOT/home/.claude/plugins/cache/shop/twin/1.0.0",
            "version": "1.0.0"
          }
        ],
        "zcopy@shop": [
          {
            "scope": "user",
            "installPath": "$ROOT/home/.claude/plugins/cache/shop/zcopy/1.0.0",
            "version": "1.0.0"
          }
        ]
      }
    }
  home/.claude/plugins/known_marketplaces.json: |
    {
      "shop": {
        "source": {
          "source": "github",
          "repo": "example/shop"
        },
        "installLocation": "$ROOT/home/.claude/plugins/marketplaces/shop",
        "lastUpdated": "2026-12-01T00:00:00.000Z"
      }
    }
  home/.claude/plugins/marketplaces/shop/.claude-plugin/marketplace.json: |
    {
      "name": "shop",
      "owner": {
        "name": "x"
      },
      "plugins": [
        {
          "name": "flat",
          "source": {
            "source": "github",
            "repo": "example/flat"
          }
        },
        {
          "name": "inline",
          "source": {
            "source": "github",
            "repo": "example/inline"
          }
        },
        {
          "name": "path",
          "source": {
            "source": "github",
            "repo": "example/path"
          }
        },
        {
          "name": "twin",
          "source": {
            "source": "github",
            "repo": "example/twin"
          }
        },
        {
          "name": "zcopy",
          "source": {
            "source": "github",
            "repo": "example/zcopy"
          }
        }
      ]
    }
  home/.claude/settings.json: |
    {
      "enabledPlugins": {
        "flat@shop": true,
        "inline@shop": true,
        "path@shop": true,
        "twin@shop": true,
        "zcopy@shop": true
      }
    }
  home/.claude/plugins/cache/shop/flat/1.0.0/.claude-plugin/plugin.json: |
    {"name":"flat"}
  home/.claude/plugins/cache/shop/flat/1.0.0/.mcp.json: |
    {
      "db": {
        "command": "node",
        "args": [
          "$MCP_SERVER"
        ]
      }
    }
  home/.claude/plugins/cache/shop/inline/1.0.0/.claude-plugin/plugin.json: |
    {"name":"inline","mcpServers":{"one":{"command":"node","args":["$MCP_SERVER","1"]}}}
  home/.claude/plugins/cache/shop/inline/1.0.0/.mcp.json: |
    {
      "mcpServers": {
        "two": {
          "command": "node",
          "args": [
            "$MCP_SERVER",
            "2"
          ]
        }
      }
    }
  home/.claude/plugins/cache/shop/path/1.0.0/.claude-plugin/plugin.json: |
    {"name":"path","mcpServers":"./servers.json"}
  home/.claude/plugins/cache/shop/path/1.0.0/servers.json: |
    {
      "mcpServers": {
        "db": {
          "command": "node",
          "args": [
            "$MCP_SERVER",
            "3"
          ]
        }
      }
    }
  home/.claude/plugins/cache/shop/twin/1.0.0/.claude-plugin/plugin.json: |
    {"name":"twin"}
  home/.claude/plugins/cache/shop/twin/1.0.0/.mcp.json: |
    {
      "db": {
        "command": "node",
        "args": [
          "$MCP_SERVER",
          "4"
        ]
      }
    }
  home/.claude/plugins/cache/shop/zcopy/1.0.0/.claude-plugin/plugin.json: |
    {"name":"zcopy"}
  home/.claude/plugins/cache/shop/zcopy/1.0.0/.mcp.json: |
    {
      "db": {
        "command": "node",
        "args": [
          "$MCP_SERVER"
        ]
      }
    }
  home/.claude.json: |
    {
      "mcpServers": {
        "mine": {
          "command": "node",
          "args": [
            "$MCP_SERVER",
            "4"
          ]
        }
      }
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
    mcpServers: ["plugin:flat:db"]
    ---

    Do the work.
  project/.claude/agents/short.md: |
    ---
    name: short
    description: Use for short work.
    tools: Read
    mcpServers: [one]
    ---

    Do the work.
observed:
  version: 2.1.358
  agents:
    inherits:
      description: Use for inherits work.
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write mcp__mine__get mcp__mine__put mcp__plugin_flat_db__get mcp__plugin_flat_db__put mcp__plugin_inline_one__get mcp__plugin_inline_one__put mcp__plugin_inline_two__get mcp__plugin_inline_two__put mcp__plugin_path_db__get mcp__plugin_path_db__put, model: claude-opus-5-6, effort: medium }
    refers:
      description: Use for refers work.
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    short:
      description: Use for short work.
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
