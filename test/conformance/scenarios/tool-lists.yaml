about: Ways to write a tool list.
files:
  project/.claude/agents/commas.md: |
    ---
    name: commas
    description: Use for commas work.
    tools: Read, Grep
    ---

    Do the work.
  project/.claude/agents/tight.md: |
    ---
    name: tight
    description: Use for tight work.
    tools: Read,Grep
    ---

    Do the work.
  project/.claude/agents/spaces.md: |
    ---
    name: spaces
    description: Use for spaces work.
    tools: Read Grep
    ---

    Do the work.
  project/.claude/agents/flow.md: |
    ---
    name: flow
    description: Use for flow work.
    tools: [Read, Grep]
    ---

    Do the work.
  project/.claude/agents/json.md: |
    ---
    name: json
    description: Use for json work.
    tools: ["Read", "Grep"]
    ---

    Do the work.
  project/.claude/agents/block.md: |
    ---
    name: block
    description: Use for block work.
    tools:
      - Read
      - Grep
    ---

    Do the work.
  project/.claude/agents/flush-block.md: |
    ---
    name: flush-block
    description: Use for flush-block work.
    tools:
    - Read
    - Grep
    ---

    Do the work.
  project/.claude/agents/quoted.md: |
    ---
    name: quoted
    description: Use for quoted work.
    tools: "Read, Grep"
    ---

    Do the work.
  project/.claude/agents/commented.md: |
    ---
    name: commented
    description: Use for commented work.
    tools: Read, Grep # no writes
    ---

    Do the work.
  project/.claude/agents/trailing-comma.md: |
    ---
    name: trailing-comma
    description: Use for trailing-comma work.
    tools: Read, Grep,
    ---

    Do the work.
  project/.claude/agents/commas-in-item.md: |
    ---
    name: commas-in-item
    description: Use for commas-in-item work.
    tools:
      - Read, Grep
    ---

    Do the work.
  project/.claude/agents/twice.md: |
    ---
    name: twice
    description: Use for twice work.
    tools: Read, Read
    ---

    Do the work.
  project/.claude/agents/star.md: |
    ---
    name: star
    description: Use for star work.
    tools: "*"
    ---

    Do the work.
  project/.claude/agents/bare-star.md: |
    ---
    name: bare-star
    description: Use for bare-star work.
    tools: *
    ---

    Do the work.
  project/.claude/agents/star-list.md: |
    ---
    name: star-list
    description: Use for star-list work.
    tools: ["*"]
    ---

    Do the work.
  project/.claude/agents/star-and-more.md: |
    ---
    name: star-and-more
    description: Use for star-and-more work.
    tools: "*, Read"
    ---

    Do the work.
  project/.claude/agents/empty-list.md: |
    ---
    name: empty-list
    description: Use for empty-list work.
    tools: []
    ---

    Do the work.
  project/.claude/agents/no-value.md: |
    ---
    name: no-value
    description: Use for no-value work.
    tools:
    ---

    Do the work.
  project/.claude/agents/empty-string.md: |
    ---
    name: empty-string
    description: Use for empty-string work.
    tools: ""
    ---

    Do the work.
  project/.claude/agents/map.md: |
    ---
    name: map
    description: Use for map work.
    tools:
      read: true
      write: false
    ---

    Do the work.
  project/.claude/agents/boolean.md: |
    ---
    name: boolean
    description: Use for boolean work.
    tools: true
    ---

    Do the work.
  project/.claude/agents/map-item.md: |
    ---
    name: map-item
    description: Use for map-item work.
    tools:
      - Read
      - Grep: for searches
    ---

    Do the work.
  project/.claude/agents/semicolons.md: |
    ---
    name: semicolons
    description: Use for semicolons work.
    tools: Read; Grep
    ---

    Do the work.
  project/.claude/agents/quoted-flow.md: |
    ---
    name: quoted-flow
    description: Use for quoted-flow work.
    tools: "[Read, Grep]"
    ---

    Do the work.
