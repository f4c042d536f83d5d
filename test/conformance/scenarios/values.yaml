about: A wrong optional value is ignored, and the agent loads.
files:
  project/.claude/agents/all-valid.md: |
    ---
    name: all-valid
    description: Use for all-valid work.
    tools: Read
    model: haiku
    color: cyan
    effort: low
    maxTurns: 5
    permissionMode: dontAsk
    background: true
    omitClaudeMd: true
    ---

    Do the work.
  project/.claude/agents/mode-default.md: |
    ---
    name: mode-default
    description: Use for mode-default work.
    tools: Read
    permissionMode: default
    ---

    Do the work.
  project/.claude/agents/mode-acceptedits.md: |
    ---
    name: mode-acceptedits
    description: Use for mode-acceptedits work.
    tools: Read
    permissionMode: acceptEdits
    ---

    Do the work.
  project/.claude/agents/mode-auto.md: |
    ---
    name: mode-auto
    description: Use for mode-auto work.
    tools: Read
    permissionMode: auto
    ---

    Do the work.
  project/.claude/agents/mode-plan.md: |
    ---
    name: mode-plan
    description: Use for mode-plan work.
    tools: Read
    permissionMode: plan
    ---

    Do the work.
  project/.claude/agents/mode-manual.md: |
    ---
    name: mode-manual
    description: Use for mode-manual work.
    tools: Read
    permissionMode: manual
    ---

    Do the work.
  project/.claude/agents/mode-bypass.md: |
    ---
    name: mode-bypass
    description: Use for mode-bypass work.
    tools: Read
    permissionMode: bypassPermissions
    ---

    Do the work.
  project/.claude/agents/mode-wrong.md: |
    ---
    name: mode-wrong
    description: Use for mode-wrong work.
    tools: Read
    permissionMode: readonly
    ---

    Do the work.
  project/.claude/agents/mode-case.md: |
    ---
    name: mode-case
    description: Use for mode-case work.
    tools: Read
    permissionMode: Plan
    ---

    Do the work.
  project/.claude/agents/color-hex.md: |
    ---
    name: color-hex
    description: Use for color-hex work.
    tools: Read
    color: "#ff0000"
    ---

    Do the work.
  project/.claude/agents/color-unknown.md: |
    ---
    name: color-unknown
    description: Use for color-unknown work.
    tools: Read
    color: magenta
    ---

    Do the work.
  project/.claude/agents/color-bare-hex.md: |
    ---
    name: color-bare-hex
    description: Use for color-bare-hex work.
    tools: Read
    color: #ff0000
    ---

    Do the work.
  project/.claude/agents/turns-zero.md: |
    ---
    name: turns-zero
    description: Use for turns-zero work.
    tools: Read
    maxTurns: 0
    ---

    Do the work.
  project/.claude/agents/turns-word.md: |
    ---
    name: turns-word
    description: Use for turns-word work.
    tools: Read
    maxTurns: many
    ---

    Do the work.
  project/.claude/agents/turns-string.md: |
    ---
    name: turns-string
    description: Use for turns-string work.
    tools: Read
    maxTurns: "5"
    ---

    Do the work.
  project/.claude/agents/effort-high.md: |
    ---
    name: effort-high
    description: Use for effort-high work.
    tools: Read
    effort: high
    ---

    Do the work.
  project/.claude/agents/effort-max.md: |
    ---
    name: effort-max
    description: Use for effort-max work.
    tools: Read
    effort: max
    ---

    Do the work.
  project/.claude/agents/effort-xhigh.md: |
    ---
    name: effort-xhigh
    description: Use for effort-xhigh work.
    tools: Read
    effort: xhigh
    ---

    Do the work.
  project/.claude/agents/effort-wrong.md: |
    ---
    name: effort-wrong
    description: Use for effort-wrong work.
    tools: Read
    effort: extreme
    ---

    Do the work.
  project/.claude/agents/background-yes.md: |
    ---
    name: background-yes
    description: Use for background-yes work.
    tools: Read, CronList
    background: yes
    ---

    Do the work.
  project/.claude/agents/background-word.md: |
    ---
    name: background-word
    description: Use for background-word work.
    tools: Read
    background: always
    ---

    Do the work.
  project/.claude/agents/background-string.md: |
    ---
    name: background-string
    description: Use for background-string work.
    tools: Read, CronList
    background: "true"
    ---

    Do the work.
  project/.claude/agents/isolation-wrong.md: |
    ---
    name: isolation-wrong
    description: Use for isolation-wrong work.
    tools: Read
    isolation: docker
    ---

    Do the work.
  project/.claude/agents/isolation.md: |
    ---
    name: isolation
    description: Use for isolation work.
    tools: Read
    isolation: worktree
    ---

    Do the work.
  project/.claude/agents/window.md: |
    ---
    name: window
    description: Use for window work.
    tools: Read
    autoCompactWindow: 150000
    ---

    Do the work.
  project/.claude/agents/window-suffix.md: |
    ---
    name: window-suffix
    description: Use for window-suffix work.
    tools: Read
    autoCompactWindow: 200k
    ---

    Do the work.
  project/.claude/agents/cache.md: |
    ---
    name: cache
    description: Use for cache work.
    tools: Read
    experimental:
      cacheTtl: 1h
    ---

    Do the work.
  project/.claude/agents/cache-at-top.md: |
    ---
    name: cache-at-top
    description: Use for cache-at-top work.
    tools: Read
    cacheTtl: 1h
    ---

    Do the work.
