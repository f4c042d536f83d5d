about: Skills when the agent runs as the main agent.
modes: [ background, foreground, main ]
files:
  project/.claude/agents/one.md: |
    ---
    name: one
    description: Use for one work.
    tools: Read
    skills: [house]
    ---

    Do the work.
  project/.claude/skills/house/SKILL.md: |
    ---
    name: house
    description: House rules.
    ---

    MARK-house
expect:
  flagged: []
  clean:
    - project/.claude/agents/one.md
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    one:
      description: Use for one work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium, marks: MARK-house }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium, marks: MARK-house }
      main: { tools: Read, model: claude-opus-5-6, effort: medium }
