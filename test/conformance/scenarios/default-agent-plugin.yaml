about: The `agent` setting finds a plugin's agent without its prefix.
modes: []
files:
  home/.claude/skills/kit/.claude-plugin/plugin.json: |
    {"name":"kit"}
  home/.claude/skills/kit/agents/helper.md: |
    ---
    name: helper
    description: Use for helper work.
    tools: Agent(worker, kit:helper)
    ---

    Do the work.
  project/.claude/settings.json: |
    {
      "agent": "helper"
    }
  project/.claude/agents/lead.md: |
    ---
    name: lead
    description: Use for lead work.
    tools: Read
    ---

    Do the work.
  project/.claude/agents/worker.md: |
    ---
    name: worker
    description: Use for worker work.
    ---

    Do the work.
observed:
  version: 2.1.358
  builtIns: ""
  agents:
    kit:helper:
      description: Use for helper work.
    worker:
      description: Use for worker work.
