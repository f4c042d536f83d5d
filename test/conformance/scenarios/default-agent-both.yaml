about: The default agent has both a list and a bare Agent.
modes: []
files:
  project/.claude/settings.json: |
    {
      "agent": "lead"
    }
  project/.claude/agents/lead.md: |
    ---
    name: lead
    description: Use for lead work.
    tools: Agent(worker), Agent
    ---

    Do the work.
  project/.claude/agents/worker.md: |
    ---
    name: worker
    description: Use for worker work.
    ---

    Do the work.
  project/.claude/agents/other.md: |
    ---
    name: other
    description: Use for other work.
    ---

    Do the work.
observed:
  version: 2.1.358
  builtIns: ""
  agents:
    worker:
      description: Use for worker work.
