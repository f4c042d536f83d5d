about: Which names load.
files:
  project/.claude/agents/other-file-name.md: |
    ---
    name: differs-from-file
    description: Reviews code.
    tools: Read
    ---

    Do the work.
  project/.claude/agents/digits.md: |
    ---
    name: v2-reviewer
    description: Reviews code.
    tools: Read
    ---

    Do the work.
  project/.claude/agents/quoted.md: |
    ---
    name: "quoted"
    description: Reviews code.
    tools: Read
    ---

    Do the work.
  project/.claude/agents/upper.md: |
    ---
    name: CodeReviewer
    description: Reviews code.
    tools: Read
    ---

    Do the work.
  project/.claude/agents/spaces.md: |
    ---
    name: Code Reviewer
    description: Reviews code.
    tools: Read
    ---

    Do the work.
  project/.claude/agents/snake.md: |
    ---
    name: code_reviewer
    description: Reviews code.
    tools: Read
    ---

    Do the work.
  project/.claude/agents/dotted.md: |
    ---
    name: net-4.8-expert
    description: Reviews code.
    tools: Read
    ---

    Do the work.
  project/.claude/agents/umlaut.md: |
    ---
    name: prüfer
    description: Reviews code.
    tools: Read
    ---

    Do the work.
  project/.claude/agents/colon.md: |
    ---
    name: team:reviewer
    description: Reviews code.
    tools: Read
    ---

    Do the work.
  project/.claude/agents/dash.md: |
    ---
    name: -reviewer
    description: Reviews code.
    tools: Read
    ---

    Do the work.
  project/.claude/agents/number.md: |
    ---
    name: 123
    description: Reviews code.
    tools: Read
    ---

    Do the work.
  project/.claude/agents/boolean.md: |
    ---
    name: true
    description: Reviews code.
    tools: Read
    ---

    Do the work.
  project/.claude/agents/empty.md: |
    ---
    name: 
    description: Reviews code.
    tools: Read
    ---

    Do the work.
  project/.claude/agents/longest.md: |
    ---
    name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
    description: Reviews code.
    tools: Read
    ---

    Do the work.
  project/.claude/agents/too-long.md: |
    ---
    name: bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb
    description: Reviews code.
    tools: Read
    ---

    Do the work.
  project/.claude/agents/nameless.md: |
    ---
    description: Reviews code.
    tools: Read
    ---

    Do the work.
expect:
  flagged:
    - project/.claude/agents/colon.md
    - project/.claude/agents/dash.md
    - project/.claude/agents/number.md
    - project/.claude/agents/boolean.md
    - project/.claude/agents/empty.md
    - project/.claude/agents/too-long.md
    - project/.claude/agents/nameless.md
  clean:
    - project/.claude/agents/other-file-name.md
    - project/.claude/agents/digits.md
    - project/.claude/agents/quoted.md
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa:
      description: Reviews code.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    Code Reviewer:
      description: Reviews code.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    code_reviewer:
      description: Reviews code.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    CodeReviewer:
      description: Reviews code.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    differs-from-file:
      description: Reviews code.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    net-4.8-expert:
      description: Reviews code.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    quoted:
      description: Reviews code.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    v2-reviewer:
      description: Reviews code.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    prüfer:
      description: Reviews code.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
