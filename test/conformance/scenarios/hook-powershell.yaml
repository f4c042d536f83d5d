about: What a command becomes for PowerShell. A stand-in for `pwsh` blocks the call if it gets exactly these arguments. Claude Code finds it through `env`, and Try Hook through the settings.
env:
  PATH: $ROOT/bin:/usr/bin:/bin
call:
  name: Bash
  input:
    command: pwd
files:
  bin/pwsh:
    executable: true
    text: |
      #!/bin/sh
      [ "$*" != '-NoProfile -NonInteractive -ExecutionPolicy Bypass -Command probe ${env:CLAUDE_PROJECT_DIR}
      ; if (-not $?) { if ($LASTEXITCODE -eq 2) { exit 2 } }' ] || exit 2
  home/.claude/settings.json: |
    { "env": { "PATH": "$ROOT/bin:/usr/bin:/bin" } }
  project/.claude/agents/in-braces.md: |
    ---
    name: in-braces
    description: Probes.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              shell: powershell
              command: probe ${CLAUDE_PROJECT_DIR}
    ---
  project/.claude/agents/bare.md: |
    ---
    name: bare
    description: Probes.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              shell: powershell
              command: probe $CLAUDE_PROJECT_DIR
    ---
  project/.claude/agents/own-spelling.md: |
    ---
    name: own-spelling
    description: Probes.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              shell: powershell
              command: probe ${env:CLAUDE_PROJECT_DIR}
    ---
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    bare:
      description: Probes.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
    in-braces:
      description: Probes.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
    own-spelling:
      description: Probes.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
