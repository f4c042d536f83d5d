about: A disabled plugin gives no agents.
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
        "kit@shop": false
      }
    }
  home/.claude/plugins/cache/shop/kit/1.0.0/agents/helper.md: |
    ---
    name: helper
    description: Use for helper work.
    tools: Read
    ---

    Do the work.
expect:
  flagged: []
  clean: []
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    {}
