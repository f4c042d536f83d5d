about: Names, fallbacks and fields of plugin agents.
modes: [ background ]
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
      },
      "permissions": {
        "deny": [
          "Agent(kit:denied)",
          "Agent(short-denied)"
        ]
      }
    }
  home/.claude/plugins/cache/shop/kit/1.0.0/.claude-plugin/plugin.json: |
    {"name":"kit"}
  home/.claude/plugins/cache/shop/kit/1.0.0/agents/numeric.md: |
    ---
    name: 5
    description: 7
    tools: Read
    ---

    Do the work.
  home/.claude/plugins/cache/shop/kit/1.0.0/agents/colon.md: |
    ---
    name: a:b
    description: Colon.
    tools: Read
    ---

    Do the work.
  home/.claude/plugins/cache/shop/kit/1.0.0/agents/dash.md: |
    ---
    name: -x
    description: Dash.
    tools: Read
    ---

    Do the work.
  home/.claude/plugins/cache/shop/kit/1.0.0/agents/empty.md: |
    ---
    name: ""
    description: ""
    tools: Read
    ---

    Do the work.
  home/.claude/plugins/cache/shop/kit/1.0.0/agents/spaced.md: |
    ---
    name: "Two Words"
    description: " x "
    tools: Read
    ---

    Do the work.
  home/.claude/plugins/cache/shop/kit/1.0.0/agents/listed.md: |
    ---
    name: [p, q]
    description: [a, b]
    tools: Read
    ---

    Do the work.
  home/.claude/plugins/cache/shop/kit/1.0.0/agents/flag.md: |
    ---
    name: true
    description: true
    tools: Read
    ---

    Do the work.
  home/.claude/plugins/cache/shop/kit/1.0.0/agents/off.md: |
    ---
    name: false
    description: false
    tools: Read
    ---

    Do the work.
  home/.claude/plugins/cache/shop/kit/1.0.0/agents/mapped.md: |
    ---
    description: {a: b}
    tools: Read
    ---

    Do the work.
  home/.claude/plugins/cache/shop/kit/1.0.0/agents/long.md: |
    ---
    name: nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn
    description: Long.
    tools: Read
    ---

    Do the work.
  home/.claude/plugins/cache/shop/kit/1.0.0/agents/kebab.md: |
    ---
    when-to-use: " Kebab "
    tools: Read
    ---

    Do the work.
  home/.claude/plugins/cache/shop/kit/1.0.0/agents/snake.md: |
    ---
    when_to_use: Snake
    tools: Read
    ---

    Do the work.
  home/.claude/plugins/cache/shop/kit/1.0.0/agents/both-uses.md: |
    ---
    when_to_use: Snake
    when-to-use: Kebab
    tools: Read
    ---

    Do the work.
  home/.claude/plugins/cache/shop/kit/1.0.0/agents/camel.md: |
    ---
    whenToUse: Camel
    tools: Read
    ---

    Do the work.
  home/.claude/plugins/cache/shop/kit/1.0.0/agents/blank.md: |
    ---
    description: "  "
    when-to-use: Fallback
    tools: Read
    ---

    Do the work.
  home/.claude/plugins/cache/shop/kit/1.0.0/agents/two.dots.md: |
    ---
    tools: Read
    ---

    Do the work.
  home/.claude/plugins/cache/shop/kit/1.0.0/agents/nothing.md: ""
  home/.claude/plugins/cache/shop/kit/1.0.0/agents/memory.md: |
    ---
    name: memory
    description: Use for memory work.
    tools: Bash
    memory: project
    ---

    Do the work.
  home/.claude/plugins/cache/shop/kit/1.0.0/agents/null-tools.md: |
    ---
    name: null-tools
    description: Use for null-tools work.
    tools:
    ---

    Do the work.
  home/.claude/plugins/cache/shop/kit/1.0.0/agents/bad-hooks.md: |
    ---
    name: bad-hooks
    description: Use for bad-hooks work.
    hooks: x
    PreToolUse: [x]
    tools: Read
    ---

    Do the work.
  home/.claude/plugins/cache/shop/kit/1.0.0/agents/disallows.md: |
    ---
    name: disallows
    description: Use for disallows work.
    disallowedTools: Bash
    ---

    Do the work.
  home/.claude/plugins/cache/shop/kit/1.0.0/agents/denied.md: |
    ---
    name: denied
    description: Use for denied work.
    ---

    Do the work.
  home/.claude/plugins/cache/shop/kit/1.0.0/agents/short-denied.md: |
    ---
    name: short-denied
    description: Use for short-denied work.
    tools: Read
    ---

    Do the work.
  home/.claude/plugins/cache/shop/kit/1.0.0/agents/.hidden/dotted.md: |
    ---
    name: dotted
    description: Use for dotted work.
    tools: Read
    ---

    Do the work.
  home/.claude/plugins/cache/shop/kit/1.0.0/agents/node_modules/dep.md: |
    ---
    name: dep
    description: Use for dep work.
    tools: Read
    ---

    Do the work.
  home/.claude/plugins/cache/shop/kit/1.0.0/agents/a b/c/deep.md: |
    ---
    tools: Read
    ---

    Do the work.
  home/.claude/plugins/cache/shop/kit/1.0.0/agents/upper.MD: |
    ---
    name: upper
    description: Use for upper work.
    tools: Read
    ---

    Do the work.
  home/.claude/plugins/cache/shop/kit/1.0.0/lib/inside.md: |
    ---
    name: inside
    description: Use for inside work.
    tools: Read
    ---

    Do the work.
  home/.claude/plugins/cache/shop/kit/1.0.0/agents/link.md:
    symlink: ../lib/inside.md
  home/.claude/plugins/cache/shop/kit/1.0.0/agents/far.md:
    symlink: $ROOT/far.md
  home/.claude/plugins/cache/shop/kit/1.0.0/shelf/shelved.md: |
    ---
    name: shelved
    description: Use for shelved work.
    tools: Read
    ---

    Do the work.
  home/.claude/plugins/cache/shop/kit/1.0.0/agents/shelf:
    symlink: ../shelf
  far.md: |
    ---
    name: far
    description: Use for far work.
    tools: Read
    ---

    Do the work.
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    kit:-x:
      description: Dash.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
    kit:.hidden:dotted:
      description: Use for dotted work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
    kit:5:
      description: "7"
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
    kit:a b:c:deep:
      description: Agent from kit plugin
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
    kit:a:b:
      description: Colon.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
    kit:bad-hooks:
      description: Use for bad-hooks work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
    kit:blank:
      description: Fallback
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
    kit:both-uses:
      description: Snake
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
    kit:camel:
      description: Agent from kit plugin
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
    kit:disallows:
      description: Use for disallows work.
      background: { tools: Agent Edit EnterWorktree ExitWorktree NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
    kit:empty:
      description: Agent from kit plugin
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
    kit:false:
      description: "false"
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
    kit:kebab:
      description: Kebab
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
    kit:long:
      description: Long.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
    kit:mapped:
      description: Agent from kit plugin
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
    kit:memory:
      description: Use for memory work.
      background: { tools: Bash Edit Read Write, model: claude-opus-5-6, effort: medium }
    kit:nothing:
      description: Agent from kit plugin
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
    kit:null-tools:
      description: Use for null-tools work.
      background: { tools: "", model: claude-opus-5-6, effort: medium }
    kit:p,q:
      description: Agent from kit plugin
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
    kit:short-denied:
      description: Use for short-denied work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
    kit:snake:
      description: Snake
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
    kit:true:
      description: "true"
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
    kit:Two Words:
      description: x
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
    kit:two.dots:
      description: Agent from kit plugin
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
    kit:upper:
      description: Use for upper work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
