about: Each NAME-again is NAME, exported and imported. creation-scenarios.ts writes these files.
call:
  name: Bash
  input:
    command: echo hi
files:
  project/CLAUDE.md: |
    MARK-instructions
  project/.claude/skills/style/SKILL.md: |
    ---
    description: Style.
    ---
    MARK-style
  project/.claude/agents/plain.md: |
    ---
    name: plain
    description: Plain.
    tools: Read, Grep Glob
    model: haiku
    color: red
    ---

    MARK-plain
  project/.claude/agents/text.md: |
    ---
    name: text
    description: Says: "hi" <b>$(id)</b>\nand ../more
    disallowedTools: Bash, Edit
    ---

    MARK-text
  project/.claude/agents/spelt.md: |
    ---
    name: spelt
    description: "a --\x2d b"
    effort: HIGH
    maxTurns: "5"
    background: "true"
    omitClaudeMd: "true"
    ---

    MARK-spelt
  project/.claude/agents/empty.md: |
    ---
    name: empty
    description: Has none.
    tools:
    skills:
    memory: project
    ---

    MARK-empty
  project/.claude/agents/faulty.md: |
    ---
    name: faulty
    description: Faulty.
    memory: Project
    allowed-tools: Read
    hooks:
      Stop: x
      Nope: []
    ---

    MARK-faulty
  project/.claude/agents/equipped.md: |
    ---
    name: equipped
    description: Equipped.
    tools: Bash
    skills: style
    mcpServers:
      - broken: {}
      - db: { command: node, args: [$MCP_SERVER] }
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks: [{ type: command, command: exit 2 }]
    ---

    MARK-equipped
  project/.claude/agents/empty-again.md: |
    ---
    name: empty-again
    description: Has none.
    tools: []
    skills: []
    memory: project
    ---

    MARK-empty
  project/.claude/agents/equipped-again.md: |
    ---
    name: equipped-again
    description: Equipped.
    tools: Bash
    skills:
      - style
    mcpServers:
      - db:
          command: node
          args:
            - $MCP_SERVER
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: exit 2
    ---

    MARK-equipped
  project/.claude/agents/faulty-again.md: |
    ---
    name: faulty-again
    description: Faulty.
    hooks: {}
    ---

    MARK-faulty
  project/.claude/agents/plain-again.md: |
    ---
    name: plain-again
    description: Plain.
    tools: Read, Grep, Glob
    model: haiku
    color: red
    ---

    MARK-plain
  project/.claude/agents/spelt-again.md: |
    ---
    name: spelt-again
    description: "a --\x2d b"
    effort: high
    maxTurns: 5
    background: true
    omitClaudeMd: true
    ---

    MARK-spelt
  project/.claude/agents/text-again.md: |
    ---
    name: text-again
    description: "Says: \"hi\" <b>$(id)</b>\nand ../more"
    disallowedTools:
      - Bash
      - Edit
    ---

    MARK-text
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    empty:
      description: Has none.
      background: { tools: Edit Read Write, model: claude-opus-5-6, effort: medium, marks: MARK-empty MARK-instructions, call: refused }
      foreground: { tools: Edit Read Write, model: claude-opus-5-6, effort: medium, marks: MARK-empty MARK-instructions, call: refused }
    empty-again:
      description: Has none.
      background: { tools: Edit Read Write, model: claude-opus-5-6, effort: medium, marks: MARK-empty MARK-instructions, call: refused }
      foreground: { tools: Edit Read Write, model: claude-opus-5-6, effort: medium, marks: MARK-empty MARK-instructions, call: refused }
    equipped:
      description: Equipped.
      background: { tools: Bash mcp__db__get mcp__db__put, model: claude-opus-5-6, effort: medium, marks: MARK-equipped MARK-instructions MARK-style, call: refused }
      foreground: { tools: Bash mcp__db__get mcp__db__put, model: claude-opus-5-6, effort: medium, marks: MARK-equipped MARK-instructions MARK-style, call: refused }
    equipped-again:
      description: Equipped.
      background: { tools: Bash mcp__db__get mcp__db__put, model: claude-opus-5-6, effort: medium, marks: MARK-equipped MARK-instructions MARK-style, call: refused }
      foreground: { tools: Bash mcp__db__get mcp__db__put, model: claude-opus-5-6, effort: medium, marks: MARK-equipped MARK-instructions MARK-style, call: refused }
    faulty:
      description: Faulty.
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium, marks: MARK-faulty MARK-instructions, call: ran }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium, marks: MARK-faulty MARK-instructions, call: ran }
    faulty-again:
      description: Faulty.
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium, marks: MARK-faulty MARK-instructions, call: ran }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium, marks: MARK-faulty MARK-instructions, call: ran }
    plain:
      description: Plain.
      background: { tools: Glob Grep Read, model: claude-haiku-5-5, effort: medium, marks: MARK-instructions MARK-plain, call: refused }
      foreground: { tools: Glob Grep Read, model: claude-haiku-5-5, effort: medium, marks: MARK-instructions MARK-plain, call: refused }
    plain-again:
      description: Plain.
      background: { tools: Glob Grep Read, model: claude-haiku-5-5, effort: medium, marks: MARK-instructions MARK-plain, call: refused }
      foreground: { tools: Glob Grep Read, model: claude-haiku-5-5, effort: medium, marks: MARK-instructions MARK-plain, call: refused }
    spelt:
      description: a --- b
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: high, marks: MARK-spelt, call: ran }
      foreground: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: high, marks: MARK-spelt, call: ran }
    spelt-again:
      description: a --- b
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: high, marks: MARK-spelt, call: ran }
      foreground: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: high, marks: MARK-spelt, call: ran }
    text:
      description: 'Says: "hi" <b>$(id)</b>

        and ../more'
      background: { tools: Agent EnterWorktree ExitWorktree NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium, marks: MARK-instructions MARK-text, call: refused }
      foreground: { tools: Agent CronCreate CronDelete CronList EnterWorktree ExitWorktree ListAgents NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium, marks: MARK-instructions MARK-text, call: refused }
    text-again:
      description: 'Says: "hi" <b>$(id)</b>

        and ../more'
      background: { tools: Agent EnterWorktree ExitWorktree NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium, marks: MARK-instructions MARK-text, call: refused }
      foreground: { tools: Agent CronCreate CronDelete CronList EnterWorktree ExitWorktree ListAgents NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium, marks: MARK-instructions MARK-text, call: refused }
