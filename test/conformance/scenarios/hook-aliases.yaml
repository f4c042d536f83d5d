about: A matcher may use the old name of a tool.
call:
  name: Agent
  input:
    description: inner
    prompt: inner
    subagent_type: Explore
files:
  project/.claude/agents/exact.md: |
    ---
    name: exact
    description: Tries a call.
    tools: Agent
    hooks:
      PreToolUse:
        - matcher: Task
          hooks:
            - type: command
              command: echo no >&2; exit 2
    ---
  project/.claude/agents/pattern.md: |
    ---
    name: pattern
    description: Tries a call.
    tools: Agent
    hooks:
      PreToolUse:
        - matcher: ^Task$
          hooks:
            - type: command
              command: echo no >&2; exit 2
    ---
  project/.claude/agents/other.md: |
    ---
    name: other
    description: Tries a call.
    tools: Agent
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
      background: { tools: Agent, model: claude-opus-5-6, effort: medium, call: refused }
      foreground: { tools: Agent, model: claude-opus-5-6, effort: medium, call: refused }
    other:
      description: Tries a call.
      background: { tools: Agent, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Agent, model: claude-opus-5-6, effort: medium, call: ran }
    pattern:
      description: Tries a call.
      background: { tools: Agent, model: claude-opus-5-6, effort: medium, call: refused }
      foreground: { tools: Agent, model: claude-opus-5-6, effort: medium, call: refused }
