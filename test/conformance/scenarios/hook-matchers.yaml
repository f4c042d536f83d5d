about: Which matchers catch a Bash call.
call:
  name: Bash
  input:
    command: echo hi
    description: probe
files:
  project/.claude/agents/none.md: |
    ---
    name: none
    description: Use for none work.
    tools: Bash
    hooks:
      PreToolUse:
        - hooks:
            - type: command
              command: ./block.sh
    ---

    Do the work.
  project/.claude/agents/star.md: |
    ---
    name: star
    description: Use for star work.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: "*"
          hooks:
            - type: command
              command: ./block.sh
    ---

    Do the work.
  project/.claude/agents/empty.md: |
    ---
    name: empty
    description: Use for empty work.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: ""
          hooks:
            - type: command
              command: ./block.sh
    ---

    Do the work.
  project/.claude/agents/either.md: |
    ---
    name: either
    description: Use for either work.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: "Edit|Bash"
          hooks:
            - type: command
              command: ./block.sh
    ---

    Do the work.
  project/.claude/agents/comma.md: |
    ---
    name: comma
    description: Use for comma work.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: "Edit, Bash"
          hooks:
            - type: command
              command: ./block.sh
    ---

    Do the work.
  project/.claude/agents/regex.md: |
    ---
    name: regex
    description: Use for regex work.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: "^Ba.*"
          hooks:
            - type: command
              command: ./block.sh
    ---

    Do the work.
  project/.claude/agents/lowercase.md: |
    ---
    name: lowercase
    description: Use for lowercase work.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: "bash"
          hooks:
            - type: command
              command: ./block.sh
    ---

    Do the work.
  project/.claude/agents/specifier.md: |
    ---
    name: specifier
    description: Use for specifier work.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: "Bash(echo *)"
          hooks:
            - type: command
              command: ./block.sh
    ---

    Do the work.
  project/.claude/agents/bad-regex.md: |
    ---
    name: bad-regex
    description: Use for bad-regex work.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: "Bash("
          hooks:
            - type: command
              command: ./block.sh
    ---

    Do the work.
  project/.claude/agents/prefix.md: |
    ---
    name: prefix
    description: Use for prefix work.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: "Bas"
          hooks:
            - type: command
              command: ./block.sh
    ---

    Do the work.
  project/.claude/agents/other-tool.md: |
    ---
    name: other-tool
    description: Use for other-tool work.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: "Write"
          hooks:
            - type: command
              command: ./block.sh
    ---

    Do the work.
  project/block.sh:
    text: |
      #!/bin/sh
      echo blocked >&2
      exit 2
    executable: true
expect:
  flagged:
    - project/.claude/agents/lowercase.md
    - project/.claude/agents/specifier.md
    - project/.claude/agents/bad-regex.md
    - project/.claude/agents/prefix.md
  clean:
    - project/.claude/agents/none.md
    - project/.claude/agents/star.md
    - project/.claude/agents/empty.md
    - project/.claude/agents/either.md
    - project/.claude/agents/regex.md
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    bad-regex:
      description: Use for bad-regex work.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
    comma:
      description: Use for comma work.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
    either:
      description: Use for either work.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
    empty:
      description: Use for empty work.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
    lowercase:
      description: Use for lowercase work.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
    none:
      description: Use for none work.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
    other-tool:
      description: Use for other-tool work.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
    prefix:
      description: Use for prefix work.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
    regex:
      description: Use for regex work.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
    specifier:
      description: Use for specifier work.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
    star:
      description: Use for star work.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
