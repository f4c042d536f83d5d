about: CLAUDE_CONFIG_DIR also moves settings, plugins and the state file.
modes: [ background ]
env:
  CLAUDE_CONFIG_DIR: $ROOT/config
files:
  config/plugins/installed_plugins.json: |
    {
      "version": 2,
      "plugins": {
        "kit@shop": [
          {
            "scope": "user",
            "installPath": "$ROOT/config/plugins/cache/shop/kit/1.0.0",
            "version": "1.0.0"
          }
        ]
      }
    }
  config/plugins/known_marketplaces.json: |
    {
      "shop": {
        "source": {
          "source": "github",
          "repo": "example/shop"
        },
        "installLocation": "$ROOT/config/plugins/marketplaces/shop",
        "lastUpdated": "2026-12-01T00:00:00.000Z"
      }
    }
  config/plugins/marketplaces/shop/.claude-plugin/marketplace.json: |
    {
      "name": "shop",
      "owner": {
        "name": "x"
      },
      "plugins": [
        {
          "name": "kit",
          "source": {
            "source": "github",
            "repo": "example/kit"
          }
        }
      ]
    }
  config/settings.json: |
    {
      "enabledPlugins": {
        "kit@shop": true
      }
    }
  config/plugins/cache/shop/kit/1.0.0/.claude-plugin/plugin.json: |
    {"name":"kit"}
  config/plugins/cache/shop/kit/1.0.0/agents/helper.md: |
    ---
    name: helper
    description: Use for helper work.
    ---

    Do the work.
  config/.claude.json: |
    {
      "mcpServers": {
        "moved": {
          "command": "node",
          "args": [
            "$MCP_SERVER",
            "moved"
          ]
        }
      }
    }
  home/.claude.json: |
    {
      "mcpServers": {
        "stale": {
          "command": "node",
          "args": [
            "$MCP_SERVER",
            "stale"
          ]
        }
      }
    }
  home/.claude/settings.json: |
    {
      "permissions": {
        "deny": [
          "Agent(one)"
        ]
      }
    }
  project/.claude/agents/one.md: |
    ---
    name: one
    description: Use for one work.
    ---

    Do the work.
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    kit:helper:
      description: Use for helper work.
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write mcp__moved__get mcp__moved__put, model: claude-opus-5-6, effort: medium }
    one:
      description: Use for one work.
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write mcp__moved__get mcp__moved__put, model: claude-opus-5-6, effort: medium }
