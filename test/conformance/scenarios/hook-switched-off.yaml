about: "`disableAllHooks` also switches off the hooks of agents."
call:
  name: Bash
  input:
    command: echo hi
    description: probe
files:
  project/.claude/agents/guarded.md: |
    ---
    name: guarded
    description: Tries a call.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: echo no >&2; exit 2
    ---
  project/.claude/settings.json: '{"disableAllHooks":true}'
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    guarded:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
