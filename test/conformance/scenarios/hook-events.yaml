about: Which frontmatter hooks fire for a subagent; see `touched`.
call:
  name: Bash
  input:
    command: echo hi
    description: probe
files:
  project/.claude/agents/on-pretooluse.md: |
    ---
    name: on-pretooluse
    description: Use for on-pretooluse work.
    tools: Bash
    hooks:
      PreToolUse:
        - hooks:
            - type: command
              command: touch "$CLAUDE_PROJECT_DIR/touched-PreToolUse"
    ---

    Do the work.
  project/.claude/agents/on-posttooluse.md: |
    ---
    name: on-posttooluse
    description: Use for on-posttooluse work.
    tools: Bash
    hooks:
      PostToolUse:
        - hooks:
            - type: command
              command: touch "$CLAUDE_PROJECT_DIR/touched-PostToolUse"
    ---

    Do the work.
  project/.claude/agents/on-stop.md: |
    ---
    name: on-stop
    description: Use for on-stop work.
    tools: Bash
    hooks:
      Stop:
        - hooks:
            - type: command
              command: touch "$CLAUDE_PROJECT_DIR/touched-Stop"
    ---

    Do the work.
  project/.claude/agents/on-subagentstop.md: |
    ---
    name: on-subagentstop
    description: Use for on-subagentstop work.
    tools: Bash
    hooks:
      SubagentStop:
        - hooks:
            - type: command
              command: touch "$CLAUDE_PROJECT_DIR/touched-SubagentStop"
    ---

    Do the work.
  project/.claude/agents/on-sessionstart.md: |
    ---
    name: on-sessionstart
    description: Use for on-sessionstart work.
    tools: Bash
    hooks:
      SessionStart:
        - hooks:
            - type: command
              command: touch "$CLAUDE_PROJECT_DIR/touched-SessionStart"
    ---

    Do the work.
  project/.claude/agents/on-sessionend.md: |
    ---
    name: on-sessionend
    description: Use for on-sessionend work.
    tools: Bash
    hooks:
      SessionEnd:
        - hooks:
            - type: command
              command: touch "$CLAUDE_PROJECT_DIR/touched-SessionEnd"
    ---

    Do the work.
  project/.claude/agents/on-userpromptsubmit.md: |
    ---
    name: on-userpromptsubmit
    description: Use for on-userpromptsubmit work.
    tools: Bash
    hooks:
      UserPromptSubmit:
        - hooks:
            - type: command
              command: touch "$CLAUDE_PROJECT_DIR/touched-UserPromptSubmit"
    ---

    Do the work.
  project/.claude/agents/on-subagentstart.md: |
    ---
    name: on-subagentstart
    description: Use for on-subagentstart work.
    tools: Bash
    hooks:
      SubagentStart:
        - hooks:
            - type: command
              command: touch "$CLAUDE_PROJECT_DIR/touched-SubagentStart"
    ---

    Do the work.
expect:
  flagged: []
  clean:
    - project/.claude/agents/on-pretooluse.md
    - project/.claude/agents/on-posttooluse.md
    - project/.claude/agents/on-stop.md
    - project/.claude/agents/on-subagentstop.md
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  touched: touched-PostToolUse touched-PreToolUse touched-Stop touched-SubagentStop
  agents:
    on-posttooluse:
      description: Use for on-posttooluse work.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
    on-pretooluse:
      description: Use for on-pretooluse work.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
    on-sessionend:
      description: Use for on-sessionend work.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
    on-sessionstart:
      description: Use for on-sessionstart work.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
    on-stop:
      description: Use for on-stop work.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
    on-subagentstart:
      description: Use for on-subagentstart work.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
    on-subagentstop:
      description: Use for on-subagentstop work.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
    on-userpromptsubmit:
      description: Use for on-userpromptsubmit work.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
