about: Which installed plugins are on.
modes: []
files:
  home/.claude/plugins/installed_plugins.json: |
    {
      "version": 2,
      "plugins": {
        "unset@shop": [
          {
            "scope": "user",
            "installPath": "$ROOT/home/.claude/plugins/cache/shop/unset/1.0.0",
            "version": "1.0.0"
          }
        ],
        "default-on@shop": [
          {
            "scope": "user",
            "installPath": "$ROOT/home/.claude/plugins/cache/shop/default-on/1.0.0",
            "version": "1.0.0"
          }
        ],
        "default-off@shop": [
          {
            "scope": "user",
            "installPath": "$ROOT/home/.claude/plugins/cache/shop/default-off/1.0.0",
            "version": "1.0.0"
          }
        ],
        "as-list@shop": [
          {
            "scope": "user",
            "installPath": "$ROOT/home/.claude/plugins/cache/shop/as-list/1.0.0",
            "version": "1.0.0"
          }
        ],
        "project-off@shop": [
          {
            "scope": "user",
            "installPath": "$ROOT/home/.claude/plugins/cache/shop/project-off/1.0.0",
            "version": "1.0.0"
          }
        ],
        "project-on@shop": [
          {
            "scope": "user",
            "installPath": "$ROOT/home/.claude/plugins/cache/shop/project-on/1.0.0",
            "version": "1.0.0"
          }
        ],
        "local-on@shop": [
          {
            "scope": "user",
            "installPath": "$ROOT/home/.claude/plugins/cache/shop/local-on/1.0.0",
            "version": "1.0.0"
          }
        ],
        "here@shop": [
          {
            "scope": "project",
            "installPath": "$ROOT/home/.claude/plugins/cache/shop/here/1.0.0",
            "version": "1.0.0",
            "projectPath": "$ROOT/project"
          }
        ],
        "elsewhere@shop": [
          {
            "scope": "project",
            "installPath": "$ROOT/home/.claude/plugins/cache/shop/elsewhere/1.0.0",
            "version": "1.0.0",
            "projectPath": "$ROOT/other"
          }
        ],
        "local-elsewhere@shop": [
          {
            "scope": "local",
            "installPath": "$ROOT/home/.claude/plugins/cache/shop/local-elsewhere/1.0.0",
            "version": "1.0.0",
            "projectPath": "$ROOT/other"
          }
        ],
        "unlisted@shop": [
          {
            "scope": "user",
            "installPath": "$ROOT/home/.claude/plugins/cache/shop/unlisted/1.0.0",
            "version": "1.0.0"
          }
        ],
        "gone@shop": [
          {
            "scope": "user",
            "installPath": "$ROOT/nowhere",
            "version": "1.0.0"
          }
        ],
        "twice@shop": [
          {
            "scope": "user",
            "installPath": "$ROOT/home/.claude/plugins/cache/shop/twice/1.0.0",
            "version": "1.0.0"
          },
          {
            "scope": "project",
            "installPath": "$ROOT/second",
            "version": "2.0.0",
            "projectPath": "$ROOT/project"
          }
        ],
        "needy@shop": [
          {
            "scope": "user",
            "installPath": "$ROOT/home/.claude/plugins/cache/shop/needy/1.0.0",
            "version": "1.0.0"
          }
        ],
        "needs-off@shop": [
          {
            "scope": "user",
            "installPath": "$ROOT/home/.claude/plugins/cache/shop/needs-off/1.0.0",
            "version": "1.0.0"
          }
        ],
        "needs-on@shop": [
          {
            "scope": "user",
            "installPath": "$ROOT/home/.claude/plugins/cache/shop/needs-on/1.0.0",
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
          "name": "unset",
          "source": {
            "source": "github",
            "repo": "example/unset"
          }
        },
        {
          "name": "default-on",
          "source": {
            "source": "github",
            "repo": "example/default-on"
          }
        },
        {
          "name": "default-off",
          "source": {
            "source": "github",
            "repo": "example/default-off"
          }
        },
        {
          "name": "as-list",
          "source": {
            "source": "github",
            "repo": "example/as-list"
          }
        },
        {
          "name": "project-off",
          "source": {
            "source": "github",
            "repo": "example/project-off"
          }
        },
        {
          "name": "project-on",
          "source": {
            "source": "github",
            "repo": "example/project-on"
          }
        },
        {
          "name": "local-on",
          "source": {
            "source": "github",
            "repo": "example/local-on"
          }
        },
        {
          "name": "here",
          "source": {
            "source": "github",
            "repo": "example/here"
          }
        },
        {
          "name": "elsewhere",
          "source": {
            "source": "github",
            "repo": "example/elsewhere"
          }
        },
        {
          "name": "local-elsewhere",
          "source": {
            "source": "github",
            "repo": "example/local-elsewhere"
          }
        },
        {
          "name": "gone",
          "source": {
            "source": "github",
            "repo": "example/gone"
          }
        },
        {
          "name": "twice",
          "source": {
            "source": "github",
            "repo": "example/twice"
          }
        },
        {
          "name": "needy",
          "source": {
            "source": "github",
            "repo": "example/needy"
          }
        },
        {
          "name": "needs-off",
          "source": {
            "source": "github",
            "repo": "example/needs-off"
          }
        },
        {
          "name": "needs-on",
          "source": {
            "source": "github",
            "repo": "example/needs-on"
          }
        }
      ]
    }
  home/.claude/settings.json: |
    {
      "enabledPlugins": {
        "default-off@shop": true,
        "as-list@shop": [
          "1.0.0"
        ],
        "project-off@shop": true,
        "project-on@shop": false,
        "here@shop": true,
        "elsewhere@shop": true,
        "local-elsewhere@shop": true,
        "unlisted@shop": true,
        "gone@shop": true,
        "twice@shop": true,
        "needy@shop": true,
        "needs-off@shop": true,
        "needs-on@shop": true
      }
    }
  home/.claude/plugins/cache/shop/unset/1.0.0/.claude-plugin/plugin.json: |
    {"name":"unset"}
  home/.claude/plugins/cache/shop/unset/1.0.0/agents/helper.md: |
    ---
    name: helper
    description: Use for helper work.
    ---

    Do the work.
  home/.claude/plugins/cache/shop/default-on/1.0.0/.claude-plugin/plugin.json: |
    {"name":"default-on","defaultEnabled":true}
  home/.claude/plugins/cache/shop/default-on/1.0.0/agents/helper.md: |
    ---
    name: helper
    description: Use for helper work.
    ---

    Do the work.
  home/.claude/plugins/cache/shop/default-off/1.0.0/.claude-plugin/plugin.json: |
    {"name":"default-off","defaultEnabled":false}
  home/.claude/plugins/cache/shop/default-off/1.0.0/agents/helper.md: |
    ---
    name: helper
    description: Use for helper work.
    ---

    Do the work.
  home/.claude/plugins/cache/shop/as-list/1.0.0/.claude-plugin/plugin.json: |
    {"name":"as-list"}
  home/.claude/plugins/cache/shop/as-list/1.0.0/agents/helper.md: |
    ---
    name: helper
    description: Use for helper work.
    ---

    Do the work.
  home/.claude/plugins/cache/shop/project-off/1.0.0/.claude-plugin/plugin.json: |
    {"name":"project-off"}
  home/.claude/plugins/cache/shop/project-off/1.0.0/agents/helper.md: |
    ---
    name: helper
    description: Use for helper work.
    ---

    Do the work.
  home/.claude/plugins/cache/shop/project-on/1.0.0/.claude-plugin/plugin.json: |
    {"name":"project-on"}
  home/.claude/plugins/cache/shop/project-on/1.0.0/agents/helper.md: |
    ---
    name: helper
    description: Use for helper work.
    ---

    Do the work.
  home/.claude/plugins/cache/shop/local-on/1.0.0/.claude-plugin/plugin.json: |
    {"name":"local-on"}
  home/.claude/plugins/cache/shop/local-on/1.0.0/agents/helper.md: |
    ---
    name: helper
    description: Use for helper work.
    ---

    Do the work.
  home/.claude/plugins/cache/shop/here/1.0.0/.claude-plugin/plugin.json: |
    {"name":"here"}
  home/.claude/plugins/cache/shop/here/1.0.0/agents/helper.md: |
    ---
    name: helper
    description: Use for helper work.
    ---

    Do the work.
  home/.claude/plugins/cache/shop/elsewhere/1.0.0/.claude-plugin/plugin.json: |
    {"name":"elsewhere"}
  home/.claude/plugins/cache/shop/elsewhere/1.0.0/agents/helper.md: |
    ---
    name: helper
    description: Use for helper work.
    ---

    Do the work.
  home/.claude/plugins/cache/shop/local-elsewhere/1.0.0/.claude-plugin/plugin.json: |
    {"name":"local-elsewhere"}
  home/.claude/plugins/cache/shop/local-elsewhere/1.0.0/agents/helper.md: |
    ---
    name: helper
    description: Use for helper work.
    ---

    Do the work.
  home/.claude/plugins/cache/shop/unlisted/1.0.0/.claude-plugin/plugin.json: |
    {"name":"unlisted"}
  home/.claude/plugins/cache/shop/unlisted/1.0.0/agents/helper.md: |
    ---
    name: helper
    description: Use for helper work.
    ---

    Do the work.
  home/.claude/plugins/cache/shop/gone/1.0.0/.claude-plugin/plugin.json: |
    {"name":"gone"}
  home/.claude/plugins/cache/shop/gone/1.0.0/agents/helper.md: |
    ---
    name: helper
    description: Use for helper work.
    ---

    Do the work.
  home/.claude/plugins/cache/shop/twice/1.0.0/.claude-plugin/plugin.json: |
    {"name":"twice"}
  home/.claude/plugins/cache/shop/twice/1.0.0/agents/helper.md: |
    ---
    name: helper
    description: Use for helper work.
    ---

    Do the work.
  home/.claude/plugins/cache/shop/needy/1.0.0/.claude-plugin/plugin.json: |
    {"name":"needy","dependencies":["absent"]}
  home/.claude/plugins/cache/shop/needy/1.0.0/agents/helper.md: |
    ---
    name: helper
    description: Use for helper work.
    ---

    Do the work.
  home/.claude/plugins/cache/shop/needs-off/1.0.0/.claude-plugin/plugin.json: |
    {"name":"needs-off","dependencies":["project-off"]}
  home/.claude/plugins/cache/shop/needs-off/1.0.0/agents/helper.md: |
    ---
    name: helper
    description: Use for helper work.
    ---

    Do the work.
  home/.claude/plugins/cache/shop/needs-on/1.0.0/.claude-plugin/plugin.json: |
    {"name":"needs-on","dependencies":["here"]}
  home/.claude/plugins/cache/shop/needs-on/1.0.0/agents/helper.md: |
    ---
    name: helper
    description: Use for helper work.
    ---

    Do the work.
  second/.claude-plugin/plugin.json: |
    {"name":"twice"}
  second/agents/newer.md: |
    ---
    name: newer
    description: Use for newer work.
    ---

    Do the work.
  project/.claude/settings.json: |
    {
      "enabledPlugins": {
        "project-off@shop": false,
        "project-on@shop": true,
        "local-on@shop": false
      }
    }
  project/.claude/settings.local.json: |
    {
      "enabledPlugins": {
        "local-on@shop": true
      }
    }
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    default-off:helper:
      description: Use for helper work.
    here:helper:
      description: Use for helper work.
    local-on:helper:
      description: Use for helper work.
    needs-on:helper:
      description: Use for helper work.
    project-on:helper:
      description: Use for helper work.
    twice:helper:
      description: Use for helper work.
