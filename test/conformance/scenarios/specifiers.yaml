about: A specifier in `tools` grants the whole tool. The probe runs `echo hi`.
call:
  name: Bash
  input:
    command: echo hi
    description: probe
files:
  project/.claude/agents/git-only.md: |
    ---
    name: git-only
    description: Use for git-only work.
    tools: Bash(git log:*)
    ---

    Do the work.
  project/.claude/agents/spaces-inside.md: |
    ---
    name: spaces-inside
    description: Use for spaces-inside work.
    tools: Read, Bash(git diff *), Bash(git log, git show)
    ---

    Do the work.
  project/.claude/agents/paths.md: |
    ---
    name: paths
    description: Use for paths work.
    tools: Bash, Edit(src/**), WebFetch(domain:example.com)
    ---

    Do the work.
  project/.claude/agents/unclosed.md: |
    ---
    name: unclosed
    description: Use for unclosed work.
    tools: Bash(git log, Read
    ---

    Do the work.
expect:
  flagged:
    - project/.claude/agents/git-only.md
    - project/.claude/agents/spaces-inside.md
    - project/.claude/agents/paths.md
    - project/.claude/agents/unclosed.md
  clean: []
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    git-only:
      description: Use for git-only work.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: ran }
    paths:
      description: Use for paths work.
      background: { tools: Bash Edit WebFetch, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Bash Edit WebFetch, model: claude-opus-5-6, effort: medium, call: ran }
    spaces-inside:
      description: Use for spaces-inside work.
      background: { tools: Bash Read, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Bash Read, model: claude-opus-5-6, effort: medium, call: ran }
    unclosed:
      description: Use for unclosed work.
      background: refused
      foreground: refused
