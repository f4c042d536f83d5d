about: Which wrong values void a settings file. An agent loads only if its deny
  rule is void.
modes:
  - foreground
files:
  home/.claude/settings.json: |
    {"agent":["x"],"permissions":{"deny":["Agent(agent)"]}}
  project/.claude/agents/agent.md: |
    ---
    name: agent
    description: Use it.
    tools: Read
    ---
  project/.claude/settings.json: |
    {"model":5,"permissions":{"deny":["Agent(model)"]}}
  project/.claude/agents/model.md: |
    ---
    name: model
    description: Use it.
    tools: Read
    ---
  project/.claude/settings.local.json: |
    {"autoMemoryEnabled":"false","permissions":{"deny":["Agent(memory)"]}}
  project/.claude/agents/memory.md: |
    ---
    name: memory
    description: Use it.
    tools: Read
    ---
observed:
  version: 2.1.358
  agents:
    agent:
      description: Use it.
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    memory:
      description: Use it.
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    model:
      description: Use it.
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
