about: Which wrong values void a settings file. An agent loads only if its deny
  rule is void.
modes:
  - foreground
files:
  home/.claude/settings.json: |
    {"outputStyle":1,"permissions":{"deny":["Agent(style)"]}}
  project/.claude/agents/style.md: |
    ---
    name: style
    description: Use it.
    tools: Read
    ---
  project/.claude/settings.json: |
    {"statusLine":"echo","permissions":{"deny":["Agent(status)"]}}
  project/.claude/agents/status.md: |
    ---
    name: status
    description: Use it.
    tools: Read
    ---
  project/.claude/settings.local.json: |
    {"alwaysThinkingEnabled":"true","permissions":{"deny":["Agent(thinking)"]}}
  project/.claude/agents/thinking.md: |
    ---
    name: thinking
    description: Use it.
    tools: Read
    ---
observed:
  version: 2.1.358
  agents:
    status:
      description: Use it.
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    style:
      description: Use it.
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    thinking:
      description: Use it.
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
