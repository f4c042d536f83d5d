about: How the command of a guard starts, and when `if` lets it.
call:
  name: Bash
  input:
    command: echo hi
    description: probe
files:
  project/.claude/agents/direct.md: |
    ---
    name: direct
    description: Tries a call.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: ${CLAUDE_PROJECT_DIR}/block.sh
              args: []
    ---
  project/.claude/agents/direct-arg.md: |
    ---
    name: direct-arg
    description: Tries a call.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: sh
              args:
                - -c
                - test -f "$0" && exit 2
                - ${CLAUDE_PROJECT_DIR}/block.sh
    ---
  project/.claude/agents/direct-no-braces.md: |
    ---
    name: direct-no-braces
    description: Tries a call.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: $CLAUDE_PROJECT_DIR/block.sh
              args: []
    ---
  project/.claude/agents/direct-home.md: |
    ---
    name: direct-home
    description: Tries a call.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: ~/block.sh
              args: []
    ---
  project/.claude/agents/direct-words.md: |
    ---
    name: direct-words
    description: Tries a call.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: sh block.sh
              args: []
    ---
  project/.claude/agents/home.md: |
    ---
    name: home
    description: Tries a call.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: ~/block.sh
    ---
  project/.claude/agents/no-shebang.md: |
    ---
    name: no-shebang
    description: Tries a call.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: ./bare.sh
    ---
  project/.claude/agents/crlf-env.md: |
    ---
    name: crlf-env
    description: Tries a call.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: ./crlf-env.sh
    ---
  project/.claude/agents/sh-missing.md: |
    ---
    name: sh-missing
    description: Tries a call.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: sh ./gone.sh
    ---
  project/.claude/agents/bash-missing.md: |
    ---
    name: bash-missing
    description: Tries a call.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: bash ./gone.sh
    ---
  project/.claude/agents/node-missing.md: |
    ---
    name: node-missing
    description: Tries a call.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: node ./gone.js
    ---
  project/.claude/agents/bashism.md: |
    ---
    name: bashism
    description: Tries a call.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: "[[ a == a ]] && exit 2"
    ---
  project/.claude/agents/bashism-bash.md: |
    ---
    name: bashism-bash
    description: Tries a call.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: "[[ a == a ]] && exit 2"
              shell: bash
    ---
  project/.claude/agents/single-quoted.md: |
    ---
    name: single-quoted
    description: Tries a call.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: "'${CLAUDE_PROJECT_DIR}/block.sh'"
    ---
  project/.claude/agents/plugin-root.md: |
    ---
    name: plugin-root
    description: Tries a call.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: ${CLAUDE_PLUGIN_ROOT}/block.sh
    ---
  project/.claude/agents/setting.md: |
    ---
    name: setting
    description: Tries a call.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: test "$FROM_SETTINGS" = yes && exit 2
    ---
  project/.claude/agents/input.md: |
    ---
    name: input
    description: Tries a call.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: grep -q '"agent_type":"input".*"tool_name":"Bash".*"command":"echo hi"' && exit 2
    ---
  project/.claude/agents/if-glob.md: |
    ---
    name: if-glob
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
  project/.claude/agents/if-prefix.md: |
    ---
    name: if-prefix
    description: Tries a call.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: echo no >&2; exit 2
              if: Bash(echo:*)
    ---
  project/.claude/agents/if-exact.md: |
    ---
    name: if-exact
    description: Tries a call.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: echo no >&2; exit 2
              if: Bash(echo hi)
    ---
  project/.claude/agents/if-part.md: |
    ---
    name: if-part
    description: Tries a call.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: echo no >&2; exit 2
              if: Bash(echo)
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
  project/.claude/agents/if-tool.md: |
    ---
    name: if-tool
    description: Tries a call.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: echo no >&2; exit 2
              if: Bash
    ---
  project/.claude/agents/if-other-tool.md: |
    ---
    name: if-other-tool
    description: Tries a call.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: echo no >&2; exit 2
              if: Edit
    ---
  project/.claude/agents/if-two.md: |
    ---
    name: if-two
    description: Tries a call.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: echo no >&2; exit 2
              if: Bash(git *)|Bash(echo *)
    ---
  project/.claude/agents/if-end.md: |
    ---
    name: if-end
    description: Tries a call.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: echo no >&2; exit 2
              if: Bash(echo hi *)
    ---
  project/.claude/agents/if-middle.md: |
    ---
    name: if-middle
    description: Tries a call.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: echo no >&2; exit 2
              if: Bash(*hi*)
    ---
  project/.claude/agents/spaces.md: |
    ---
    name: spaces
    description: Tries a call.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: Edit Bash
          hooks:
            - type: command
              command: echo no >&2; exit 2
    ---
  project/.claude/agents/monitor.md: |
    ---
    name: monitor
    description: Tries a call.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: Monitor
          hooks:
            - type: command
              command: echo no >&2; exit 2
    ---
  project/.claude/agents/glob-matcher.md: |
    ---
    name: glob-matcher
    description: Tries a call.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: Ba*
          hooks:
            - type: command
              command: echo no >&2; exit 2
    ---
  project/.claude/settings.json: '{"env":{"FROM_SETTINGS":"yes"}}'
  project/block.sh:
    text: |
      #!/bin/sh
      echo no >&2; exit 2
    executable: true
  home/block.sh:
    text: |
      #!/bin/sh
      echo no >&2; exit 2
    executable: true
  project/bare.sh:
    text: |
      echo no >&2; exit 2
    executable: true
  project/crlf-env.sh:
    text: "#!/usr/bin/env sh\r\nexit 2\r\n"
    executable: true
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    bash-missing:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
    bashism:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
    bashism-bash:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
    crlf-env:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
    direct:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
    direct-arg:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
    direct-home:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
    direct-no-braces:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
    direct-words:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
    glob-matcher:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
    home:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
    if-end:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
    if-exact:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
    if-glob:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
    if-middle:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
    if-other:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
    if-other-tool:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
    if-part:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
    if-prefix:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
    if-tool:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
    if-two:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
    input:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
    monitor:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
    no-shebang:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
    node-missing:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
    plugin-root:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
    setting:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
    sh-missing:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
    single-quoted:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
    spaces:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
