about: Frontmatter that strict YAML rejects. Claude Code repairs some of it, one line at a time.
files:
  project/.claude/agents/colon.md: |
    ---
    name: colon
    description: Use when: code changed
    tools: Read
    ---

    Do the work.
  project/.claude/agents/colon-crlf.md: "---\r\nname: colon-crlf\r\ndescription: Use when: code changed\r\ntools: Read\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/examples.md: |
    ---
    name: examples
    description: Use it. Examples:\n\n<example>\nContext: a change\nuser: "review"\n</example>
    tools: Read
    ---

    Do the work.
  project/.claude/agents/colon-hash.md: |
    ---
    name: colon-hash
    description: Use when: tagged #urgent
    tools: Read
    ---

    Do the work.
  project/.claude/agents/colon-and-flow.md: |
    ---
    name: colon-and-flow
    description: Use when: code changed
    tools: [Read, Grep]
    ---

    Do the work.
  project/.claude/agents/colon-and-quoted-flow.md: |
    ---
    name: colon-and-quoted-flow
    description: Use when: code changed
    tools: ["Read", "Grep"]
    ---

    Do the work.
  project/.claude/agents/colon-and-block.md: |
    ---
    name: colon-and-block
    description: Use when: code changed
    tools:
      - Read
      - Grep
    ---

    Do the work.
  project/.claude/agents/colon-and-comment.md: |
    ---
    name: colon-and-comment
    description: Use when: code changed
    tools: Read, Grep # no writes
    ---

    Do the work.
  project/.claude/agents/colon-and-folded.md: |
    ---
    name: colon-and-folded
    description: Use when: code changed
    tools: >-
      Read,
      Grep
    ---

    Do the work.
  project/.claude/agents/colon-at-end.md: |
    ---
    name: colon-at-end
    description: Use it for these:
    tools: Read
    ---

    Do the work.
  project/.claude/agents/bracket-start.md: |
    ---
    name: bracket-start
    description: [WIP] Reviews code
    tools: Read
    ---

    Do the work.
  project/.claude/agents/backtick-start.md: |
    ---
    name: backtick-start
    description: `npm test` runner
    tools: Read
    ---

    Do the work.
  project/.claude/agents/at-start.md: |
    ---
    name: at-start
    description: @team reviewer
    tools: Read
    ---

    Do the work.
  project/.claude/agents/star-start.md: |
    ---
    name: star-start
    description: **Always** use it
    tools: Read
    ---

    Do the work.
  project/.claude/agents/tab-indent.md: |
    ---
    name: tab-indent
    description: Reviews code.
    tools:
    	- Read
    ---

    Do the work.
  project/.claude/agents/colon-wrapped.md: |
    ---
    name: colon-wrapped
    description: Use when: code
      has changed
    tools: Read
    ---

    Do the work.
  project/.claude/agents/unindented.md: |
    ---
    name: unindented
    description: Use it. Examples:

    <example>
    Context: a change
    user: "review"
    </example>
    tools: Read
    ---

    Do the work.
  project/.claude/agents/indented-examples.md: |
    ---
    name: indented-examples
    description: Use it. Examples:
      <example>
      Context: a change
      user: "review"
      </example>
    tools: Read
    ---

    Do the work.
  project/.claude/agents/quote-start.md: |
    ---
    name: quote-start
    description: "Fast" reviews of code
    tools: Read
    ---

    Do the work.
  project/.claude/agents/inner-quotes.md: |
    ---
    name: inner-quotes
    description: "Say "done" at the end"
    tools: Read
    ---

    Do the work.
  project/.claude/agents/open-quote.md: |
    ---
    name: open-quote
    description: "Reviews code
    tools: Read
    ---

    Do the work.
  project/.claude/agents/bad-escape.md: |
    ---
    name: bad-escape
    description: "Matches \d+ in logs"
    tools: Read
    ---

    Do the work.
  project/.claude/agents/no-space.md: |
    ---
    name: no-space
    description: Reviews code.
    tools:Read
    ---

    Do the work.
  project/.claude/agents/duplicate.md: |
    ---
    name: duplicate
    description: Reviews code.
    tools: Read
    tools: Bash
    ---

    Do the work.
  project/.claude/agents/anchor.md: |
    ---
    name: anchor
    description: &text Reviews code.
    initialPrompt: *text
    tools: Read
    ---

    Do the work.
expect:
  flagged:
    - project/.claude/agents/colon-and-folded.md
    - project/.claude/agents/colon-at-end.md
    - project/.claude/agents/colon-wrapped.md
    - project/.claude/agents/unindented.md
    - project/.claude/agents/indented-examples.md
    - project/.claude/agents/quote-start.md
    - project/.claude/agents/inner-quotes.md
    - project/.claude/agents/open-quote.md
    - project/.claude/agents/bad-escape.md
    - project/.claude/agents/no-space.md
    - project/.claude/agents/duplicate.md
  clean:
    - project/.claude/agents/anchor.md
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    anchor:
      description: Reviews code.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    at-start:
      description: "@team reviewer"
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    backtick-start:
      description: "`npm test` runner"
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    bracket-start:
      description: "[WIP] Reviews code"
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    colon:
      description: "Use when: code changed"
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    colon-and-block:
      description: "Use when: code changed"
      background: { tools: Grep Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Grep Read, model: claude-opus-5-6, effort: medium }
    colon-and-comment:
      description: "Use when: code changed"
      background: { tools: Grep Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Grep Read, model: claude-opus-5-6, effort: medium }
    colon-and-flow:
      description: "Use when: code changed"
      background: { tools: Grep Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Grep Read, model: claude-opus-5-6, effort: medium }
    colon-and-quoted-flow:
      description: "Use when: code changed"
      background: { tools: Grep Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Grep Read, model: claude-opus-5-6, effort: medium }
    colon-crlf:
      description: "Use when: code changed"
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    colon-hash:
      description: "Use when: tagged #urgent"
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    duplicate:
      description: Reviews code.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium }
    examples:
      description: 'Use it. Examples:


        <example>

        Context: a change

        user: "review"

        </example>'
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    star-start:
      description: "**Always** use it"
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    tab-indent:
      description: Reviews code.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
