about: The servers of a plugin carry its name.
files:
  home/.claude/plugins/cache/shop/kit/1.0.0/.claude-plugin/plugin.json: |
    {
      "name": "kit",
      "version": "1.0.0"
    }
  home/.claude/plugins/installed_plugins.json: |
    {
      "version": 2,
      "plugins": {
        "kit@shop": [
          {
            "scope": "user",
            "installPath": "$ROOT/home/.claude/plugins/cache/shop/kit/1.0.0",
            "version": "1.0.0",
            "installedAt": "2026-12-01T00:00:00.000Z",
            "lastUpdated": "2026-12-01T00:00:00.000Z"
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
          "name": "kit",
          "source": {
            "source": "github",
            "repo": "example/kit"
          }
        }
      ]
    }
  home/.claude/settings.json: |
    {
      "enabledPlugins": {
        "kit@shop": true
      }
    }
  home/.claude/plugins/cache/shop/kit/1.0.0/.mcp.json: |
    {
      "mcpServers": {
        "db": {
          "command": "node",
          "args": [
            "$MCP_SERVER"
          ]
        }
      }
    }
  home/.claude/plugins/cache/shop/kit/1.0.0/agents/full.md: |
    ---
    name: full
    description: Use for full work.
    tools: Read, mcp__plugin_kit_db__get
    ---

    Do the work.
  home/.claude/plugins/cache/shop/kit/1.0.0/agents/short.md: |
    ---
    name: short
    description: Use for short work.
    tools: Read, mcp__db__get
    ---

    Do the work.
  project/.claude/agents/inherits.md: |
    ---
    name: inherits
    description: Use for inherits work.
    ---

    Do the work.
expect:
  flagged:
    - home/.claude/plugins/cache/shop/kit/1.0.0/agents/short.md
  clean:
    - home/.claude/plugins/cache/shop/kit/1.0.0/agents/full.md
    - project/.claude/agents/inherits.md
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    inherits:
      description: Use for inherits work.
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write mcp__plugin_kit_db__get mcp__plugin_kit_db__put, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write mcp__plugin_kit_db__get mcp__plugin_kit_db__put, model: claude-opus-5-6, effort: medium }
    kit:full:
      description: Use for full work.
      background: { tools: Read mcp__plugin_kit_db__get, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read mcp__plugin_kit_db__get, model: claude-opus-5-6, effort: medium }
    kit:short:
      description: Use for short work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
