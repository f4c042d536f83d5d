about: A settings file with a fault. A terminal would ask about it.
modes: [ foreground ]
files:
  home/.claude/settings.json: |
    {
      // A comment
      "permissions": { "deny": ["Agent(comment)"] }
    }
  project/.claude/settings.json: |
    {
      "cleanupPeriodDays": "many",
      "permissions": {
        "deny": [
          "Agent(wrong-type)"
        ]
      }
    }
  project/.claude/settings.local.json: "﻿{\n  \"surprise\": 1,\n  \"permissions\": {\n    \"deny\": [\n      \"Agent(unknown-key)\"\n    ]\n  }\n}\n"
  project/.claude/agents/comment.md: |
    ---
    name: comment
    description: Use for comment work.
    tools: Read
    ---

    Do the work.
  project/.claude/agents/wrong-type.md: |
    ---
    name: wrong-type
    description: Use for wrong-type work.
    tools: Read
    ---

    Do the work.
  project/.claude/agents/unknown-key.md: |
    ---
    name: unknown-key
    description: Use for unknown-key work.
    tools: Read
    ---

    Do the work.
observed:
  version: 2.1.358
  agents:
    comment:
      description: Use for comment work.
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    wrong-type:
      description: Use for wrong-type work.
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
