about: Plugin agents are named after their plugin, load on looser terms, and ignore hooks, mcpServers and permissionMode.
call:
  name: Bash
  input:
    command: echo hi
    description: probe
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
  home/.claude/plugins/cache/shop/kit/1.0.0/agents/helper.md: |
    ---
    name: helper
    description: Use for helper work.
    tools: Bash
    skills: [house]
    ---

    Do the work.
  home/.claude/plugins/cache/shop/kit/1.0.0/agents/review/deep.md: |
    ---
    name: deep
    description: Use for deep work.
    tools: Read
    ---

    Do the work.
  project/.claude/agents/helper.md: |
    ---
    name: helper
    description: Use for helper work.
    tools: Read
    skills: ["kit:house"]
    ---

    Do the work.
  home/.claude/plugins/cache/shop/kit/1.0.0/agents/guarded.md: |
    ---
    name: guarded
    description: Use for guarded work.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: "Bash"
          hooks:
            - type: command
              command: "exit 2"
    ---

    Do the work.
  home/.claude/plugins/cache/shop/kit/1.0.0/agents/served.md: |
    ---
    name: served
    description: Use for served work.
    tools: Read
    mcpServers:
      - own:
          type: stdio
          command: node
          args: ["$MCP_SERVER"]
    ---

    Do the work.
  home/.claude/plugins/cache/shop/kit/1.0.0/agents/planner.md: |
    ---
    name: planner
    description: Use for planner work.
    tools: Read
    permissionMode: plan
    ---

    Do the work.
  home/.claude/plugins/cache/shop/kit/1.0.0/agents/nameless.md: |
    ---
    description: Has no name.
    tools: Read
    ---

    Do the work.
  home/.claude/plugins/cache/shop/kit/1.0.0/agents/broken.md: |
    ---
    name: other
    description: Use when: code
      has changed
    tools: Read
    ---

    Do the work.
  home/.claude/plugins/cache/shop/kit/1.0.0/agents/README.md: |
    # Notes
  home/.claude/plugins/cache/shop/kit/1.0.0/skills/house/SKILL.md: |
    ---
    name: house
    description: House rules.
    ---

    MARK-house
expect:
  flagged:
    - home/.claude/plugins/cache/shop/kit/1.0.0/agents/guarded.md
    - home/.claude/plugins/cache/shop/kit/1.0.0/agents/served.md
    - home/.claude/plugins/cache/shop/kit/1.0.0/agents/planner.md
    - home/.claude/plugins/cache/shop/kit/1.0.0/agents/broken.md
    - home/.claude/plugins/cache/shop/kit/1.0.0/agents/README.md
  clean:
    - home/.claude/plugins/cache/shop/kit/1.0.0/agents/helper.md
    - home/.claude/plugins/cache/shop/kit/1.0.0/agents/review/deep.md
    - project/.claude/agents/helper.md
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    helper:
      description: Use for helper work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium, marks: MARK-house, call: refused }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium, marks: MARK-house, call: refused }
    kit:broken:
      description: Agent from kit plugin
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium, call: ran }
    kit:guarded:
      description: Use for guarded work.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
    kit:helper:
      description: Use for helper work.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, marks: MARK-house, call: ran }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, marks: MARK-house, call: ran }
    kit:nameless:
      description: Has no name.
      background: { tools: Read, model: claude-opus-5-6, effort: medium, call: refused }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium, call: refused }
    kit:planner:
      description: Use for planner work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium, call: refused }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium, call: refused }
    kit:README:
      description: Agent from kit plugin
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium, call: ran }
    kit:review:deep:
      description: Use for deep work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium, call: refused }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium, call: refused }
    kit:served:
      description: Use for served work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium, call: refused }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium, call: refused }
