about: A default agent without the Agent tool is offered none.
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
    {}
