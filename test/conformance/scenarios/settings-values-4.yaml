about: Which wrong values void a settings file. An agent loads only if its deny
  rule is void.
modes:
  - foreground
files:
  home/.claude/settings.json: |
    {"availableModels":"haiku","permissions":{"deny":["Agent(models)"]}}
  project/.claude/agents/models.md: |
    ---
    name: models
    description: Use it.
    tools: Read
    ---
  project/.claude/settings.json: |
    {"enabledPlugins":["a@b"],"permissions":{"deny":["Agent(plugins)"]}}
  project/.claude/agents/plugins.md: |
    ---
    name: plugins
    description: Use it.
    tools: Read
    ---
  project/.claude/settings.local.json: |
    {"env":["A=1"],"permissions":{"deny":["Agent(env)"]}}
  project/.claude/agents/env.md: |
    ---
    name: env
    description: Use it.
    tools: Read
    ---
observed:
  version: 2.1.358
  agents:
    env:
      description: Use it.
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    models:
      description: Use it.
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    plugins:
      description: Use it.
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
