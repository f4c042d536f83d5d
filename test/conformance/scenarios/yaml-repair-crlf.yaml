about: With CRLF the repair gives up sooner. Each `lf-` file is the twin of the one before it.
files:
  project/.claude/agents/quote.md: "---\r\nname: quote\r\ndescription: \"Fast\" reviews: all\r\ntools: Read\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/lf-quote.md: |
    ---
    name: lf-quote
    description: "Fast" reviews: all
    tools: Read
    ---

    Do the work.
  project/.claude/agents/bracket.md: "---\r\nname: bracket\r\ndescription: [WIP] Reviews: all\r\ntools: Read\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/lf-bracket.md: |
    ---
    name: lf-bracket
    description: [WIP] Reviews: all
    tools: Read
    ---

    Do the work.
  project/.claude/agents/hash.md: "---\r\nname: hash\r\ndescription: Use when: tagged #urgent\r\ntools: Read\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/lf-hash.md: |
    ---
    name: lf-hash
    description: Use when: tagged #urgent
    tools: Read
    ---

    Do the work.
  project/.claude/agents/backtick.md: "---\r\nname: backtick\r\ndescription: `npm test` runner: fast\r\ntools: Read\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/flow.md: "---\r\nname: flow\r\ndescription: Use when: code changed\r\ntools: [Read, Grep]\r\n---\r\n\r\nDo the work.\r\n"
expect:
  flagged:
    - project/.claude/agents/quote.md
    - project/.claude/agents/bracket.md
    - project/.claude/agents/hash.md
  clean: []
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    backtick:
      description: "`npm test` runner: fast"
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    flow:
      description: "Use when: code changed"
      background: { tools: Grep Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Grep Read, model: claude-opus-5-6, effort: medium }
    lf-bracket:
      description: "[WIP] Reviews: all"
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    lf-hash:
      description: "Use when: tagged #urgent"
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    lf-quote:
      description: '"Fast" reviews: all'
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