expect:
  flagged:
    - project/.claude/agents/mode-wrong.md
    - project/.claude/agents/mode-case.md
    - project/.claude/agents/color-hex.md
    - project/.claude/agents/color-unknown.md
    - project/.claude/agents/color-bare-hex.md
    - project/.claude/agents/turns-zero.md
    - project/.claude/agents/turns-word.md
    - project/.claude/agents/effort-wrong.md
    - project/.claude/agents/background-yes.md
    - project/.claude/agents/background-word.md
    - project/.claude/agents/isolation-wrong.md
    - project/.claude/agents/window-suffix.md
    - project/.claude/agents/cache-at-top.md
  clean:
    - project/.claude/agents/all-valid.md
    - project/.claude/agents/mode-default.md
    - project/.claude/agents/mode-acceptedits.md
    - project/.claude/agents/mode-auto.md
    - project/.claude/agents/mode-plan.md
    - project/.claude/agents/mode-manual.md
    - project/.claude/agents/effort-high.md
    - project/.claude/agents/effort-max.md
    - project/.claude/agents/effort-xhigh.md
    - project/.claude/agents/isolation.md
    - project/.claude/agents/window.md
    - project/.claude/agents/cache.md
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    all-valid:
      description: Use for all-valid work.
      background: { tools: Read, model: claude-haiku-5-5, effort: low }
      foreground: { tools: Read, model: claude-haiku-5-5, effort: low }
    background-string:
      description: Use for background-string work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    background-word:
      description: Use for background-word work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    background-yes:
      description: Use for background-yes work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: CronList Read, model: claude-opus-5-6, effort: medium }
    cache:
      description: Use for cache work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    cache-at-top:
      description: Use for cache-at-top work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    color-bare-hex:
      description: Use for color-bare-hex work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    color-hex:
      description: Use for color-hex work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    color-unknown:
      description: Use for color-unknown work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    effort-high:
      description: Use for effort-high work.
      background: { tools: Read, model: claude-opus-5-6, effort: high }
      foreground: { tools: Read, model: claude-opus-5-6, effort: high }
    effort-max:
      description: Use for effort-max work.
      background: { tools: Read, model: claude-opus-5-6, effort: max }
      foreground: { tools: Read, model: claude-opus-5-6, effort: max }
    effort-wrong:
      description: Use for effort-wrong work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    effort-xhigh:
      description: Use for effort-xhigh work.
      background: { tools: Read, model: claude-opus-5-6, effort: xhigh }
      foreground: { tools: Read, model: claude-opus-5-6, effort: xhigh }
    isolation:
      description: Use for isolation work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    isolation-wrong:
      description: Use for isolation-wrong work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    mode-acceptedits:
      description: Use for mode-acceptedits work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    mode-auto:
      description: Use for mode-auto work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    mode-bypass:
      description: Use for mode-bypass work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    mode-case:
      description: Use for mode-case work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    mode-default:
      description: Use for mode-default work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    mode-manual:
      description: Use for mode-manual work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    mode-plan:
      description: Use for mode-plan work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    mode-wrong:
      description: Use for mode-wrong work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    turns-string:
      description: Use for turns-string work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    turns-word:
      description: Use for turns-word work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    turns-zero:
      description: Use for turns-zero work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    window:
      description: Use for window work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    window-suffix:
      description: Use for window-suffix work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
