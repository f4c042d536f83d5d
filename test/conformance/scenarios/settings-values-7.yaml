about: Which wrong values void a settings file. An agent loads only if its deny
  rule is void.
modes:
  - foreground
files:
  home/.claude/settings.json: |
    {"model":null,"permissions":{"deny":["Agent(null-model)"]}}
  project/.claude/agents/null-model.md: |
    ---
    name: null-model
    description: Use it.
    tools: Read
    ---
  project/.claude/settings.json: |
    {"sandbox":true,"permissions":{"deny":["Agent(sandbox)"]}}
  project/.claude/agents/sandbox.md: |
    ---
    name: sandbox
    description: Use it.
    tools: Read
    ---
  project/.claude/settings.local.json: |
    {"permissions":{"deny":["Agent(mode-manual)"],"defaultMode":"manual"}}
  project/.claude/agents/mode-manual.md: |
    ---
    name: mode-manual
    description: Use it.
    tools: Read
    ---
observed:
  version: 2.1.358
  agents:
    null-model:
      description: Use it.
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    sandbox:
      description: Use it.
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
