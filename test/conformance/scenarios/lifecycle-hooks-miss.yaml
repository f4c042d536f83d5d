about: Matchers that name no agent.
files:
  project/.claude/agents/db-reader.md: |
    ---
    name: db-reader
    description: Use for db-reader work.
    tools: Read
    ---

    Do the work.
  project/.claude/settings.json: |
    {
      "hooks": {
        "SubagentStart": [
          {
            "matcher": "db_reader",
            "hooks": [
              {
                "type": "command",
                "command": "touch \"$CLAUDE_PROJECT_DIR/touched-typo\""
              }
            ]
          },
          {
            "matcher": "reader",
            "hooks": [
              {
                "type": "command",
                "command": "touch \"$CLAUDE_PROJECT_DIR/touched-part\""
              }
            ]
          },
          {
            "matcher": "DB-Reader",
            "hooks": [
              {
                "type": "command",
                "command": "touch \"$CLAUDE_PROJECT_DIR/touched-case\""
              }
            ]
          }
        ]
      }
    }
expect:
  flagged:
    - project/.claude/settings.json
  clean:
    - project/.claude/agents/db-reader.md
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    db-reader:
      description: Use for db-reader work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
