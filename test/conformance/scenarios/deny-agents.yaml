about: A deny rule at any level switches an agent off.
files:
  project/.claude/agents/by-project.md: |
    ---
    name: by-project
    description: Use for by-project work.
    tools: Read
    ---

    Do the work.
  project/.claude/agents/by-home.md: |
    ---
    name: by-home
    description: Use for by-home work.
    tools: Read
    ---

    Do the work.
  project/.claude/agents/by-local.md: |
    ---
    name: by-local
    description: Use for by-local work.
    tools: Read
    ---

    Do the work.
  project/.claude/agents/by-old-name.md: |
    ---
    name: by-old-name
    description: Use for by-old-name work.
    tools: Read
    ---

    Do the work.
  project/.claude/agents/kept.md: |
    ---
    name: kept
    description: Use for kept work.
    tools: Read
    ---

    Do the work.
  project/.claude/settings.json: |
    {
      "permissions": {
        "deny": [
          "Agent(by-project)",
          "Agent(Explore)",
          "Task(by-old-name)"
        ],
        "allow": [
          "Agent(by-home)"
        ]
      }
    }
  home/.claude/settings.json: |
    {
      "permissions": {
        "deny": [
          "Agent(by-home)"
        ]
      }
    }
  project/.claude/settings.local.json: |
    {
      "permissions": {
        "deny": [
          "Agent(by-local)"
        ]
      }
    }
expect:
  flagged: []
  clean:
    - project/.claude/agents/kept.md
    - project/.claude/settings.local.json
observed:
  version: 2.1.358
  builtIns: Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    kept:
      description: Use for kept work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
