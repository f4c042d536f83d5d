about: A `deny` that is no list voids its file, so auto memory stays on.
modes: [foreground]
files:
  project/.claude/settings.json: |
    { "autoMemoryEnabled": false, "permissions": { "deny": "WebFetch" } }
  project/.claude/agents/keeper.md: |
    ---
    name: keeper
    description: Use it.
    tools: Read
    memory: project
    ---
observed:
  version: 2.1.358
  agents:
    keeper:
      description: Use it.
      foreground: { tools: Edit Read Write, model: claude-opus-5-6, effort: medium }
