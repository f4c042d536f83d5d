about: Loose spellings of keys and values fare the same in a plugin as in a project.
files:
  home/.claude/skills/kit/.claude-plugin/plugin.json: |
    {"name":"kit"}
  project/CLAUDE.md: |
    MARK-project
  home/.claude/skills/kit/agents/yes.md: |
    ---
    name: yes
    description: Use it.
    tools: Read, CronList
    background: yes
    omitClaudeMd: yes
    ---

    Do the work.
  project/.claude/agents/yes.md: |
    ---
    name: yes
    description: Use it.
    tools: Read, CronList
    background: yes
    omitClaudeMd: yes
    ---

    Do the work.
  home/.claude/skills/kit/agents/one.md: |
    ---
    name: one
    description: Use it.
    tools: Read, CronList
    background: 1
    omitClaudeMd: 1
    ---

    Do the work.
  project/.claude/agents/one.md: |
    ---
    name: one
    description: Use it.
    tools: Read, CronList
    background: 1
    omitClaudeMd: 1
    ---

    Do the work.
  home/.claude/skills/kit/agents/kebab.md: |
    ---
    name: kebab
    description: Use it.
    allowed-tools: Read
    ---

    Do the work.
  project/.claude/agents/kebab.md: |
    ---
    name: kebab
    description: Use it.
    allowed-tools: Read
    ---

    Do the work.
  home/.claude/skills/kit/agents/denykebab.md: |
    ---
    name: denykebab
    description: Use it.
    tools: Read, Write
    disallowed-tools: Write
    ---

    Do the work.
  project/.claude/agents/denykebab.md: |
    ---
    name: denykebab
    description: Use it.
    tools: Read, Write
    disallowed-tools: Write
    ---

    Do the work.
  home/.claude/skills/kit/agents/mem.md: |
    ---
    name: mem
    description: Use it.
    tools: Read
    memory: Project
    ---

    Do the work.
  project/.claude/agents/mem.md: |
    ---
    name: mem
    description: Use it.
    tools: Read
    memory: Project
    ---

    Do the work.
  home/.claude/skills/kit/agents/nbsp.md: "---\nname: nbsp\ndescription: Use it.\ntools: Read, Write\n---\n\nDo the work.\n"
  project/.claude/agents/nbsp.md: "---\nname: nbsp\ndescription: Use it.\ntools: Read, Write\n---\n\nDo the work.\n"
  project/.claude/agents/spill.md: |
    ---
    name: spill
    description: Use it. Examples: <example>Context: a change
    user: "review"
    assistant: "I will"</example>
    tools: Read
    ---

    Do the work.
  project/.claude/agents/spill2.md: |
    ---
    name: spill2
    description: Use it.
    Context: a change
    user: review
    assistant: I will
    tools: Read
    ---

    Do the work.
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    denykebab:
      description: Use it.
      background: { tools: Read Write, model: claude-opus-5-6, effort: medium, marks: MARK-project }
      foreground: { tools: Read Write, model: claude-opus-5-6, effort: medium, marks: MARK-project }
    kebab:
      description: Use it.
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium, marks: MARK-project }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium, marks: MARK-project }
    kit:denykebab:
      description: Use it.
      background: { tools: Read Write, model: claude-opus-5-6, effort: medium, marks: MARK-project }
      foreground: { tools: Read Write, model: claude-opus-5-6, effort: medium, marks: MARK-project }
    kit:kebab:
      description: Use it.
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium, marks: MARK-project }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium, marks: MARK-project }
    kit:mem:
      description: Use it.
      background: { tools: Read, model: claude-opus-5-6, effort: medium, marks: MARK-project }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium, marks: MARK-project }
    kit:nbsp:
      description: Use it.
      background: { tools: Read Write, model: claude-opus-5-6, effort: medium, marks: MARK-project }
      foreground: { tools: Read Write, model: claude-opus-5-6, effort: medium, marks: MARK-project }
    kit:one:
      description: Use it.
      background: { tools: Read, model: claude-opus-5-6, effort: medium, marks: MARK-project }
      foreground: { tools: CronList Read, model: claude-opus-5-6, effort: medium, marks: MARK-project }
    kit:yes:
      description: Use it.
      background: { tools: Read, model: claude-opus-5-6, effort: medium, marks: MARK-project }
      foreground: { tools: CronList Read, model: claude-opus-5-6, effort: medium, marks: MARK-project }
    mem:
      description: Use it.
      background: { tools: Read, model: claude-opus-5-6, effort: medium, marks: MARK-project }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium, marks: MARK-project }
    nbsp:
      description: Use it.
      background: { tools: Read Write, model: claude-opus-5-6, effort: medium, marks: MARK-project }
      foreground: { tools: Read Write, model: claude-opus-5-6, effort: medium, marks: MARK-project }
    one:
      description: Use it.
      background: { tools: Read, model: claude-opus-5-6, effort: medium, marks: MARK-project }
      foreground: { tools: CronList Read, model: claude-opus-5-6, effort: medium, marks: MARK-project }
    spill:
      description: "Use it. Examples: <example>Context: a change"
      background: { tools: Read, model: claude-opus-5-6, effort: medium, marks: MARK-project }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium, marks: MARK-project }
    spill2:
      description: Use it.
      background: { tools: Read, model: claude-opus-5-6, effort: medium, marks: MARK-project }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium, marks: MARK-project }
    yes:
      description: Use it.
      background: { tools: Read, model: claude-opus-5-6, effort: medium, marks: MARK-project }
      foreground: { tools: CronList Read, model: claude-opus-5-6, effort: medium, marks: MARK-project }
