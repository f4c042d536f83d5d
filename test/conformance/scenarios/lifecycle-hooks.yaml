about: SubagentStart and SubagentStop in settings match the name of the agent.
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
            "matcher": "^db-reader$",
            "hooks": [
              {
                "type": "command",
                "command": "touch \"$CLAUDE_PROJECT_DIR/touched-anchored\""
              }
            ]
          },
          {
            "matcher": "db-reader",
            "hooks": [
              {
                "type": "command",
                "command": "touch \"$CLAUDE_PROJECT_DIR/touched-exact\""
              }
            ]
          },
          {
            "matcher": "db-.*",
            "hooks": [
              {
                "type": "command",
                "command": "touch \"$CLAUDE_PROJECT_DIR/touched-regex\""
              }
            ]
          }
        ],
        "SubagentStop": [
          {
            "hooks": [
              {
                "type": "command",
                "command": "touch \"$CLAUDE_PROJECT_DIR/touched-any-stop\""
              }
            ]
          }
        ]
      }
    }
expect:
  flagged: []
  clean:
    - project/.claude/agents/db-reader.md
    - project/.claude/settings.json
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  touched: touched-anchored touched-any-stop touched-exact touched-regex
  agents:
    db-reader:
      description: Use for db-reader work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
