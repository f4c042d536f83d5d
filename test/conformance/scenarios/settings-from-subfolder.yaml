about: Which project settings apply when started in a subfolder.
cwd: project/app
files:
  project/.claude/agents/root-denied.md: |
    ---
    name: root-denied
    description: Use for root-denied work.
    tools: Read
    ---

    Do the work.
  project/.claude/agents/root-local-denied.md: |
    ---
    name: root-local-denied
    description: Use for root-local-denied work.
    tools: Read
    ---

    Do the work.
  project/.claude/agents/app-denied.md: |
    ---
    name: app-denied
    description: Use for app-denied work.
    tools: Read
    ---

    Do the work.
  project/.claude/settings.json: |
    {
      "permissions": {
        "deny": [
          "Agent(root-denied)"
        ]
      }
    }
  project/.claude/settings.local.json: |
    {
      "permissions": {
        "deny": [
          "Agent(root-local-denied)"
        ]
      }
    }
  project/app/.claude/settings.json: |
    {
      "permissions": {
        "deny": [
          "Agent(app-denied)"
        ]
      }
    }
expect:
  flagged: []
  clean: []
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    root-denied:
      description: Use for root-denied work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
