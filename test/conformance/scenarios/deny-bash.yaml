about: With Bash denied in settings, Grep and Glob come back and Monitor goes.
files:
  project/.claude/settings.json: |
    {
      "permissions": {
        "deny": [
          "Bash",
          "KillShell",
          "ListPeers"
        ]
      }
    }
  project/.claude/agents/inherits.md: |
    ---
    name: inherits
    description: Use for inherits work.
    ---

    Do the work.
  project/.claude/agents/only-bash.md: |
    ---
    name: only-bash
    description: Use for only-bash work.
    tools: Bash
    ---

    Do the work.
  project/.claude/agents/bash-grep.md: |
    ---
    name: bash-grep
    description: Use for bash-grep work.
    tools: Bash, Grep
    ---

    Do the work.
  project/.claude/agents/only-monitor.md: |
    ---
    name: only-monitor
    description: Use for only-monitor work.
    tools: Monitor
    ---

    Do the work.
  project/.claude/agents/grep-off.md: |
    ---
    name: grep-off
    description: Use for grep-off work.
    disallowedTools: Grep
    ---

    Do the work.
  project/.claude/agents/both.md: |
    ---
    name: both
    description: Use for both work.
    tools: Bash
    disallowedTools: Bash
    ---

    Do the work.
  project/.claude/agents/stop.md: |
    ---
    name: stop
    description: Use for stop work.
    tools: Read, TaskStop, ListAgents
    ---

    Do the work.
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    bash-grep:
      description: Use for bash-grep work.
      background: { tools: Grep, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Grep, model: claude-opus-5-6, effort: medium }
    both:
      description: Use for both work.
      background: { tools: "", model: claude-opus-5-6, effort: medium }
      foreground: { tools: "", model: claude-opus-5-6, effort: medium }
    grep-off:
      description: Use for grep-off work.
      background: { tools: Agent Edit EnterWorktree ExitWorktree Glob NotebookEdit Read SendMessage Skill ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree Glob NotebookEdit Read ReportFindings SendMessage Skill ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
    inherits:
      description: Use for inherits work.
      background: { tools: Agent Edit EnterWorktree ExitWorktree Glob Grep NotebookEdit Read SendMessage Skill ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree Glob Grep NotebookEdit Read ReportFindings SendMessage Skill ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
    only-bash:
      description: Use for only-bash work.
      background: refused
      foreground: refused
    only-monitor:
      description: Use for only-monitor work.
      background: refused
      foreground: refused
    stop:
      description: Use for stop work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
