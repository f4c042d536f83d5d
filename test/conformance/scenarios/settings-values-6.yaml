about: Which wrong values void a settings file. An agent loads only if its deny
  rule is void.
modes:
  - foreground
files:
  home/.claude/settings.json: |
    {"permissions":{"deny":["Agent(allow)"],"allow":"Read"}}
  project/.claude/agents/allow.md: |
    ---
    name: allow
    description: Use it.
    tools: Read
    ---
  project/.claude/settings.json: |
    {"permissions":{"deny":["Agent(ask)"],"ask":"Read"}}
  project/.claude/agents/ask.md: |
    ---
    name: ask
    description: Use it.
    tools: Read
    ---
  project/.claude/settings.local.json: |
    {"permissions":{"deny":["Agent(folders)"],"additionalDirectories":"../x"}}
  project/.claude/agents/folders.md: |
    ---
    name: folders
    description: Use it.
    tools: Read
    ---
observed:
  version: 2.1.358
  agents:
    allow:
      description: Use it.
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    ask:
      description: Use it.
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    folders:
      description: Use it.
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
