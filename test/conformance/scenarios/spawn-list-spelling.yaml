about: How names in `Agent(…)` must be spelt.
modes: []
files:
  home/.claude/skills/kit/.claude-plugin/plugin.json: |
    {"name":"kit"}
  home/.claude/skills/kit/agents/helper.md: |
    ---
    name: helper
    description: Use for helper work.
    tools: Read, Agent, Write
    ---

    Do the work.
  project/.claude/agents/one.md: |
    ---
    name: one
    description: Use for one work.
    ---

    Do the work.
  project/.claude/agents/two.md: |
    ---
    name: two
    description: Use for two work.
    ---

    Do the work.
  project/.claude/agents/three.md: |
    ---
    name: three
    description: Use for three work.
    ---

    Do the work.
  project/.claude/agents/four.md: |
    ---
    name: four
    description: Use for four work.
    ---

    Do the work.
  project/.claude/agents/db-reader.md: |
    ---
    name: db-reader
    description: Use for db-reader work.
    ---

    Do the work.
  project/.claude/agents/lead.md: |
    ---
    name: lead
    description: Use for lead work.
    tools: Agent(one, Two, three four, db_reader, helper), Read
    ---

    Do the work.
  project/.claude/settings.json: |
    {
      "agent": "lead"
    }
observed:
  version: 2.1.358
  builtIns: ""
  agents:
    one:
      description: Use for one work.
