about: Old names, stars, empty values and companions in tool lists.
files:
  project/.claude/agents/inherits.md: |
    ---
    name: inherits
    description: Use for inherits work.
    ---

    Do the work.
  project/.claude/agents/old-names.md: |
    ---
    name: old-names
    description: Use for old-names work.
    tools: Read, KillBash, ListPeers, ListMcpResources, ReadMcpResource, BashOutput, AgentOutputTool, RunWorkflow, Brief
    ---

    Do the work.
  project/.claude/agents/old-names-off.md: |
    ---
    name: old-names-off
    description: Use for old-names-off work.
    disallowedTools: KillShell, ListPeers, Task(x)
    ---

    Do the work.
  project/.claude/agents/old-specifier.md: |
    ---
    name: old-specifier
    description: Use for old-specifier work.
    tools: KillShell(x), Task(a)
    ---

    Do the work.
  project/.claude/agents/old-against-new.md: |
    ---
    name: old-against-new
    description: Use for old-against-new work.
    tools: Task, Read, TaskStop
    disallowedTools: Agent, KillBash
    ---

    Do the work.
  project/.claude/agents/star-grep.md: |
    ---
    name: star-grep
    description: Use for star-grep work.
    tools: "*, Grep"
    ---

    Do the work.
  project/.claude/agents/star-grep-no-bash.md: |
    ---
    name: star-grep-no-bash
    description: Use for star-grep-no-bash work.
    tools: "*, Grep"
    disallowedTools: Bash
    ---

    Do the work.
  project/.claude/agents/star-specifier.md: |
    ---
    name: star-specifier
    description: Use for star-specifier work.
    tools: "*(x)"
    ---

    Do the work.
  project/.claude/agents/star-memory.md: |
    ---
    name: star-memory
    description: Use for star-memory work.
    tools: "*"
    memory: project
    ---

    Do the work.
  project/.claude/agents/star-off.md: |
    ---
    name: star-off
    description: Use for star-off work.
    tools: Read, Bash
    disallowedTools: Bash, *
    ---

    Do the work.
  project/.claude/agents/null-memory.md: |
    ---
    name: null-memory
    description: Use for null-memory work.
    tools:
    memory: project
    ---

    Do the work.
  project/.claude/agents/tilde-memory.md: |
    ---
    name: tilde-memory
    description: Use for tilde-memory work.
    tools: ~
    memory: project
    ---

    Do the work.
  project/.claude/agents/empty-memory.md: |
    ---
    name: empty-memory
    description: Use for empty-memory work.
    tools: ""
    memory: project
    ---

    Do the work.
  project/.claude/agents/number-memory.md: |
    ---
    name: number-memory
    description: Use for number-memory work.
    tools: 5
    memory: project
    ---

    Do the work.
  project/.claude/agents/null-off.md: |
    ---
    name: null-off
    description: Use for null-off work.
    disallowedTools:
    ---

    Do the work.
  project/.claude/agents/memory-all-off.md: |
    ---
    name: memory-all-off
    description: Use for memory-all-off work.
    tools: []
    memory: project
    disallowedTools: Read, Edit, Write
    ---

    Do the work.
  project/.claude/agents/memory-typo-off.md: |
    ---
    name: memory-typo-off
    description: Use for memory-typo-off work.
    tools: Nope
    memory: project
    disallowedTools: Read, Edit, Write
    ---

    Do the work.
  project/.claude/agents/memory-specifier.md: |
    ---
    name: memory-specifier
    description: Use for memory-specifier work.
    tools: Write(docs/**)
    memory: user
    ---

    Do the work.
  project/.claude/agents/grep-alone.md: |
    ---
    name: grep-alone
    description: Use for grep-alone work.
    tools: Grep
    ---

    Do the work.
  project/.claude/agents/glob-alone.md: |
    ---
    name: glob-alone
    description: Use for glob-alone work.
    tools: Glob
    ---

    Do the work.
  project/.claude/agents/grep-bash-specifier.md: |
    ---
    name: grep-bash-specifier
    description: Use for grep-bash-specifier work.
    tools: Grep, Bash(ls)
    ---

    Do the work.
  project/.claude/agents/grep-bash-off.md: |
    ---
    name: grep-bash-off
    description: Use for grep-bash-off work.
    tools: Grep, Glob, Bash
    disallowedTools: Bash(rm *)
    ---

    Do the work.
  project/.claude/agents/grep-off.md: |
    ---
    name: grep-off
    description: Use for grep-off work.
    tools: Grep
    disallowedTools: Grep
    ---

    Do the work.
  project/.claude/agents/grep-specifier.md: |
    ---
    name: grep-specifier
    description: Use for grep-specifier work.
    tools: Grep(src/**)
    ---

    Do the work.
  project/.claude/agents/grep-monitor.md: |
    ---
    name: grep-monitor
    description: Use for grep-monitor work.
    tools: Grep, Monitor
    ---

    Do the work.
  project/.claude/agents/grep-powershell.md: |
    ---
    name: grep-powershell
    description: Use for grep-powershell work.
    tools: Grep, PowerShell
    ---

    Do the work.
  project/.claude/agents/monitor-alone.md: |
    ---
    name: monitor-alone
    description: Use for monitor-alone work.
    tools: Monitor
    ---

    Do the work.
  project/.claude/agents/monitor-bash-off.md: |
    ---
    name: monitor-bash-off
    description: Use for monitor-bash-off work.
    tools: Monitor
    disallowedTools: Bash
    ---

    Do the work.
  project/.claude/agents/monitor-read-bash-off.md: |
    ---
    name: monitor-read-bash-off
    description: Use for monitor-read-bash-off work.
    tools: Monitor, Read
    disallowedTools: Bash(rm *)
    ---

    Do the work.
  project/.claude/agents/edit-off.md: |
    ---
    name: edit-off
    description: Use for edit-off work.
    disallowedTools: Edit
    ---

    Do the work.
  project/.claude/agents/read-off.md: |
    ---
    name: read-off
    description: Use for read-off work.
    disallowedTools: Read, Agent, Skill
    ---

    Do the work.
  project/.claude/agents/plan-exit.md: |
    ---
    name: plan-exit
    description: Use for plan-exit work.
    tools: ExitPlanMode
    permissionMode: plan
    ---

    Do the work.
  project/.claude/agents/plan-enter.md: |
    ---
    name: plan-enter
    description: Use for plan-enter work.
    tools: Read, EnterPlanMode, AskUserQuestion
    permissionMode: plan
    ---

    Do the work.
  project/.claude/agents/plan-exit-off.md: |
    ---
    name: plan-exit-off
    description: Use for plan-exit-off work.
    permissionMode: plan
    disallowedTools: ExitPlanMode
    ---

    Do the work.
  project/.claude/agents/isolated.md: |
    ---
    name: isolated
    description: Use for isolated work.
    isolation: worktree
    ---

    Do the work.
  project/.claude/agents/isolated-lists.md: |
    ---
    name: isolated-lists
    description: Use for isolated-lists work.
    isolation: worktree
    tools: EnterWorktree, ExitWorktree
    ---

    Do the work.
  project/.claude/agents/isolated-exit.md: |
    ---
    name: isolated-exit
    description: Use for isolated-exit work.
    isolation: worktree
    tools: ExitWorktree
    ---

    Do the work.
  project/.claude/agents/remote.md: |
    ---
    name: remote
    description: Use for remote work.
    isolation: remote
    ---

    Do the work.
  project/.claude/agents/background-cron.md: |
    ---
    name: background-cron
    description: Use for background-cron work.
    background: true
    tools: CronList
    ---

    Do the work.
  project/.claude/agents/background-capital.md: |
    ---
    name: background-capital
    description: Use for background-capital work.
    background: True
    ---

    Do the work.
  project/.claude/agents/background-quoted-capital.md: |
    ---
    name: background-quoted-capital
    description: Use for background-quoted-capital work.
    background: "True"
    ---

    Do the work.
  project/.claude/agents/background-one.md: |
    ---
    name: background-one
    description: Use for background-one work.
    background: 1
    ---

    Do the work.
  project/.claude/agents/only-search.md: |
    ---
    name: only-search
    description: Use for only-search work.
    tools: ToolSearch
    ---

    Do the work.
  project/.claude/agents/only-lsp.md: |
    ---
    name: only-lsp
    description: Use for only-lsp work.
    tools: LSP
    ---

    Do the work.
  project/.claude/agents/only-handback.md: |
    ---
    name: only-handback
    description: Use for only-handback work.
    tools: SubagentHandback
    ---

    Do the work.
  project/.claude/agents/typo-off.md: |
    ---
    name: typo-off
    description: Use for typo-off work.
    tools: Nope
    disallowedTools: Nope
    ---

    Do the work.
  project/.claude/agents/filtered-off.md: |
    ---
    name: filtered-off
    description: Use for filtered-off work.
    tools: AskUserQuestion
    disallowedTools: AskUserQuestion
    ---

    Do the work.
  project/.claude/agents/one-off-one-typo.md: |
    ---
    name: one-off-one-typo
    description: Use for one-off-one-typo work.
    tools: Read, Nope
    disallowedTools: Read
    ---

    Do the work.
  project/.claude/agents/agent-list-only.md: |
    ---
    name: agent-list-only
    description: Use for agent-list-only work.
    tools: Agent(a, b)
    ---

    Do the work.
  project/.claude/agents/agent-empty.md: |
    ---
    name: agent-empty
    description: Use for agent-empty work.
    tools: Agent()
    ---

    Do the work.
  project/.claude/agents/empty-parens.md: |
    ---
    name: empty-parens
    description: Use for empty-parens work.
    tools: Read(), Bash(*)
    ---

    Do the work.
  project/.claude/agents/space-parens.md: |
    ---
    name: space-parens
    description: Use for space-parens work.
    tools: Bash (git log)
    ---

    Do the work.
  project/.claude/agents/nested-parens.md: |
    ---
    name: nested-parens
    description: Use for nested-parens work.
    tools: Bash(echo (a) b), Read
    ---

    Do the work.
  project/.claude/agents/after-parens.md: |
    ---
    name: after-parens
    description: Use for after-parens work.
    tools: Bash(a)x, Read
    ---

    Do the work.
  project/.claude/agents/stray-close.md: |
    ---
    name: stray-close
    description: Use for stray-close work.
    tools: Bash), Read
    ---

    Do the work.
  project/.claude/agents/tabbed.md: |
    ---
    name: tabbed
    description: Use for tabbed work.
    tools: "Read\tBash, Edit"
    ---

    Do the work.
  project/.claude/agents/nested-list.md: |
    ---
    name: nested-list
    description: Use for nested-list work.
    tools: [[Read], Bash]
    ---

    Do the work.
  project/.claude/agents/only-numbers.md: |
    ---
    name: only-numbers
    description: Use for only-numbers work.
    tools: [1, 2]
    ---

    Do the work.
  project/.claude/agents/only-commas.md: |
    ---
    name: only-commas
    description: Use for only-commas work.
    tools: ", ,"
    ---

    Do the work.
  project/.claude/agents/off-unclosed.md: |
    ---
    name: off-unclosed
    description: Use for off-unclosed work.
    disallowedTools: Bash(git, Edit
    ---

    Do the work.
  project/.claude/agents/off-empty-parens.md: |
    ---
    name: off-empty-parens
    description: Use for off-empty-parens work.
    disallowedTools: Bash(), Edit(*)
    ---

    Do the work.
  project/.claude/agents/block-text.md: |
    ---
    name: block-text
    description: Use for block-text work.
    tools: |
      Read, Bash
    ---

    Do the work.
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    after-parens:
      description: Use for after-parens work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    agent-empty:
      description: Use for agent-empty work.
      background: { tools: Agent, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent, model: claude-opus-5-6, effort: medium }
    agent-list-only:
      description: Use for agent-list-only work.
      background: { tools: Agent, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent, model: claude-opus-5-6, effort: medium }
    background-capital:
      description: Use for background-capital work.
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
    background-cron:
      description: Use for background-cron work.
      background: refused
      foreground: refused
    background-one:
      description: Use for background-one work.
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
    background-quoted-capital:
      description: Use for background-quoted-capital work.
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
    block-text:
      description: Use for block-text work.
      background: { tools: Bash Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Bash Read, model: claude-opus-5-6, effort: medium }
    edit-off:
      description: Use for edit-off work.
      background: { tools: Agent Bash EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
    empty-memory:
      description: Use for empty-memory work.
      background: { tools: Edit Read Write, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Edit Read Write, model: claude-opus-5-6, effort: medium }
    empty-parens:
      description: Use for empty-parens work.
      background: { tools: Bash Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Bash Read, model: claude-opus-5-6, effort: medium }
    filtered-off:
      description: Use for filtered-off work.
      background: { tools: "", model: claude-opus-5-6, effort: medium }
      foreground: { tools: "", model: claude-opus-5-6, effort: medium }
    glob-alone:
      description: Use for glob-alone work.
      background: { tools: Glob, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Glob, model: claude-opus-5-6, effort: medium }
    grep-alone:
      description: Use for grep-alone work.
      background: { tools: Grep, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Grep, model: claude-opus-5-6, effort: medium }
    grep-bash-off:
      description: Use for grep-bash-off work.
      background: { tools: Glob Grep, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Glob Grep, model: claude-opus-5-6, effort: medium }
    grep-bash-specifier:
      description: Use for grep-bash-specifier work.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium }
    grep-monitor:
      description: Use for grep-monitor work.
      background: { tools: Grep Monitor, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Grep Monitor, model: claude-opus-5-6, effort: medium }
    grep-off:
      description: Use for grep-off work.
      background: { tools: "", model: claude-opus-5-6, effort: medium }
      foreground: { tools: "", model: claude-opus-5-6, effort: medium }
    grep-powershell:
      description: Use for grep-powershell work.
      background: { tools: Grep, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Grep, model: claude-opus-5-6, effort: medium }
    grep-specifier:
      description: Use for grep-specifier work.
      background: { tools: Grep, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Grep, model: claude-opus-5-6, effort: medium }
    inherits:
      description: Use for inherits work.
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
    isolated:
      description: Use for isolated work.
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
    isolated-exit:
      description: Use for isolated-exit work.
      background: { tools: ExitWorktree, model: claude-opus-5-6, effort: medium }
      foreground: { tools: ExitWorktree, model: claude-opus-5-6, effort: medium }
    isolated-lists:
      description: Use for isolated-lists work.
      background: { tools: EnterWorktree ExitWorktree, model: claude-opus-5-6, effort: medium }
      foreground: { tools: EnterWorktree ExitWorktree, model: claude-opus-5-6, effort: medium }
    memory-all-off:
      description: Use for memory-all-off work.
      background: { tools: "", model: claude-opus-5-6, effort: medium }
      foreground: { tools: "", model: claude-opus-5-6, effort: medium }
    memory-specifier:
      description: Use for memory-specifier work.
      background: { tools: Edit Read Write, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Edit Read Write, model: claude-opus-5-6, effort: medium }
    memory-typo-off:
      description: Use for memory-typo-off work.
      background: refused
      foreground: refused
    monitor-alone:
      description: Use for monitor-alone work.
      background: { tools: Monitor, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Monitor, model: claude-opus-5-6, effort: medium }
    monitor-bash-off:
      description: Use for monitor-bash-off work.
      background: { tools: "", model: claude-opus-5-6, effort: medium }
      foreground: { tools: "", model: claude-opus-5-6, effort: medium }
    monitor-read-bash-off:
      description: Use for monitor-read-bash-off work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    nested-list:
      description: Use for nested-list work.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium }
    nested-parens:
      description: Use for nested-parens work.
      background: { tools: Bash Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Bash Read, model: claude-opus-5-6, effort: medium }
    null-memory:
      description: Use for null-memory work.
      background: { tools: Edit Read Write, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Edit Read Write, model: claude-opus-5-6, effort: medium }
    null-off:
      description: Use for null-off work.
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
    number-memory:
      description: Use for number-memory work.
      background: { tools: Edit Read Write, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Edit Read Write, model: claude-opus-5-6, effort: medium }
    off-empty-parens:
      description: Use for off-empty-parens work.
      background: { tools: Agent EnterWorktree ExitWorktree NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent CronCreate CronDelete CronList EnterWorktree ExitWorktree ListAgents NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
    off-unclosed:
      description: Use for off-unclosed work.
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
    old-against-new:
      description: Use for old-against-new work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    old-names:
      description: Use for old-names work.
      background: { tools: Read TaskStop, model: claude-opus-5-6, effort: medium }
      foreground: { tools: ListAgents Read TaskStop, model: claude-opus-5-6, effort: medium }
    old-names-off:
      description: Use for old-names-off work.
      background: { tools: Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read ReportFindings SendMessage Skill ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
    old-specifier:
      description: Use for old-specifier work.
      background: { tools: Agent TaskStop, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent TaskStop, model: claude-opus-5-6, effort: medium }
    one-off-one-typo:
      description: Use for one-off-one-typo work.
      background: refused
      foreground: refused
    only-commas:
      description: Use for only-commas work.
      background: { tools: "", model: claude-opus-5-6, effort: medium }
      foreground: { tools: "", model: claude-opus-5-6, effort: medium }
    only-handback:
      description: Use for only-handback work.
      background: refused
      foreground: refused
    only-lsp:
      description: Use for only-lsp work.
      background: refused
      foreground: refused
    only-numbers:
      description: Use for only-numbers work.
      background: { tools: "", model: claude-opus-5-6, effort: medium }
      foreground: { tools: "", model: claude-opus-5-6, effort: medium }
    only-search:
      description: Use for only-search work.
      background: { tools: "", model: claude-opus-5-6, effort: medium }
      foreground: { tools: "", model: claude-opus-5-6, effort: medium }
    plan-enter:
      description: Use for plan-enter work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    plan-exit:
      description: Use for plan-exit work.
      background: { tools: ExitPlanMode, model: claude-opus-5-6, effort: medium }
      foreground: { tools: ExitPlanMode, model: claude-opus-5-6, effort: medium }
    plan-exit-off:
      description: Use for plan-exit-off work.
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
    read-off:
      description: Use for read-off work.
      background: { tools: Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit SendMessage TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit ReportFindings SendMessage TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
    remote:
      description: Use for remote work.
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
    space-parens:
      description: Use for space-parens work.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium }
    star-grep:
      description: Use for star-grep work.
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
    star-grep-no-bash:
      description: Use for star-grep-no-bash work.
      background: { tools: Agent Edit EnterWorktree ExitWorktree NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
    star-memory:
      description: Use for star-memory work.
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium }
    star-off:
      description: Use for star-off work.
      background: { tools: Bash Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Bash Read, model: claude-opus-5-6, effort: medium }
    star-specifier:
      description: Use for star-specifier work.
      background: refused
      foreground: refused
    stray-close:
      description: Use for stray-close work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    tabbed:
      description: Use for tabbed work.
      background: { tools: Edit, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Edit, model: claude-opus-5-6, effort: medium }
    tilde-memory:
      description: Use for tilde-memory work.
      background: { tools: Edit Read Write, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Edit Read Write, model: claude-opus-5-6, effort: medium }
    typo-off:
      description: Use for typo-off work.
      background: { tools: "", model: claude-opus-5-6, effort: medium }
      foreground: { tools: "", model: claude-opus-5-6, effort: medium }
