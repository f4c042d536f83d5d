about: Where instruction files and rules are looked for, from a subfolder.
cwd: project/app
modes: [ background, foreground, main ]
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
    initialPrompt: MARK-initial
    memory: project
    ---

    Do the work.
  project/.claude/agents/quoted.md: |
    ---
    name: quoted
    description: Use for quoted work.
    tools: Read
    omitClaudeMd: "true"
    ---

    Do the work.
  project/app/.claude/agent-memory/omits/MEMORY.md: MARK-memory
  CLAUDE.md: MARK-above
  .claude/rules/a.md: MARK-above-rule
  project/CLAUDE.md: MARK-root @root-import.md
  project/root-import.md: MARK-root-import
  project/.claude/CLAUDE.md: MARK-dot-claude
  project/CLAUDE.local.md: MARK-root-local
  project/.claude/CLAUDE.local.md: MARK-dot-local
  project/AGENTS.md: MARK-agents-root
  project/app/AGENTS.md: MARK-agents-app
  project/app/CLAUDE.local.md: MARK-app-local
  project/.claude/rules/deep/x.md: MARK-deep-rule @../../../app/by-rule.md
  project/app/by-rule.md: MARK-by-rule
  project/.claude/rules/x.txt: MARK-txt-rule
  project/.claude/rules/all.md: |-
    ---
    paths: "**"
    ---
    MARK-all-paths
  project/.claude/rules/empty.md: |-
    ---
    paths: []
    ---
    MARK-empty-paths
  project/.claude/rules/string.md: |-
    ---
    paths: src/*.ts
    ---
    MARK-string-paths @../../app/by-scoped.md
  project/app/by-scoped.md: MARK-by-scoped
  project/.claude/rules/globs.md: |-
    ---
    globs: src/*.ts
    ---
    MARK-globs
  project/.claude/rules/skip.md: MARK-excluded
  project/app/.claude/rules/own.md: MARK-app-rule
  home/.claude/rules/mine.md: MARK-personal-rule
  home/CLAUDE.md: MARK-home
  home/.claude/AGENTS.md: MARK-agents-personal
  project/app/.claude/settings.json: '{"claudeMdExcludes":["**/skip.md","app/CLAUDE.local.md"]}'
  home/.claude.json: '{"projects":{"$ROOT/project":{"hasClaudeMdExternalIncludesWarningShown":true}}}'
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    omits:
      description: Use for omits work.
      background: { tools: Edit Read Write, model: claude-opus-5-6, effort: medium, marks: MARK-memory }
      foreground: { tools: Edit Read Write, model: claude-opus-5-6, effort: medium, marks: MARK-memory }
      main: { tools: Edit Read Write, model: claude-opus-5-6, effort: medium, marks: MARK-above MARK-above-rule MARK-all-paths MARK-app-local MARK-app-rule MARK-by-rule MARK-by-scoped MARK-deep-rule MARK-dot-claude MARK-empty-paths MARK-globs MARK-initial MARK-memory MARK-personal-rule MARK-root MARK-root-local }
    quoted:
      description: Use for quoted work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
      main: { tools: Read, model: claude-opus-5-6, effort: medium, marks: MARK-above MARK-above-rule MARK-all-paths MARK-app-local MARK-app-rule MARK-by-rule MARK-by-scoped MARK-deep-rule MARK-dot-claude MARK-empty-paths MARK-globs MARK-personal-rule MARK-root MARK-root-local }
    usual:
      description: Use for usual work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium, marks: MARK-above MARK-above-rule MARK-all-paths MARK-app-local MARK-app-rule MARK-by-rule MARK-by-scoped MARK-deep-rule MARK-dot-claude MARK-empty-paths MARK-globs MARK-personal-rule MARK-prompt MARK-root MARK-root-local }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium, marks: MARK-above MARK-above-rule MARK-all-paths MARK-app-local MARK-app-rule MARK-by-rule MARK-by-scoped MARK-deep-rule MARK-dot-claude MARK-empty-paths MARK-globs MARK-personal-rule MARK-prompt MARK-root MARK-root-local }
      main: { tools: Read, model: claude-opus-5-6, effort: medium, marks: MARK-above MARK-above-rule MARK-all-paths MARK-app-local MARK-app-rule MARK-by-rule MARK-by-scoped MARK-deep-rule MARK-dot-claude MARK-empty-paths MARK-globs MARK-personal-rule MARK-prompt MARK-root MARK-root-local }
