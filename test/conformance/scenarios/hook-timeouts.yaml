about: A guard that hangs, is killed or runs in the background.
call:
  name: Bash
  input:
    command: echo hi
    description: probe
files:
  project/.claude/agents/slow.md: |
    ---
    name: slow
    description: Tries a call.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: sleep 5; exit 2
              timeout: 1
    ---
  project/.claude/agents/slow-closed.md: |
    ---
    name: slow-closed
    description: Tries a call.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: sleep 5
              timeout: 1
              onFailure: block
    ---
  project/.claude/agents/in-time.md: |
    ---
    name: in-time
    description: Tries a call.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: sleep 0.2; echo no >&2; exit 2
              timeout: 20
    ---
  project/.claude/agents/deny-then-hang.md: |
    ---
    name: deny-then-hang
    description: Tries a call.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"not today"}}'; sleep 5
              timeout: 1
    ---
  project/.claude/agents/leaves-child.md: |
    ---
    name: leaves-child
    description: Tries a call.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: sleep 5 & echo no >&2; exit 2
              timeout: 3
    ---
  project/.claude/agents/killed.md: |
    ---
    name: killed
    description: Tries a call.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: kill -9 $$
    ---
  project/.claude/agents/killed-closed.md: |
    ---
    name: killed-closed
    description: Tries a call.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: kill -9 $$
              onFailure: block
    ---
  project/.claude/agents/async.md: |
    ---
    name: async
    description: Tries a call.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: echo no >&2; exit 2
              async: true
    ---
  project/.claude/agents/async-closed.md: |
    ---
    name: async-closed
    description: Tries a call.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: exit 1
              async: true
              onFailure: block
    ---
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    async:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
    async-closed:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
    deny-then-hang:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
    in-time:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
    killed:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
    killed-closed:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
    leaves-child:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
    slow:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
    slow-closed:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
