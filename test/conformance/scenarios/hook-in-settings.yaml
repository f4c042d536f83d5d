about: A guard in settings holds for every subagent.
call:
  name: Bash
  input:
    command: echo hi
    description: probe
files:
  project/.claude/agents/bare.md: |
    ---
    name: bare
    description: Tries a call.
    tools: Bash
    ---
  project/.claude/agents/free.md: |
    ---
    name: free
    description: Tries a call.
    tools: Bash
    ---
  project/.claude/settings.json: |-
    {
      "hooks": {
        "PreToolUse": [
          {
            "matcher": "Bash",
            "hooks": [
              {
                "type": "command",
                "command": "grep -q '\"agent_type\":\"bare\"' && exit 2; exit 0"
              }
            ]
          }
        ]
      }
    }
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    bare:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
    free:
      description: Tries a call.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
