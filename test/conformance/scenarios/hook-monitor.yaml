about: A matcher for Bash also sees Monitor.
call:
  name: Monitor
  input:
    command: echo hi
    description: probe
    timeout_ms: 1000
    persistent: false
files:
  project/.claude/agents/exact.md: |
    ---
    name: exact
    description: Tries a call.
    tools: Monitor
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: cat >&2; exit 2
    ---
  project/.claude/agents/pattern.md: |
    ---
    name: pattern
    description: Tries a call.
    tools: Monitor
    hooks:
      PreToolUse:
        - matcher: ^Bash$
          hooks:
            - type: command
              command: echo no >&2; exit 2
    ---
  project/.claude/agents/other.md: |
    ---
    name: other
    description: Tries a call.
    tools: Monitor
    hooks:
      PreToolUse:
        - matcher: Edit
          hooks:
            - type: command
              command: echo no >&2; exit 2
    ---
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    exact:
      description: Tries a call.
      background: { tools: Monitor, model: claude-opus-5-6, effort: medium, call: refused }
      foreground: { tools: Monitor, model: claude-opus-5-6, effort: medium, call: refused }
    other:
      description: Tries a call.
      background: { tools: Monitor, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Monitor, model: claude-opus-5-6, effort: medium, call: ran }
    pattern:
      description: Tries a call.
      background: { tools: Monitor, model: claude-opus-5-6, effort: medium, call: refused }
      foreground: { tools: Monitor, model: claude-opus-5-6, effort: medium, call: refused }
