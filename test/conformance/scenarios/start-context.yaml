about: Which instruction files reach an agent.
builtIns: true
files:
  project/.claude/agents/usual.md: |
    ---
    name: usual
    description: Use for usual work.
    tools: Read
    ---

    MARK-prompt
  project/.claude/agents/omits.md: |
    ---
    name: omits
    description: Use for omits work.
    tools: Read
    omitClaudeMd: true
    ---

    Do the work.
  project/.claude/agents/opens.md: |
    ---
    name: opens
    description: Use for opens work.
    tools: Read
    initialPrompt: MARK-initial
    ---

    Do the work.
  project/CLAUDE.md: |
    MARK-project
    @docs/rules.md
  project/docs/rules.md: MARK-import
  project/CLAUDE.local.md: MARK-local
  home/.claude/CLAUDE.md: MARK-personal
  project/.claude/rules/style.md: MARK-rule
  project/.claude/rules/scoped.md: |
    ---
    paths: ["src/**"]
    ---

    MARK-scoped-rule
  project/src/CLAUDE.md: MARK-subfolder
expect:
  flagged: []
  clean:
    - project/.claude/agents/usual.md
    - project/.claude/agents/omits.md
    - project/.claude/agents/opens.md
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    claude:
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium, marks: MARK-import MARK-local MARK-personal MARK-project MARK-rule }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium, marks: MARK-import MARK-local MARK-personal MARK-project MARK-rule }
    claude-code-guide:
      background: { tools: Bash Read WebFetch WebSearch, model: claude-haiku-5-5, effort: medium, marks: MARK-import MARK-local MARK-personal MARK-project MARK-rule }
    Explore:
      background: { tools: Bash EnterWorktree ExitWorktree Monitor Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Bash CronCreate CronDelete CronList EnterWorktree ExitWorktree ListAgents Monitor Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch, model: claude-opus-5-6, effort: medium }
    general-purpose:
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium, marks: MARK-import MARK-local MARK-personal MARK-project MARK-rule }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium, marks: MARK-import MARK-local MARK-personal MARK-project MARK-rule }
    omits:
      description: Use for omits work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    opens:
      description: Use for opens work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium, marks: MARK-import MARK-local MARK-personal MARK-project MARK-rule }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium, marks: MARK-import MARK-local MARK-personal MARK-project MARK-rule }
    Plan:
      background: { tools: Bash EnterWorktree ExitWorktree Monitor Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Bash CronCreate CronDelete CronList EnterWorktree ExitWorktree ListAgents Monitor Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch, model: claude-opus-5-6, effort: medium }
    statusline-setup:
      background: { tools: Edit Read, model: claude-sonnet-5-6, effort: medium, marks: MARK-import MARK-local MARK-personal MARK-project MARK-rule }
      foreground: { tools: Edit Read, model: claude-sonnet-5-6, effort: medium, marks: MARK-import MARK-local MARK-personal MARK-project MARK-rule }
    usual:
      description: Use for usual work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium, marks: MARK-import MARK-local MARK-personal MARK-project MARK-prompt MARK-rule }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium, marks: MARK-import MARK-local MARK-personal MARK-project MARK-prompt MARK-rule }
