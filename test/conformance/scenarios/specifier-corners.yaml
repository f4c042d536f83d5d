about: Skill(x) limits nothing, and a flow list splits a specifier at its comma.
call:
  name: Skill
  input:
    skill: other
files:
  project/.claude/agents/one-skill.md: |
    ---
    name: one-skill
    description: Use for one-skill work.
    tools: Read, Skill(house)
    ---

    Do the work.
  project/.claude/agents/any-skill.md: |
    ---
    name: any-skill
    description: Use for any-skill work.
    tools: Read, Skill
    ---

    Do the work.
  project/.claude/agents/split-flow.md: |
    ---
    name: split-flow
    description: Use for split-flow work.
    tools: [Read, Agent(Plan, Explore)]
    ---

    Do the work.
  project/.claude/agents/split-flow-bash.md: |
    ---
    name: split-flow-bash
    description: Use for split-flow-bash work.
    tools: [Read, Bash(ls, cat)]
    ---

    Do the work.
  project/.claude/skills/house/SKILL.md: |
    ---
    description: The house skill.
    ---
    Text.
  project/.claude/skills/other/SKILL.md: |
    ---
    description: The other skill.
    ---
    Text.
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    any-skill:
      description: Use for any-skill work.
      background: { tools: Read Skill, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Read Skill, model: claude-opus-5-6, effort: medium, call: ran }
    one-skill:
      description: Use for one-skill work.
      background: { tools: Read Skill, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Read Skill, model: claude-opus-5-6, effort: medium, call: ran }
    split-flow:
      description: Use for split-flow work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium, call: refused }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium, call: refused }
    split-flow-bash:
      description: Use for split-flow-bash work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium, call: refused }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium, call: refused }
