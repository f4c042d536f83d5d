about: Which wrong values void a settings file. An agent loads only if its deny
  rule is void.
modes:
  - foreground
files:
  home/.claude/settings.json: |
    {"enableAllProjectMcpServers":"true","permissions":{"deny":["Agent(all-servers)"]}}
  project/.claude/agents/all-servers.md: |
    ---
    name: all-servers
    description: Use it.
    tools: Read
    ---
  project/.claude/settings.json: |
    {"enabledMcpjsonServers":"db","permissions":{"deny":["Agent(servers-on)"]}}
  project/.claude/agents/servers-on.md: |
    ---
    name: servers-on
    description: Use it.
    tools: Read
    ---
  project/.claude/settings.local.json: >
    {"disabledMcpjsonServers":"db","permissions":{"deny":["Agent(servers-off)"]}}
  project/.claude/agents/servers-off.md: |
    ---
    name: servers-off
    description: Use it.
    tools: Read
    ---
observed:
  version: 2.1.358
  agents:
    all-servers:
      description: Use it.
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
