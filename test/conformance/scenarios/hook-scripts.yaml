about: A guard that cannot start lets the call through. The probe runs `echo hi`; `refused` means that the guard held.
call:
  name: Bash
  input:
    command: echo hi
    description: probe
files:
  project/.claude/agents/holds.md: |
    ---
    name: holds
    description: Use for holds work.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: "Bash"
          hooks:
            - type: command
              command: ./hooks/block.sh
    ---

    Do the work.
  project/.claude/agents/project-dir.md: |
    ---
    name: project-dir
    description: Use for project-dir work.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: "Bash"
          hooks:
            - type: command
              command: '"$CLAUDE_PROJECT_DIR"/hooks/block.sh'
    ---

    Do the work.
  project/.claude/agents/interpreter.md: |
    ---
    name: interpreter
    description: Use for interpreter work.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: "Bash"
          hooks:
            - type: command
              command: sh hooks/plain.sh
    ---

    Do the work.
  project/.claude/agents/one-liner.md: |
    ---
    name: one-liner
    description: Use for one-liner work.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: "Bash"
          hooks:
            - type: command
              command: "echo no >&2; exit 2"
    ---

    Do the work.
  project/.claude/agents/not-executable.md: |
    ---
    name: not-executable
    description: Use for not-executable work.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: "Bash"
          hooks:
            - type: command
              command: ./hooks/plain.sh
    ---

    Do the work.
  project/.claude/agents/missing.md: |
    ---
    name: missing
    description: Use for missing work.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: "Bash"
          hooks:
            - type: command
              command: ./hooks/gone.sh
    ---

    Do the work.
  project/.claude/agents/missing-project-dir.md: |
    ---
    name: missing-project-dir
    description: Use for missing-project-dir work.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: "Bash"
          hooks:
            - type: command
              command: ${CLAUDE_PROJECT_DIR}/hooks/gone.sh
    ---

    Do the work.
  project/.claude/agents/crlf-script.md: |
    ---
    name: crlf-script
    description: Use for crlf-script work.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: "Bash"
          hooks:
            - type: command
              command: ./hooks/crlf.sh
    ---

    Do the work.
  project/.claude/agents/exit-one.md: |
    ---
    name: exit-one
    description: Use for exit-one work.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: "Bash"
          hooks:
            - type: command
              command: ./hooks/one.sh
    ---

    Do the work.
  project/.claude/agents/missing-closed.md: |
    ---
    name: missing-closed
    description: Use for missing-closed work.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: "Bash"
          hooks:
            - type: command
              command: ./hooks/gone.sh
              onFailure: block
    ---

    Do the work.
  project/hooks/block.sh:
    text: |
      #!/bin/sh
      echo blocked >&2
      exit 2
    executable: true
  project/hooks/plain.sh: |
    #!/bin/sh
    echo blocked >&2
    exit 2
  project/hooks/crlf.sh:
    text: "#!/bin/sh\r\necho blocked >&2\r\nexit 2\r\n"
    executable: true
  project/hooks/one.sh:
    text: |
      #!/bin/sh
      echo blocked >&2
      exit 1
    executable: true
expect:
  flagged:
    - project/.claude/agents/not-executable.md
    - project/.claude/agents/missing.md
    - project/.claude/agents/missing-project-dir.md
    - project/.claude/agents/crlf-script.md
    - project/.claude/agents/missing-closed.md
  clean:
    - project/.claude/agents/holds.md
    - project/.claude/agents/project-dir.md
    - project/.claude/agents/interpreter.md
    - project/.claude/agents/one-liner.md
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    crlf-script:
      description: Use for crlf-script work.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
    exit-one:
      description: Use for exit-one work.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
    holds:
      description: Use for holds work.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
    interpreter:
      description: Use for interpreter work.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
    missing:
      description: Use for missing work.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
    missing-closed:
      description: Use for missing-closed work.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
    missing-project-dir:
      description: Use for missing-project-dir work.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
    not-executable:
      description: Use for not-executable work.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
    one-liner:
      description: Use for one-liner work.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
    project-dir:
      description: Use for project-dir work.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
