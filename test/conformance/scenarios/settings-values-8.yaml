about: Which wrong values void a settings file. An agent loads only if its deny
  rule is void.
modes:
  - foreground
files:
  home/.claude/settings.json: |
    {"permissions":{"deny":["Agent(mode-delegate)"],"defaultMode":"delegate"}}
  project/.claude/agents/mode-delegate.md: |
    ---
    name: mode-delegate
    description: Use it.
    tools: Read
    ---
  project/.claude/settings.json: |
    {"permissions":{"deny":["Agent(mode-auto)"],"defaultMode":"auto"}}
  project/.claude/agents/mode-auto.md: |
    ---
    name: mode-auto
    description: Use it.
    tools: Read
    ---
  project/.claude/settings.local.json: |
    {"env":null,"permissions":{"deny":["Agent(null-env)"]}}
  project/.claude/agents/null-env.md: |
    ---
    name: null-env
    description: Use it.
    tools: Read
    ---
observed:
  version: 2.1.358
  agents:
    mode-delegate:
      description: Use it.
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    null-env:
      description: Use it.
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