expect:
  flagged:
    - project/.claude/agents/no-value.md
    - project/.claude/agents/map.md
    - project/.claude/agents/boolean.md
    - project/.claude/agents/map-item.md
    - project/.claude/agents/semicolons.md
    - project/.claude/agents/quoted-flow.md
  clean:
    - project/.claude/agents/commas.md
    - project/.claude/agents/tight.md
    - project/.claude/agents/spaces.md
    - project/.claude/agents/flow.md
    - project/.claude/agents/json.md
    - project/.claude/agents/block.md
    - project/.claude/agents/flush-block.md
    - project/.claude/agents/quoted.md
    - project/.claude/agents/commented.md
    - project/.claude/agents/trailing-comma.md
    - project/.claude/agents/commas-in-item.md
    - project/.claude/agents/star.md
    - project/.claude/agents/star-list.md
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    bare-star:
      description: Use for bare-star work.
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
    block:
      description: Use for block work.
      background: { tools: Grep Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Grep Read, model: claude-opus-5-6, effort: medium }
    boolean:
      description: Use for boolean work.
      background: { tools: "", model: claude-opus-5-6, effort: medium }
      foreground: { tools: "", model: claude-opus-5-6, effort: medium }
    commas:
      description: Use for commas work.
      background: { tools: Grep Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Grep Read, model: claude-opus-5-6, effort: medium }
    commas-in-item:
      description: Use for commas-in-item work.
      background: { tools: Grep Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Grep Read, model: claude-opus-5-6, effort: medium }
    commented:
      description: Use for commented work.
      background: { tools: Grep Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Grep Read, model: claude-opus-5-6, effort: medium }
    empty-list:
      description: Use for empty-list work.
      background: { tools: "", model: claude-opus-5-6, effort: medium }
      foreground: { tools: "", model: claude-opus-5-6, effort: medium }
    empty-string:
      description: Use for empty-string work.
      background: { tools: "", model: claude-opus-5-6, effort: medium }
      foreground: { tools: "", model: claude-opus-5-6, effort: medium }
    flow:
      description: Use for flow work.
      background: { tools: Grep Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Grep Read, model: claude-opus-5-6, effort: medium }
    flush-block:
      description: Use for flush-block work.
      background: { tools: Grep Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Grep Read, model: claude-opus-5-6, effort: medium }
    json:
      description: Use for json work.
      background: { tools: Grep Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Grep Read, model: claude-opus-5-6, effort: medium }
    map:
      description: Use for map work.
      background: { tools: "", model: claude-opus-5-6, effort: medium }
      foreground: { tools: "", model: claude-opus-5-6, effort: medium }
    map-item:
      description: Use for map-item work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    no-value:
      description: Use for no-value work.
      background: { tools: "", model: claude-opus-5-6, effort: medium }
      foreground: { tools: "", model: claude-opus-5-6, effort: medium }
    quoted:
      description: Use for quoted work.
      background: { tools: Grep Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Grep Read, model: claude-opus-5-6, effort: medium }
    quoted-flow:
      description: Use for quoted-flow work.
      background: refused
      foreground: refused
    semicolons:
      description: Use for semicolons work.
      background: { tools: Grep, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Grep, model: claude-opus-5-6, effort: medium }
    spaces:
      description: Use for spaces work.
      background: { tools: Grep Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Grep Read, model: claude-opus-5-6, effort: medium }
    star:
      description: Use for star work.
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
    star-and-more:
      description: Use for star-and-more work.
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
    star-list:
      description: Use for star-list work.
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
    tight:
      description: Use for tight work.
      background: { tools: Grep Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Grep Read, model: claude-opus-5-6, effort: medium }
    trailing-comma:
      description: Use for trailing-comma work.
      background: { tools: Grep Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Grep Read, model: claude-opus-5-6, effort: medium }
    twice:
      description: Use for twice work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
