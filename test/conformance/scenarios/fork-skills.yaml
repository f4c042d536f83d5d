about: A forked skill names an agent.
files:
  project/.claude/agents/worker.md: |
    ---
    name: worker
    description: Use for worker work.
    tools: Read
    ---

    Do the work.
  project/.claude/skills/good/SKILL.md: |
    ---
    name: good
    description: Searches.
    context: fork
    agent: worker
    ---

    Do the work.
  project/.claude/skills/built-in/SKILL.md: |
    ---
    name: built-in
    description: Searches.
    context: fork
    agent: Explore
    ---

    Do the work.
  project/.claude/skills/typo/SKILL.md: |
    ---
    name: typo
    description: Searches.
    context: fork
    agent: wroker
    ---

    Do the work.
  project/.claude/skills/unforked/SKILL.md: |
    ---
    name: unforked
    description: Searches.
    agent: worker
    ---

    Do the work.
expect:
  flagged:
    - project/.claude/skills/typo/SKILL.md
    - project/.claude/skills/unforked/SKILL.md
  clean:
    - project/.claude/agents/worker.md
    - project/.claude/skills/good/SKILL.md
    - project/.claude/skills/built-in/SKILL.md
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    worker:
      description: Use for worker work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
