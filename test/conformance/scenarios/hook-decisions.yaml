about: What a guard prints as JSON, against its exit code.
call:
  name: Bash
  input:
    command: echo hi
    description: probe
files:
  project/.claude/agents/deny.md: |
    ---
    name: deny
    description: Tries a call.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"not today"}}'
    ---
  project/.claude/agents/deny-bare.md: |
    ---
    name: deny-bare
    description: Tries a call.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"}}'
    ---
  project/.claude/agents/allow.md: |
    ---
    name: allow
    description: Tries a call.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"not today"}}'
    ---
  project/.claude/agents/old-block.md: |
    ---
    name: old-block
    description: Tries a call.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: echo '{"decision":"block","reason":"old style"}'
    ---
  project/.claude/agents/old-approve.md: |
    ---
    name: old-approve
    description: Tries a call.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: echo '{"decision":"approve"}'
    ---
  project/.claude/agents/old-deny.md: |
    ---
    name: old-deny
    description: Tries a call.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: echo '{"decision":"deny"}'
    ---
  project/.claude/agents/old-deny-closed.md: |
    ---
    name: old-deny-closed
    description: Tries a call.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: echo '{"decision":"deny"}'
              onFailure: block
    ---
  project/.claude/agents/deny-exit-1.md: |
    ---
    name: deny-exit-1
    description: Tries a call.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"not today"}}'; exit 1
    ---
  project/.claude/agents/allow-exit-2.md: |
    ---
    name: allow-exit-2
    description: Tries a call.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"not today"}}'; echo no >&2; exit 2
    ---
  project/.claude/agents/deny-exit-2.md: |
    ---
    name: deny-exit-2
    description: Tries a call.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"not today"}}'; echo no >&2; exit 2
    ---
  project/.claude/agents/allow-exit-1-closed.md: |
    ---
    name: allow-exit-1-closed
    description: Tries a call.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"not today"}}'; exit 1
              onFailure: block
    ---
  project/.claude/agents/empty-exit-1-closed.md: |
    ---
    name: empty-exit-1-closed
    description: Tries a call.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: echo {}; exit 1
              onFailure: block
    ---
  project/.claude/agents/no-event.md: |
    ---
    name: no-event
    description: Tries a call.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: echo '{"hookSpecificOutput":{"permissionDecision":"deny"}}'
    ---
  project/.claude/agents/wrong-event.md: |
    ---
    name: wrong-event
    description: Tries a call.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: echo '{"hookSpecificOutput":{"hookEventName":"PostToolUse","permissionDecision":"deny"}}'
    ---
  project/.claude/agents/top-level.md: |
    ---
    name: top-level
    description: Tries a call.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: echo '{"permissionDecision":"deny"}'
    ---
  project/.claude/agents/wrong-word.md: |
    ---
    name: wrong-word
    description: Tries a call.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"block","permissionDecisionReason":"not today"}}'
    ---
  project/.claude/agents/text-first.md: |
    ---
    name: text-first
    description: Tries a call.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: echo checking; echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"not today"}}'
    ---
  project/.claude/agents/text-last.md: |
    ---
    name: text-last
    description: Tries a call.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"not today"}}'; echo done
    ---
  project/.claude/agents/blank-first.md: |
    ---
    name: blank-first
    description: Tries a call.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: echo; echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"not today"}}'
    ---
  project/.claude/agents/broken.md: |
    ---
    name: broken
    description: Tries a call.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: "echo '{\"decision\": block}'"
    ---
  project/.claude/agents/broken-closed.md: |
    ---
    name: broken-closed
    description: Tries a call.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: "echo '{\"decision\": block}'"
              onFailure: block
    ---
  project/.claude/agents/text-closed.md: |
    ---
    name: text-closed
    description: Tries a call.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: echo fine
              onFailure: block
    ---
  project/.claude/agents/silent.md: |
    ---
    name: silent
    description: Tries a call.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: exit 2
    ---
  project/.claude/agents/stdout-only.md: |
    ---
    name: stdout-only
    description: Tries a call.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: echo no; exit 2
    ---
  project/.claude/agents/allow-and-deny.md: |
    ---
    name: allow-and-deny
    description: Tries a call.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"not today"}}'
            - type: command
              command: echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"not today"}}'
    ---
  project/.claude/agents/two-blocks.md: |
    ---
    name: two-blocks
    description: Tries a call.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: echo one >&2; exit 2
            - type: command
              command: sleep 0.3; echo two >&2; exit 2
    ---
  project/.claude/agents/old-block-new-allow.md: |
    ---
    name: old-block-new-allow
    description: Tries a call.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: echo '{"decision":"block","hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow"}}'
    ---
  project/.claude/agents/rewrite.md: |
    ---
    name: rewrite
    description: Tries a call.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"echo other"}}}'
    ---
  project/.claude/agents/exit-1-closed.md: |
    ---
    name: exit-1-closed
    description: Tries a call.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: echo oops >&2; exit 1
              onFailure: block
    ---
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    allow:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
    allow-and-deny:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
    allow-exit-1-closed:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
    allow-exit-2:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
    blank-first:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
    broken:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
    broken-closed:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
    deny:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
    deny-bare:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
    deny-exit-1:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
    deny-exit-2:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
    empty-exit-1-closed:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
    exit-1-closed:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
    no-event:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
    old-approve:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
    old-block:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
    old-block-new-allow:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
    old-deny:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
    old-deny-closed:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
    rewrite:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
    silent:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
    stdout-only:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
    text-closed:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
    text-first:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
    text-last:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
    top-level:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
    two-blocks:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
    wrong-event:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
    wrong-word:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
