about: "`CLAUDE_PLUGIN_ROOT` in a hook of a project agent."
call:
  name: Bash
  input:
    command: echo hi
files:
  project/block.sh:
    text: |
      #!/bin/sh
      exit 2
    executable: true
  project/.claude/agents/braces.md: |
    ---
    name: braces
    description: Does work.
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: ${CLAUDE_PLUGIN_ROOT}/block.sh
    ---

    Do the work.
  project/.claude/agents/bare.md: |
    ---
    name: bare
    description: Does work.
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: $CLAUDE_PLUGIN_ROOT/block.sh
    ---

    Do the work.
  project/.claude/agents/project.md: |
    ---
    name: project
    description: Does work.
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: $CLAUDE_PROJECT_DIR/block.sh
    ---

    Do the work.
  project/.claude/agents/bare-name.md: |
    ---
    name: bare-name
    description: Does work.
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: block.sh
    ---

    Do the work.
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    bare:
      description: Does work.
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium, call: ran }
    bare-name:
      description: Does work.
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium, call: ran }
    braces:
      description: Does work.
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium, call: ran }
    project:
      description: Does work.
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium, call: refused }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium, call: refused }
