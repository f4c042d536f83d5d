about: One malformed hook, and what becomes of the others.
call:
  name: Bash
  input:
    command: echo hi
    description: probe
files:
  project/.claude/agents/beside-bad-event.md: |
    ---
    name: beside-bad-event
    description: Tries a call.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: echo no >&2; exit 2
      Stop:
        - command: x
    ---
  project/.claude/agents/beside-unknown.md: |
    ---
    name: beside-unknown
    description: Tries a call.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: echo no >&2; exit 2
      pre: x
    ---
  project/.claude/agents/bad-group.md: |
    ---
    name: bad-group
    description: Tries a call.
    tools: Bash
    hooks:
      PostToolUse:
        - command: x
        - hooks:
            - type: command
              command: touch touched-beside-bad-group
    ---
  project/.claude/agents/bad-handler.md: |
    ---
    name: bad-handler
    description: Tries a call.
    tools: Bash
    hooks:
      PostToolUse:
        - hooks:
            - type: command
            - type: command
              command: touch touched-beside-bad-handler
    ---
  project/.claude/agents/new-type.md: |
    ---
    name: new-type
    description: Tries a call.
    tools: Bash
    hooks:
      PostToolUse:
        - hooks:
            - type: novel
            - type: command
              command: touch touched-beside-new-type
    ---
  project/.claude/agents/other-event.md: |
    ---
    name: other-event
    description: Tries a call.
    tools: Bash
    hooks:
      Stop: x
      PostToolUse:
        - hooks:
            - type: command
              command: touch touched-beside-bad-event
    ---
  project/.claude/agents/stop-matcher.md: |
    ---
    name: stop-matcher
    description: Tries a call.
    tools: Bash
    hooks:
      Stop:
        - matcher: nothing
          hooks:
            - type: command
              command: touch touched-stop-matcher
    ---
  project/.claude/agents/stop-own-name.md: |
    ---
    name: stop-own-name
    description: Tries a call.
    tools: Bash
    hooks:
      Stop:
        - matcher: stop-own-name
          hooks:
            - type: command
              command: touch touched-stop-own-name
    ---
  project/.claude/agents/stop-if.md: |
    ---
    name: stop-if
    description: Tries a call.
    tools: Bash
    hooks:
      Stop:
        - hooks:
            - type: command
              if: Bash
              command: touch touched-stop-if
    ---
  project/.claude/agents/inner-matcher.md: |
    ---
    name: inner-matcher
    description: Tries a call.
    tools: Bash
    hooks:
      PreToolUse:
        - hooks:
            - type: command
              matcher: Edit
              command: echo no >&2; exit 2
    ---
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  touched: touched-beside-bad-event touched-beside-bad-group touched-beside-bad-handler touched-beside-new-type touched-stop-own-name
  agents:
    bad-group:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
    bad-handler:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
    beside-bad-event:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
    beside-unknown:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
    inner-matcher:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
    new-type:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
    other-event:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
    stop-if:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
    stop-matcher:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
    stop-own-name:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
