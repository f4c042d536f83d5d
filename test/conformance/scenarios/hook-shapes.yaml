about: "Malformed hooks: some stop the agent from loading, some are dropped."
call:
  name: Bash
  input:
    command: echo hi
    description: probe
files:
  project/.claude/agents/no-inner-list.md: |
    ---
    name: no-inner-list
    description: Use for no-inner-list work.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: Bash
          command: ./block.sh
    ---

    Do the work.
  project/.claude/agents/handler-at-top.md: |
    ---
    name: handler-at-top
    description: Use for handler-at-top work.
    tools: Bash
    hooks:
      PreToolUse:
        - type: command
          command: ./block.sh
    ---

    Do the work.
  project/.claude/agents/no-type.md: |
    ---
    name: no-type
    description: Use for no-type work.
    tools: Bash
    hooks:
      PreToolUse:
        - hooks:
            - command: ./block.sh
    ---

    Do the work.
  project/.claude/agents/wrong-type.md: |
    ---
    name: wrong-type
    description: Use for wrong-type work.
    tools: Bash
    hooks:
      PreToolUse:
        - hooks:
            - type: shell
              command: ./block.sh
    ---

    Do the work.
  project/.claude/agents/event-is-map.md: |
    ---
    name: event-is-map
    description: Use for event-is-map work.
    tools: Bash
    hooks:
      PreToolUse:
        matcher: Bash
        hooks:
          - type: command
            command: ./block.sh
    ---

    Do the work.
  project/.claude/agents/is-string.md: |
    ---
    name: is-string
    description: Use for is-string work.
    tools: Bash
    hooks: ./block.sh
    ---

    Do the work.
  project/.claude/agents/is-list.md: |
    ---
    name: is-list
    description: Use for is-list work.
    tools: Bash
    hooks:
      - ./block.sh
    ---

    Do the work.
  project/.claude/agents/pre-post.md: |
    ---
    name: pre-post
    description: Use for pre-post work.
    tools: Bash
    hooks:
      pre: echo start
      post: echo end
    ---

    Do the work.
  project/.claude/agents/broken-stop.md: |
    ---
    name: broken-stop
    description: Use for broken-stop work.
    tools: Bash
    hooks:
      Stop:
        - command: ./block.sh
    ---

    Do the work.
  project/.claude/agents/is-null.md: |
    ---
    name: is-null
    description: Use for is-null work.
    tools: Bash
    hooks:
    ---

    Do the work.
  project/.claude/agents/empty-list.md: |
    ---
    name: empty-list
    description: Use for empty-list work.
    tools: Bash
    hooks: []
    ---

    Do the work.
  project/.claude/agents/empty-map.md: |
    ---
    name: empty-map
    description: Use for empty-map work.
    tools: Bash
    hooks: {}
    ---

    Do the work.
  project/.claude/agents/event-case.md: |
    ---
    name: event-case
    description: Use for event-case work.
    tools: Bash
    hooks:
      preToolUse:
        - matcher: "Bash"
          hooks:
            - type: command
              command: ./block.sh
    ---

    Do the work.
  project/.claude/agents/event-typo.md: |
    ---
    name: event-typo
    description: Use for event-typo work.
    tools: Bash
    hooks:
      PreToolCall:
        - matcher: "Bash"
          hooks:
            - type: command
              command: ./block.sh
    ---

    Do the work.
  project/.claude/agents/prompt-hook.md: |
    ---
    name: prompt-hook
    description: Use for prompt-hook work.
    tools: Bash
    hooks:
      PostToolUse:
        - matcher: Bash
          hooks:
            - type: prompt
              prompt: Was that safe?
              timeout: 5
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
    - project/.claude/agents/no-inner-list.md
    - project/.claude/agents/handler-at-top.md
    - project/.claude/agents/no-type.md
    - project/.claude/agents/wrong-type.md
    - project/.claude/agents/event-is-map.md
    - project/.claude/agents/is-string.md
    - project/.claude/agents/is-list.md
    - project/.claude/agents/pre-post.md
    - project/.claude/agents/broken-stop.md
    - project/.claude/agents/empty-list.md
    - project/.claude/agents/event-case.md
    - project/.claude/agents/event-typo.md
  clean:
    - project/.claude/agents/empty-map.md
    - project/.claude/agents/prompt-hook.md
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    broken-stop:
      description: Use for broken-stop work.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
    empty-map:
      description: Use for empty-map work.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
    event-case:
      description: Use for event-case work.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
    event-typo:
      description: Use for event-typo work.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
    is-null:
      description: Use for is-null work.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
    pre-post:
      description: Use for pre-post work.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
    prompt-hook:
      description: Use for prompt-hook work.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
