about: An `agents` list in the manifest replaces the scan of the folder.
files:
  home/.claude/plugins/cache/shop/kit/1.0.0/.claude-plugin/plugin.json: |
    {
      "name": "kit",
      "version": "1.0.0",
      "agents": [
        "./roles/deep/listed.md"
      ]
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
  home/.claude/plugins/cache/shop/kit/1.0.0/roles/deep/listed.md: |
    ---
    name: listed
    description: Use for listed work.
    tools: Read
    ---

    Do the work.
  home/.claude/plugins/cache/shop/kit/1.0.0/agents/unlisted.md: |
    ---
    name: unlisted
    description: Use for unlisted work.
    tools: Read
    ---

    Do the work.
expect:
  flagged:
    - home/.claude/plugins/cache/shop/kit/1.0.0/agents/unlisted.md
  clean:
    - home/.claude/plugins/cache/shop/kit/1.0.0/roles/deep/listed.md
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    kit:listed:
      description: Use for listed work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
