about: A denied Grep stays listed for an agent that names it. The probe tries it.
modes: [ background, main ]
call:
  name: Grep
  input:
    pattern: x
files:
  project/.claude/settings.json: |
    {
      "permissions": {
        "deny": [
          "Grep"
        ]
      }
    }
  project/.claude/agents/lists.md: |
    ---
    name: lists
    description: Use for lists work.
    tools: Grep, Glob
    ---

    Do the work.
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    lists:
      description: Use for lists work.
      background: { tools: Glob Grep, model: claude-opus-5-6, effort: medium, call: refused }
      main: { tools: Glob Grep, model: claude-opus-5-6, effort: medium, call: refused }
