about: "`if` with a path."
call:
  name: Read
  input:
    file_path: src/deep/a.ts
files:
  project/src/deep/a.ts: x
  project/.claude/agents/if-name.md: |
    ---
    name: if-name
    description: Tries a call.
    tools: Read
    hooks:
      PreToolUse:
        - matcher: Read
          hooks:
            - type: command
              command: echo no >&2; exit 2
              if: Read(*.ts)
    ---
  project/.claude/agents/if-other.md: |
    ---
    name: if-other
    description: Tries a call.
    tools: Read
    hooks:
      PreToolUse:
        - matcher: Read
          hooks:
            - type: command
              command: echo no >&2; exit 2
              if: Read(*.md)
    ---
  project/.claude/agents/if-folder.md: |
    ---
    name: if-folder
    description: Tries a call.
    tools: Read
    hooks:
      PreToolUse:
        - matcher: Read
          hooks:
            - type: command
              command: echo no >&2; exit 2
              if: Read(src/**)
    ---
  project/.claude/agents/if-dot.md: |
    ---
    name: if-dot
    description: Tries a call.
    tools: Read
    hooks:
      PreToolUse:
        - matcher: Read
          hooks:
            - type: command
              command: echo no >&2; exit 2
              if: Read(./src/**)
    ---
  project/.claude/agents/if-slash.md: |
    ---
    name: if-slash
    description: Tries a call.
    tools: Read
    hooks:
      PreToolUse:
        - matcher: Read
          hooks:
            - type: command
              command: echo no >&2; exit 2
              if: Read(/src/**)
    ---
  project/.claude/agents/if-inner.md: |
    ---
    name: if-inner
    description: Tries a call.
    tools: Read
    hooks:
      PreToolUse:
        - matcher: Read
          hooks:
            - type: command
              command: echo no >&2; exit 2
              if: Read(deep/**)
    ---
  project/.claude/agents/if-star.md: |
    ---
    name: if-star
    description: Tries a call.
    tools: Read
    hooks:
      PreToolUse:
        - matcher: Read
          hooks:
            - type: command
              command: echo no >&2; exit 2
              if: Read(src/*)
    ---
  project/.claude/agents/if-edit.md: |
    ---
    name: if-edit
    description: Tries a call.
    tools: Read
    hooks:
      PreToolUse:
        - matcher: Read
          hooks:
            - type: command
              command: echo no >&2; exit 2
              if: Edit(*.ts)
    ---
  project/.claude/agents/if-anywhere.md: |
    ---
    name: if-anywhere
    description: Tries a call.
    tools: Read
    hooks:
      PreToolUse:
        - matcher: Read
          hooks:
            - type: command
              command: echo no >&2; exit 2
              if: Read(//**/a.ts)
    ---
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    if-anywhere:
      description: Tries a call.
      background: { tools: Read, model: claude-opus-5-6, effort: medium, call: refused }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium, call: refused }
    if-dot:
      description: Tries a call.
      background: { tools: Read, model: claude-opus-5-6, effort: medium, call: refused }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium, call: refused }
    if-edit:
      description: Tries a call.
      background: { tools: Read, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium, call: ran }
    if-folder:
      description: Tries a call.
      background: { tools: Read, model: claude-opus-5-6, effort: medium, call: refused }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium, call: refused }
    if-inner:
      description: Tries a call.
      background: { tools: Read, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium, call: ran }
    if-name:
      description: Tries a call.
      background: { tools: Read, model: claude-opus-5-6, effort: medium, call: refused }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium, call: refused }
    if-other:
      description: Tries a call.
      background: { tools: Read, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium, call: ran }
    if-slash:
      description: Tries a call.
      background: { tools: Read, model: claude-opus-5-6, effort: medium, call: refused }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium, call: refused }
    if-star:
      description: Tries a call.
      background: { tools: Read, model: claude-opus-5-6, effort: medium, call: refused }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium, call: refused }
