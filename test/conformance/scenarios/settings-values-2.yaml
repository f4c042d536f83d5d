about: Which wrong values void a settings file. An agent loads only if its deny
  rule is void.
modes:
  - foreground
files:
  home/.claude/settings.json: |
    {"disableAllHooks":"true","permissions":{"deny":["Agent(hooks-off)"]}}
  project/.claude/agents/hooks-off.md: |
    ---
    name: hooks-off
    description: Use it.
    tools: Read
    ---
  project/.claude/settings.json: |
    {"includeGitInstructions":"no","permissions":{"deny":["Agent(git)"]}}
  project/.claude/agents/git.md: |
    ---
    name: git
    description: Use it.
    tools: Read
    ---
  project/.claude/settings.local.json: |
    {"includeCoAuthoredBy":"no","permissions":{"deny":["Agent(co-author)"]}}
  project/.claude/agents/co-author.md: |
    ---
    name: co-author
    description: Use it.
    tools: Read
    ---
observed:
  version: 2.1.358
  agents:
    co-author:
      description: Use it.
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    git:
      description: Use it.
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    hooks-off:
      description: Use it.
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
