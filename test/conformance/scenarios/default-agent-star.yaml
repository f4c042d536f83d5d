about: A star voids the list of the default agent.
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
    tools: Agent(worker), *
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
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    lead:
      description: Use for lead work.
    other:
      description: Use for other work.
    worker:
      description: Use for worker work.
