about: Plugins of the project, seen from a subfolder.
modes: []
cwd: project/app
files:
  home/.claude/plugins/installed_plugins.json: |
    {
      "version": 2,
      "plugins": {
        "at-root@shop": [
          {
            "scope": "project",
            "installPath": "$ROOT/home/.claude/plugins/cache/shop/at-root/1.0.0",
            "version": "1.0.0",
            "projectPath": "$ROOT/project"
          }
        ],
        "at-app@shop": [
          {
            "scope": "local",
            "installPath": "$ROOT/home/.claude/plugins/cache/shop/at-app/1.0.0",
            "version": "1.0.0",
            "projectPath": "$ROOT/project/app"
          }
        ],
        "above@shop": [
          {
            "scope": "project",
            "installPath": "$ROOT/home/.claude/plugins/cache/shop/above/1.0.0",
            "version": "1.0.0",
            "projectPath": "$ROOT"
          }
        ],
        "sibling@shop": [
          {
            "scope": "project",
            "installPath": "$ROOT/home/.claude/plugins/cache/shop/sibling/1.0.0",
            "version": "1.0.0",
            "projectPath": "$ROOT/project/web"
          }
        ],
        "root-enabled@shop": [
          {
            "scope": "user",
            "installPath": "$ROOT/home/.claude/plugins/cache/shop/root-enabled/1.0.0",
            "version": "1.0.0"
          }
        ],
        "user-with-path@shop": [
          {
            "scope": "user",
            "installPath": "$ROOT/home/.claude/plugins/cache/shop/user-with-path/1.0.0",
            "version": "1.0.0",
            "projectPath": "$ROOT/other"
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
          "name": "at-root",
          "source": {
            "source": "github",
            "repo": "example/at-root"
          }
        },
        {
          "name": "at-app",
          "source": {
            "source": "github",
            "repo": "example/at-app"
          }
        },
        {
          "name": "above",
          "source": {
            "source": "github",
            "repo": "example/above"
          }
        },
        {
          "name": "sibling",
          "source": {
            "source": "github",
            "repo": "example/sibling"
          }
        },
        {
          "name": "root-enabled",
          "source": {
            "source": "github",
            "repo": "example/root-enabled"
          }
        },
        {
          "name": "user-with-path",
          "source": {
            "source": "github",
            "repo": "example/user-with-path"
          }
        }
      ]
    }
  home/.claude/settings.json: |
    {
      "enabledPlugins": {
        "at-root@shop": true,
        "at-app@shop": true,
        "above@shop": true,
        "sibling@shop": true,
        "user-with-path@shop": true
      }
    }
  home/.claude/plugins/cache/shop/at-root/1.0.0/.claude-plugin/plugin.json: |
    {"name":"at-root"}
  home/.claude/plugins/cache/shop/at-root/1.0.0/agents/helper.md: |
    ---
    name: helper
    description: Use for helper work.
    ---

    Do the work.
  home/.claude/plugins/cache/shop/at-app/1.0.0/.claude-plugin/plugin.json: |
    {"name":"at-app"}
  home/.claude/plugins/cache/shop/at-app/1.0.0/agents/helper.md: |
    ---
    name: helper
    description: Use for helper work.
    ---

    Do the work.
  home/.claude/plugins/cache/shop/above/1.0.0/.claude-plugin/plugin.json: |
    {"name":"above"}
  home/.claude/plugins/cache/shop/above/1.0.0/agents/helper.md: |
    ---
    name: helper
    description: Use for helper work.
    ---

    Do the work.
  home/.claude/plugins/cache/shop/sibling/1.0.0/.claude-plugin/plugin.json: |
    {"name":"sibling"}
  home/.claude/plugins/cache/shop/sibling/1.0.0/agents/helper.md: |
    ---
    name: helper
    description: Use for helper work.
    ---

    Do the work.
  home/.claude/plugins/cache/shop/root-enabled/1.0.0/.claude-plugin/plugin.json: |
    {"name":"root-enabled"}
  home/.claude/plugins/cache/shop/root-enabled/1.0.0/agents/helper.md: |
    ---
    name: helper
    description: Use for helper work.
    ---

    Do the work.
  home/.claude/plugins/cache/shop/user-with-path/1.0.0/.claude-plugin/plugin.json: |
    {"name":"user-with-path"}
  home/.claude/plugins/cache/shop/user-with-path/1.0.0/agents/helper.md: |
    ---
    name: helper
    description: Use for helper work.
    ---

    Do the work.
  project/.claude/settings.json: |
    {
      "enabledPlugins": {
        "root-enabled@shop": true
      }
    }
  project/.claude/skills/ours/.claude-plugin/plugin.json: |
    {"name":"ours"}
  project/.claude/skills/ours/agents/helper.md: |
    ---
    name: helper
    description: Use for helper work.
    ---

    Do the work.
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    at-app:helper:
      description: Use for helper work.
    at-root:helper:
      description: Use for helper work.
    sibling:helper:
      description: Use for helper work.
    user-with-path:helper:
      description: Use for helper work.
