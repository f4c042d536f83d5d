about: Which models of the main agent have the task-list tools.
modes: [ main ]
files:
  project/.claude/agents/on-haiku.md: |
    ---
    name: on-haiku
    description: Use for on-haiku work.
    model: haiku
    tools: Read, TaskList
    ---

    Do the work.
  project/.claude/agents/on-sonnet.md: |
    ---
    name: on-sonnet
    description: Use for on-sonnet work.
    model: sonnet
    tools: Read, TaskList
    ---

    Do the work.
  project/.claude/agents/on-claude-opus-4-8.md: |
    ---
    name: on-claude-opus-4-8
    description: Use for on-claude-opus-4-8 work.
    model: claude-opus-4-8
    tools: Read, TaskList
    ---

    Do the work.
  project/.claude/agents/on-claude-sonnet-4-6.md: |
    ---
    name: on-claude-sonnet-4-6
    description: Use for on-claude-sonnet-4-6 work.
    model: claude-sonnet-4-6
    tools: Read, TaskList
    ---

    Do the work.
  project/.claude/agents/on-claude-sonnet-5.md: |
    ---
    name: on-claude-sonnet-5
    description: Use for on-claude-sonnet-5 work.
    model: claude-sonnet-5
    tools: Read, TaskList
    ---

    Do the work.
  project/.claude/agents/on-claude-haiku-4-5-20251001.md: |
    ---
    name: on-claude-haiku-4-5-20251001
    description: Use for on-claude-haiku-4-5-20251001 work.
    model: claude-haiku-4-5-20251001
    tools: Read, TaskList
    ---

    Do the work.
  project/.claude/agents/on-claude-3-5-haiku-20241022.md: |
    ---
    name: on-claude-3-5-haiku-20241022
    description: Use for on-claude-3-5-haiku-20241022 work.
    model: claude-3-5-haiku-20241022
    tools: Read, TaskList
    ---

    Do the work.
  project/.claude/agents/on-claude-opus-4-1.md: |
    ---
    name: on-claude-opus-4-1
    description: Use for on-claude-opus-4-1 work.
    model: claude-opus-4-1
    tools: Read, TaskList
    ---

    Do the work.
  project/.claude/agents/on-gpt-5.md: |
    ---
    name: on-gpt-5
    description: Use for on-gpt-5 work.
    model: gpt-5
    tools: Read, TaskList
    ---

    Do the work.
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    on-claude-3-5-haiku-20241022:
      description: Use for on-claude-3-5-haiku-20241022 work.
      main: { tools: Read TaskList, model: claude-3-5-haiku-20241022 }
    on-claude-haiku-4-5-20251001:
      description: Use for on-claude-haiku-4-5-20251001 work.
      main: { tools: Read TaskList, model: claude-haiku-4-5-20251001 }
    on-claude-opus-4-1:
      description: Use for on-claude-opus-4-1 work.
      main: { tools: Read, model: claude-opus-5-6, effort: medium }
    on-claude-opus-4-8:
      description: Use for on-claude-opus-4-8 work.
      main: { tools: Read, model: claude-opus-4-8, effort: high }
    on-claude-sonnet-4-6:
      description: Use for on-claude-sonnet-4-6 work.
      main: { tools: Read TaskList, model: claude-sonnet-4-6, effort: high }
    on-claude-sonnet-5:
      description: Use for on-claude-sonnet-5 work.
      main: { tools: Read, model: claude-sonnet-5, effort: high }
    on-gpt-5:
      description: Use for on-gpt-5 work.
      main: { tools: Read, model: gpt-5, effort: high }
    on-haiku:
      description: Use for on-haiku work.
      main: { tools: Read, model: claude-haiku-5-5, effort: medium }
    on-sonnet:
      description: Use for on-sonnet work.
      main: { tools: Read, model: claude-sonnet-5-6, effort: medium }
