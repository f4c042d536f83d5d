about: Unknown, renamed and retired tools.
files:
  project/.claude/agents/typo.md: |
    ---
    name: typo
    description: Use for typo work.
    tools: Read, Grpe
    ---

    Do the work.
  project/.claude/agents/lowercase.md: |
    ---
    name: lowercase
    description: Use for lowercase work.
    tools: read, grep
    ---

    Do the work.
  project/.claude/agents/one-lowercase.md: |
    ---
    name: one-lowercase
    description: Use for one-lowercase work.
    tools: Read, bash
    ---

    Do the work.
  project/.claude/agents/programs.md: |
    ---
    name: programs
    description: Use for programs work.
    tools: git, docker, npm
    ---

    Do the work.
  project/.claude/agents/word-all.md: |
    ---
    name: word-all
    description: Use for word-all work.
    tools: all
    ---

    Do the work.
  project/.claude/agents/words-all-tools.md: |
    ---
    name: words-all-tools
    description: Use for words-all-tools work.
    tools: All tools
    ---

    Do the work.
  project/.claude/agents/word-inherit.md: |
    ---
    name: word-inherit
    description: Use for word-inherit work.
    tools: inherit
    ---

    Do the work.
  project/.claude/agents/copilot.md: |
    ---
    name: copilot
    description: Use for copilot work.
    tools: ['codebase', 'search', 'edit/editFiles']
    ---

    Do the work.
  project/.claude/agents/task.md: |
    ---
    name: task
    description: Use for task work.
    tools: Read, Task
    ---

    Do the work.
  project/.claude/agents/kill-shell.md: |
    ---
    name: kill-shell
    description: Use for kill-shell work.
    tools: Read, KillShell, BashOutput
    ---

    Do the work.
  project/.claude/agents/multi-edit.md: |
    ---
    name: multi-edit
    description: Use for multi-edit work.
    tools: Read, MultiEdit
    ---

    Do the work.
  project/.claude/agents/ls.md: |
    ---
    name: ls
    description: Use for ls work.
    tools: Read, Glob, LS, NotebookRead
    ---

    Do the work.
  project/.claude/agents/todo.md: |
    ---
    name: todo
    description: Use for todo work.
    tools: Read, TodoWrite
    ---

    Do the work.
  project/.claude/agents/task-list.md: |
    ---
    name: task-list
    description: Use for task-list work.
    tools: Read, TaskCreate, TaskGet, TaskList, TaskUpdate
    ---

    Do the work.
  project/.claude/agents/platform.md: |
    ---
    name: platform
    description: Use for platform work.
    tools: Read, PowerShell, LSP
    ---

    Do the work.
  project/.claude/agents/glob-name.md: |
    ---
    name: glob-name
    description: Use for glob-name work.
    tools: Read, Web*
    ---

    Do the work.
expect:
  flagged:
    - project/.claude/agents/typo.md
    - project/.claude/agents/lowercase.md
    - project/.claude/agents/one-lowercase.md
    - project/.claude/agents/programs.md
    - project/.claude/agents/word-all.md
    - project/.claude/agents/words-all-tools.md
    - project/.claude/agents/word-inherit.md
    - project/.claude/agents/copilot.md
    - project/.claude/agents/multi-edit.md
    - project/.claude/agents/glob-name.md
  clean: []
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    copilot:
      description: Use for copilot work.
      background: refused
      foreground: refused
    glob-name:
      description: Use for glob-name work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    kill-shell:
      description: Use for kill-shell work.
      background: { tools: Read TaskStop, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read TaskStop, model: claude-opus-5-6, effort: medium }
    lowercase:
      description: Use for lowercase work.
      background: refused
      foreground: refused
    ls:
      description: Use for ls work.
      background: { tools: Glob Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Glob Read, model: claude-opus-5-6, effort: medium }
    multi-edit:
      description: Use for multi-edit work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    one-lowercase:
      description: Use for one-lowercase work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    platform:
      description: Use for platform work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    programs:
      description: Use for programs work.
      background: refused
      foreground: refused
    task:
      description: Use for task work.
      background: { tools: Agent Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent Read, model: claude-opus-5-6, effort: medium }
    task-list:
      description: Use for task-list work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    todo:
      description: Use for todo work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    typo:
      description: Use for typo work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    word-all:
      description: Use for word-all work.
      background: refused
      foreground: refused
    word-inherit:
      description: Use for word-inherit work.
      background: refused
      foreground: refused
    words-all-tools:
      description: Use for words-all-tools work.
      background: refused
      foreground: refused
