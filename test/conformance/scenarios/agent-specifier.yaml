about: "`Agent(x)` limits delegation only for the main agent."
modes: [ background, foreground, main ]
files:
  project/.claude/agents/worker.md: |
    ---
    name: worker
    description: Use for worker work.
    tools: Read
    ---

    Do the work.
  project/.claude/agents/lead.md: |
    ---
    name: lead
    description: Use for lead work.
    tools: Agent(worker), Read
    ---

    Do the work.
  project/.claude/agents/lead-typo.md: |
    ---
    name: lead-typo
    description: Use for lead-typo work.
    tools: Agent(wroker), Read
    ---

    Do the work.
  project/.claude/agents/lead-old.md: |
    ---
    name: lead-old
    description: Use for lead-old work.
    tools: Task(worker), Read
    ---

    Do the work.
  project/.claude/agents/delegates.md: |
    ---
    name: delegates
    description: Use for delegates work.
    tools: Agent, Read
    ---

    Do the work.
expect:
  flagged:
    - project/.claude/agents/lead-typo.md
  clean:
    - project/.claude/agents/worker.md
    - project/.claude/agents/delegates.md
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    delegates:
      description: Use for delegates work.
      background: { tools: Agent Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent Read, model: claude-opus-5-6, effort: medium }
      main: { tools: Agent Read, model: claude-opus-5-6, effort: medium }
    lead:
      description: Use for lead work.
      background: { tools: Agent Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent Read, model: claude-opus-5-6, effort: medium }
      main: { tools: Agent Read, model: claude-opus-5-6, effort: medium }
    lead-old:
      description: Use for lead-old work.
      background: { tools: Agent Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent Read, model: claude-opus-5-6, effort: medium }
      main: { tools: Agent Read, model: claude-opus-5-6, effort: medium }
    lead-typo:
      description: Use for lead-typo work.
      background: { tools: Agent Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent Read, model: claude-opus-5-6, effort: medium }
      main: { tools: Agent Read, model: claude-opus-5-6, effort: medium }
    worker:
      description: Use for worker work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
      main: { tools: Read, model: claude-opus-5-6, effort: medium }
