about: What the manifest and the marketplace entry do to the agents of a plugin.
modes: []
files:
  home/.claude/plugins/installed_plugins.json: |
    {
      "version": 2,
      "plugins": {
        "bare@shop": [
          {
            "scope": "user",
            "installPath": "$ROOT/home/.claude/plugins/cache/shop/bare/1.0.0",
            "version": "1.0.0"
          }
        ],
        "renamed@shop": [
          {
            "scope": "user",
            "installPath": "$ROOT/home/.claude/plugins/cache/shop/renamed/1.0.0",
            "version": "1.0.0"
          }
        ],
        "broken@shop": [
          {
            "scope": "user",
            "installPath": "$ROOT/home/.claude/plugins/cache/shop/broken/1.0.0",
            "version": "1.0.0"
          }
        ],
        "nameless@shop": [
          {
            "scope": "user",
            "installPath": "$ROOT/home/.claude/plugins/cache/shop/nameless/1.0.0",
            "version": "1.0.0"
          }
        ],
        "spaced@shop": [
          {
            "scope": "user",
            "installPath": "$ROOT/home/.claude/plugins/cache/shop/spaced/1.0.0",
            "version": "1.0.0"
          }
        ],
        "extra@shop": [
          {
            "scope": "user",
            "installPath": "$ROOT/home/.claude/plugins/cache/shop/extra/1.0.0",
            "version": "1.0.0"
          }
        ],
        "bad-field@shop": [
          {
            "scope": "user",
            "installPath": "$ROOT/home/.claude/plugins/cache/shop/bad-field/1.0.0",
            "version": "1.0.0"
          }
        ],
        "text@shop": [
          {
            "scope": "user",
            "installPath": "$ROOT/home/.claude/plugins/cache/shop/text/1.0.0",
            "version": "1.0.0"
          }
        ],
        "folder@shop": [
          {
            "scope": "user",
            "installPath": "$ROOT/home/.claude/plugins/cache/shop/folder/1.0.0",
            "version": "1.0.0"
          }
        ],
        "folder-list@shop": [
          {
            "scope": "user",
            "installPath": "$ROOT/home/.claude/plugins/cache/shop/folder-list/1.0.0",
            "version": "1.0.0"
          }
        ],
        "no-dot@shop": [
          {
            "scope": "user",
            "installPath": "$ROOT/home/.claude/plugins/cache/shop/no-dot/1.0.0",
            "version": "1.0.0"
          }
        ],
        "empty@shop": [
          {
            "scope": "user",
            "installPath": "$ROOT/home/.claude/plugins/cache/shop/empty/1.0.0",
            "version": "1.0.0"
          }
        ],
        "one-missing@shop": [
          {
            "scope": "user",
            "installPath": "$ROOT/home/.claude/plugins/cache/shop/one-missing/1.0.0",
            "version": "1.0.0"
          }
        ],
        "all-missing@shop": [
          {
            "scope": "user",
            "installPath": "$ROOT/home/.claude/plugins/cache/shop/all-missing/1.0.0",
            "version": "1.0.0"
          }
        ],
        "outside@shop": [
          {
            "scope": "user",
            "installPath": "$ROOT/home/.claude/plugins/cache/shop/outside/1.0.0",
            "version": "1.0.0"
          }
        ],
        "deep@shop": [
          {
            "scope": "user",
            "installPath": "$ROOT/home/.claude/plugins/cache/shop/deep/1.0.0",
            "version": "1.0.0"
          }
        ],
        "entry-only@shop": [
          {
            "scope": "user",
            "installPath": "$ROOT/home/.claude/plugins/cache/shop/entry-only/1.0.0",
            "version": "1.0.0"
          }
        ],
        "entry-too@shop": [
          {
            "scope": "user",
            "installPath": "$ROOT/home/.claude/plugins/cache/shop/entry-too/1.0.0",
            "version": "1.0.0"
          }
        ],
        "entry-loose@shop": [
          {
            "scope": "user",
            "installPath": "$ROOT/home/.claude/plugins/cache/shop/entry-loose/1.0.0",
            "version": "1.0.0"
          }
        ],
        "entry-and-list@shop": [
          {
            "scope": "user",
            "installPath": "$ROOT/home/.claude/plugins/cache/shop/entry-and-list/1.0.0",
            "version": "1.0.0"
          }
        ],
        "bom@shop": [
          {
            "scope": "user",
            "installPath": "$ROOT/home/.claude/plugins/cache/shop/bom/1.0.0",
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
          "name": "bare",
          "source": {
            "source": "github",
            "repo": "example/bare"
          }
        },
        {
          "name": "renamed",
          "source": {
            "source": "github",
            "repo": "example/renamed"
          }
        },
        {
          "name": "broken",
          "source": {
            "source": "github",
            "repo": "example/broken"
          }
        },
        {
          "name": "nameless",
          "source": {
            "source": "github",
            "repo": "example/nameless"
          }
        },
        {
          "name": "spaced",
          "source": {
            "source": "github",
            "repo": "example/spaced"
          }
        },
        {
          "name": "extra",
          "source": {
            "source": "github",
            "repo": "example/extra"
          }
        },
        {
          "name": "bad-field",
          "source": {
            "source": "github",
            "repo": "example/bad-field"
          }
        },
        {
          "name": "text",
          "source": {
            "source": "github",
            "repo": "example/text"
          }
        },
        {
          "name": "folder",
          "source": {
            "source": "github",
            "repo": "example/folder"
          }
        },
        {
          "name": "folder-list",
          "source": {
            "source": "github",
            "repo": "example/folder-list"
          }
        },
        {
          "name": "no-dot",
          "source": {
            "source": "github",
            "repo": "example/no-dot"
          }
        },
        {
          "name": "empty",
          "source": {
            "source": "github",
            "repo": "example/empty"
          }
        },
        {
          "name": "one-missing",
          "source": {
            "source": "github",
            "repo": "example/one-missing"
          }
        },
        {
          "name": "all-missing",
          "source": {
            "source": "github",
            "repo": "example/all-missing"
          }
        },
        {
          "name": "outside",
          "source": {
            "source": "github",
            "repo": "example/outside"
          }
        },
        {
          "name": "deep",
          "source": {
            "source": "github",
            "repo": "example/deep"
          }
        },
        {
          "name": "entry-only",
          "source": {
            "source": "github",
            "repo": "example/entry-only"
          },
          "agents": [
            "./roles/listed.md"
          ]
        },
        {
          "name": "entry-too",
          "source": {
            "source": "github",
            "repo": "example/entry-too"
          },
          "agents": [
            "./roles/listed.md"
          ]
        },
        {
          "name": "entry-loose",
          "source": {
            "source": "github",
            "repo": "example/entry-loose"
          },
          "strict": false,
          "agents": [
            "./roles/listed.md"
          ]
        },
        {
          "name": "entry-and-list",
          "source": {
            "source": "github",
            "repo": "example/entry-and-list"
          },
          "agents": [
            "./roles/listed.md"
          ]
        },
        {
          "name": "bom",
          "source": {
            "source": "github",
            "repo": "example/bom"
          }
        }
      ]
    }
  home/.claude/settings.json: |
    {
      "enabledPlugins": {
        "bare@shop": true,
        "renamed@shop": true,
        "broken@shop": true,
        "nameless@shop": true,
        "spaced@shop": true,
        "extra@shop": true,
        "bad-field@shop": true,
        "text@shop": true,
        "folder@shop": true,
        "folder-list@shop": true,
        "no-dot@shop": true,
        "empty@shop": true,
        "one-missing@shop": true,
        "all-missing@shop": true,
        "outside@shop": true,
        "deep@shop": true,
        "entry-only@shop": true,
        "entry-too@shop": true,
        "entry-loose@shop": true,
        "entry-and-list@shop": true,
        "bom@shop": true
      }
    }
  home/.claude/plugins/cache/shop/bare/1.0.0/agents/helper.md: |
    ---
    name: helper
    description: Use for helper work.
    ---

    Do the work.
  home/.claude/plugins/cache/shop/renamed/1.0.0/.claude-plugin/plugin.json: |
    {"name":"other-name"}
  home/.claude/plugins/cache/shop/renamed/1.0.0/agents/helper.md: |
    ---
    name: helper
    description: Use for helper work.
    ---

    Do the work.
  home/.claude/plugins/cache/shop/broken/1.0.0/.claude-plugin/plugin.json: |
    {"name":
  home/.claude/plugins/cache/shop/broken/1.0.0/agents/helper.md: |
    ---
    name: helper
    description: Use for helper work.
    ---

    Do the work.
  home/.claude/plugins/cache/shop/nameless/1.0.0/.claude-plugin/plugin.json: |
    {}
  home/.claude/plugins/cache/shop/nameless/1.0.0/agents/helper.md: |
    ---
    name: helper
    description: Use for helper work.
    ---

    Do the work.
  home/.claude/plugins/cache/shop/spaced/1.0.0/.claude-plugin/plugin.json: |
    {"name":"two words"}
  home/.claude/plugins/cache/shop/spaced/1.0.0/agents/helper.md: |
    ---
    name: helper
    description: Use for helper work.
    ---

    Do the work.
  home/.claude/plugins/cache/shop/extra/1.0.0/.claude-plugin/plugin.json: |
    {"name":"extra","surprise":1}
  home/.claude/plugins/cache/shop/extra/1.0.0/agents/helper.md: |
    ---
    name: helper
    description: Use for helper work.
    ---

    Do the work.
  home/.claude/plugins/cache/shop/bad-field/1.0.0/.claude-plugin/plugin.json: |
    {"name":"bad-field","author":"me"}
  home/.claude/plugins/cache/shop/bad-field/1.0.0/agents/helper.md: |
    ---
    name: helper
    description: Use for helper work.
    ---

    Do the work.
  home/.claude/plugins/cache/shop/text/1.0.0/.claude-plugin/plugin.json: |
    {"name":"text","agents":"./roles/listed.md"}
  home/.claude/plugins/cache/shop/text/1.0.0/agents/helper.md: |
    ---
    name: helper
    description: Use for helper work.
    ---

    Do the work.
  home/.claude/plugins/cache/shop/text/1.0.0/roles/listed.md: |
    ---
    name: listed
    description: Use for listed work.
    ---

    Do the work.
  home/.claude/plugins/cache/shop/folder/1.0.0/.claude-plugin/plugin.json: |
    {"name":"folder","agents":"./roles"}
  home/.claude/plugins/cache/shop/folder/1.0.0/agents/helper.md: |
    ---
    name: helper
    description: Use for helper work.
    ---

    Do the work.
  home/.claude/plugins/cache/shop/folder/1.0.0/roles/listed.md: |
    ---
    name: listed
    description: Use for listed work.
    ---

    Do the work.
  home/.claude/plugins/cache/shop/folder-list/1.0.0/.claude-plugin/plugin.json: |
    {"name":"folder-list","agents":["./roles/"]}
  home/.claude/plugins/cache/shop/folder-list/1.0.0/agents/helper.md: |
    ---
    name: helper
    description: Use for helper work.
    ---

    Do the work.
  home/.claude/plugins/cache/shop/folder-list/1.0.0/roles/listed.md: |
    ---
    name: listed
    description: Use for listed work.
    ---

    Do the work.
  home/.claude/plugins/cache/shop/no-dot/1.0.0/.claude-plugin/plugin.json: |
    {"name":"no-dot","agents":["roles/listed.md"]}
  home/.claude/plugins/cache/shop/no-dot/1.0.0/agents/helper.md: |
    ---
    name: helper
    description: Use for helper work.
    ---

    Do the work.
  home/.claude/plugins/cache/shop/no-dot/1.0.0/roles/listed.md: |
    ---
    name: listed
    description: Use for listed work.
    ---

    Do the work.
  home/.claude/plugins/cache/shop/empty/1.0.0/.claude-plugin/plugin.json: |
    {"name":"empty","agents":[]}
  home/.claude/plugins/cache/shop/empty/1.0.0/agents/helper.md: |
    ---
    name: helper
    description: Use for helper work.
    ---

    Do the work.
  home/.claude/plugins/cache/shop/empty/1.0.0/roles/listed.md: |
    ---
    name: listed
    description: Use for listed work.
    ---

    Do the work.
  home/.claude/plugins/cache/shop/one-missing/1.0.0/.claude-plugin/plugin.json: |
    {"name":"one-missing","agents":["./roles/listed.md","./roles/nope.md"]}
  home/.claude/plugins/cache/shop/one-missing/1.0.0/agents/helper.md: |
    ---
    name: helper
    description: Use for helper work.
    ---

    Do the work.
  home/.claude/plugins/cache/shop/one-missing/1.0.0/roles/listed.md: |
    ---
    name: listed
    description: Use for listed work.
    ---

    Do the work.
  home/.claude/plugins/cache/shop/all-missing/1.0.0/.claude-plugin/plugin.json: |
    {"name":"all-missing","agents":["./roles/nope.md"]}
  home/.claude/plugins/cache/shop/all-missing/1.0.0/agents/helper.md: |
    ---
    name: helper
    description: Use for helper work.
    ---

    Do the work.
  home/.claude/plugins/cache/shop/all-missing/1.0.0/roles/listed.md: |
    ---
    name: listed
    description: Use for listed work.
    ---

    Do the work.
  home/.claude/plugins/cache/shop/outside/1.0.0/.claude-plugin/plugin.json: |
    {"name":"outside","agents":["./../../text/1.0.0/roles/listed.md"]}
  home/.claude/plugins/cache/shop/outside/1.0.0/agents/helper.md: |
    ---
    name: helper
    description: Use for helper work.
    ---

    Do the work.
  home/.claude/plugins/cache/shop/outside/1.0.0/roles/listed.md: |
    ---
    name: listed
    description: Use for listed work.
    ---

    Do the work.
  home/.claude/plugins/cache/shop/deep/1.0.0/.claude-plugin/plugin.json: |
    {"name":"deep","agents":["./agents/a/helper.md"]}
  home/.claude/plugins/cache/shop/deep/1.0.0/agents/a/helper.md: |
    ---
    name: helper
    description: Use for helper work.
    ---

    Do the work.
  home/.claude/plugins/cache/shop/entry-only/1.0.0/agents/helper.md: |
    ---
    name: helper
    description: Use for helper work.
    ---

    Do the work.
  home/.claude/plugins/cache/shop/entry-only/1.0.0/roles/listed.md: |
    ---
    name: listed
    description: Use for listed work.
    ---

    Do the work.
  home/.claude/plugins/cache/shop/entry-too/1.0.0/.claude-plugin/plugin.json: |
    {"name":"entry-too"}
  home/.claude/plugins/cache/shop/entry-too/1.0.0/agents/helper.md: |
    ---
    name: helper
    description: Use for helper work.
    ---

    Do the work.
  home/.claude/plugins/cache/shop/entry-too/1.0.0/roles/listed.md: |
    ---
    name: listed
    description: Use for listed work.
    ---

    Do the work.
  home/.claude/plugins/cache/shop/entry-loose/1.0.0/.claude-plugin/plugin.json: |
    {"name":"entry-loose"}
  home/.claude/plugins/cache/shop/entry-loose/1.0.0/agents/helper.md: |
    ---
    name: helper
    description: Use for helper work.
    ---

    Do the work.
  home/.claude/plugins/cache/shop/entry-loose/1.0.0/roles/listed.md: |
    ---
    name: listed
    description: Use for listed work.
    ---

    Do the work.
  home/.claude/plugins/cache/shop/entry-and-list/1.0.0/.claude-plugin/plugin.json: |
    {"name":"entry-and-list","agents":["./agents/helper.md"]}
  home/.claude/plugins/cache/shop/entry-and-list/1.0.0/agents/helper.md: |
    ---
    name: helper
    description: Use for helper work.
    ---

    Do the work.
  home/.claude/plugins/cache/shop/entry-and-list/1.0.0/roles/listed.md: |
    ---
    name: listed
    description: Use for listed work.
    ---

    Do the work.
  home/.claude/plugins/cache/shop/bom/1.0.0/.claude-plugin/plugin.json: "﻿{\"name\":\"bom\"}\n"
  home/.claude/plugins/cache/shop/bom/1.0.0/agents/helper.md: |
    ---
    name: helper
    description: Use for helper work.
    ---

    Do the work.
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    bad-field:helper:
      description: Use for helper work.
    bare:helper:
      description: Use for helper work.
    bom:helper:
      description: Use for helper work.
    deep:helper:
      description: Use for helper work.
    entry-and-list:helper:
      description: Use for helper work.
    entry-and-list:listed:
      description: Use for listed work.
    entry-only:helper:
      description: Use for helper work.
    entry-only:listed:
      description: Use for listed work.
    entry-too:helper:
      description: Use for helper work.
    entry-too:listed:
      description: Use for listed work.
    extra:helper:
      description: Use for helper work.
    one-missing:listed:
      description: Use for listed work.
    other-name:helper:
      description: Use for helper work.
    text:listed:
      description: Use for listed work.
