about: "`if` is held against each part of a compound command."
call:
  name: Bash
  input:
    command: pwd && LANG=C echo hi | cat
files:
  project/.claude/agents/if-second.md: |
    ---
    name: if-second
    description: Tries a call.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: echo no >&2; exit 2
              if: Bash(echo *)
    ---
  project/.claude/agents/if-last.md: |
    ---
    name: if-last
    description: Tries a call.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: echo no >&2; exit 2
              if: Bash(cat)
    ---
  project/.claude/agents/if-other.md: |
    ---
    name: if-other
    description: Tries a call.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: echo no >&2; exit 2
              if: Bash(git *)
    ---
  project/.claude/agents/if-whole.md: |
    ---
    name: if-whole
    description: Tries a call.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: echo no >&2; exit 2
              if: Bash(pwd && *)
    ---
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    if-last:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
    if-other:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
    if-second:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
    if-whole:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
