about: Plugin agents as the main agent, in odd encodings, and with a server of their plugin.
modes: [ background, main ]
files:
  home/.claude/plugins/installed_plugins.json: |
    {
      "version": 2,
      "plugins": {
        "kit@shop": [
          {
            "scope": "user",
            "installPath": "$ROOT/home/.claude/plugins/cache/shop/kit/1.0.0",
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
  home/.claude/plugins/cache/shop/kit/1.0.0/.claude-plugin/plugin.json: |
    {"name":"kit"}
  home/.claude/plugins/cache/shop/kit/1.0.0/.mcp.json: |
    {
      "db": {
        "command": "node",
        "args": [
          "$MCP_SERVER"
        ]
      }
    }
  home/.claude/plugins/cache/shop/kit/1.0.0/agents/narrow.md: |
    ---
    name: narrow
    description: Use for narrow work.
    tools: Read, mcp__plugin_kit_db
    memory: user
    ---

    Do the work.
  home/.claude/plugins/cache/shop/kit/1.0.0/agents/wide.md:
    base64: //4tAC0ALQAKAG4AYQBtAGUAOgAgAG8AdABoAGUAcgAKAGQAZQBzAGMAcgBpAHAAdABpAG8AbgA6ACAAVQBzAGUAIABmAG8AcgAgAG8AdABoAGUAcgAgAHcAbwByAGsALgAKAHQAbwBvAGwAcwA6ACAAUgBlAGEAZAAKAC0ALQAtAAoACgBEAG8AIAB0AGgAZQAgAHcAbwByAGsALgAKAA==
  home/.claude/plugins/cache/shop/kit/1.0.0/agents/listed.md: |
    ---
    name: []
    description: "a\nb"
    tools: Read
    ---

    Do the work.
  project/.claude/agents/refers.md: |
    ---
    name: refers
    description: Use for refers work.
    tools: Read
    mcpServers: ["plugin:kit:db"]
    ---

    Do the work.
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    kit:listed:
      description: "a\nb"
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      main: { tools: Read, model: claude-opus-5-6, effort: medium }
    kit:narrow:
      description: Use for narrow work.
      background: { tools: Edit Read Write mcp__plugin_kit_db__get mcp__plugin_kit_db__put, model: claude-opus-5-6, effort: medium }
      main: { tools: Edit Read Write mcp__plugin_kit_db__get mcp__plugin_kit_db__put, model: claude-opus-5-6, effort: medium }
    kit:wide:
      description: Agent from kit plugin
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write mcp__plugin_kit_db__get mcp__plugin_kit_db__put, model: claude-opus-5-6, effort: medium }
      main: { tools: Agent AskUserQuestion Bash CronCreate CronDelete CronList Edit EnterPlanMode EnterWorktree ExitPlanMode ExitWorktree ListAgents McpTaskCheck Monitor NotebookEdit Read ReportFindings ScheduleWakeup SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Workflow Write mcp__plugin_kit_db__get mcp__plugin_kit_db__put, model: claude-opus-5-6, effort: medium }
    refers:
      description: Use for refers work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      main: { tools: Read, model: claude-opus-5-6, effort: medium }
