about: "Plugins that load in place: from a skills folder, and from a local marketplace."
modes: []
files:
  home/.claude/skills/mine/.claude-plugin/plugin.json: |
    {"name":"my-kit"}
  home/.claude/skills/mine/agents/helper.md: |
    ---
    name: helper
    description: Use for helper work.
    ---

    Do the work.
  project/.claude/skills/ours/.claude-plugin/plugin.json: |
    {"name":"ours"}
  project/.claude/skills/ours/agents/helper.md: |
    ---
    name: helper
    description: Use for helper work.
    ---

    Do the work.
  home/.claude/skills/off/.claude-plugin/plugin.json: |
    {"name":"off"}
  home/.claude/skills/off/agents/helper.md: |
    ---
    name: helper
    description: Use for helper work.
    ---

    Do the work.
  home/.claude/skills/shy/.claude-plugin/plugin.json: |
    {"name":"shy","defaultEnabled":false}
  home/.claude/skills/shy/agents/helper.md: |
    ---
    name: helper
    description: Use for helper work.
    ---

    Do the work.
  home/.claude/skills/plain/SKILL.md: |
    ---
    description: A skill.
    ---

    MARK-plain
  home/.claude/skills/plain/agents/helper.md: |
    ---
    name: helper
    description: Use for helper work.
    ---

    Do the work.
  home/.claude/plugins/known_marketplaces.json: |
    {
      "near": {
        "source": {
          "source": "directory",
          "path": "$ROOT/near"
        },
        "installLocation": "$ROOT/near",
        "lastUpdated": "2026-12-01T00:00:00.000Z"
      },
      "far": {
        "source": {
          "source": "github",
          "repo": "example/far"
        },
        "installLocation": "$ROOT/home/.claude/plugins/marketplaces/far",
        "lastUpdated": "2026-12-01T00:00:00.000Z"
      }
    }
  near/.claude-plugin/marketplace.json: |
    {
      "name": "near",
      "owner": {
        "name": "x"
      },
      "plugins": [
        {
          "name": "fresh",
          "source": "./fresh"
        },
        {
          "name": "copied",
          "source": "./copied"
        }
      ]
    }
  near/fresh/agents/helper.md: |
    ---
    name: helper
    description: Use for helper work.
    ---

    Do the work.
  near/copied/agents/in-place.md: |
    ---
    name: in-place
    description: Use for in-place work.
    ---

    Do the work.
  home/.claude/plugins/cache/near/copied/1.0.0/agents/cached.md: |
    ---
    name: cached
    description: Use for cached work.
    ---

    Do the work.
  home/.claude/plugins/marketplaces/far/.claude-plugin/marketplace.json: |
    {
      "name": "far",
      "owner": {
        "name": "x"
      },
      "plugins": [
        {
          "name": "cloned",
          "source": "./cloned"
        },
        {
          "name": "never",
          "source": "./never"
        }
      ]
    }
  home/.claude/plugins/marketplaces/far/cloned/agents/in-place.md: |
    ---
    name: in-place
    description: Use for in-place work.
    ---

    Do the work.
  home/.claude/plugins/marketplaces/far/never/agents/helper.md: |
    ---
    name: helper
    description: Use for helper work.
    ---

    Do the work.
  home/.claude/plugins/cache/far/cloned/1.0.0/agents/cached.md: |
    ---
    name: cached
    description: Use for cached work.
    ---

    Do the work.
  home/.claude/plugins/cache/lost/stray/1.0.0/agents/helper.md: |
    ---
    name: helper
    description: Use for helper work.
    ---

    Do the work.
  home/.claude/plugins/installed_plugins.json: |
    {
      "version": 2,
      "plugins": {
        "copied@near": [
          {
            "scope": "user",
            "installPath": "$ROOT/home/.claude/plugins/cache/near/copied/1.0.0",
            "version": "1.0.0"
          }
        ],
        "cloned@far": [
          {
            "scope": "user",
            "installPath": "$ROOT/home/.claude/plugins/cache/far/cloned/1.0.0",
            "version": "1.0.0"
          }
        ],
        "stray@lost": [
          {
            "scope": "user",
            "installPath": "$ROOT/home/.claude/plugins/cache/lost/stray/1.0.0",
            "version": "1.0.0"
          }
        ]
      }
    }
  home/.claude/settings.json: |
    {
      "enabledPlugins": {
        "off@skills-dir": false,
        "fresh@near": true,
        "copied@near": true,
        "cloned@far": true,
        "never@far": true,
        "stray@lost": true
      }
    }
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    cloned:cached:
      description: Use for cached work.
    copied:in-place:
      description: Use for in-place work.
    fresh:helper:
      description: Use for helper work.
    my-kit:helper:
      description: Use for helper work.
    ours:helper:
      description: Use for helper work.
