about: Folders and ignore files that might hide an agent.
modes: []
files:
  project/.claude/agents/.git/in-git.md: |
    ---
    name: .git/in-git
    description: Use for .git/in-git work.
    ---

    Do the work.
  project/.claude/agents/.svn/in-svn.md: |
    ---
    name: .svn/in-svn
    description: Use for .svn/in-svn work.
    ---

    Do the work.
  project/.claude/agents/dist/in-dist.md: |
    ---
    name: dist/in-dist
    description: Use for dist/in-dist work.
    ---

    Do the work.
  project/.claude/agents/folder.md/in-folder.md: |
    ---
    name: folder.md/in-folder
    description: Use for folder.md/in-folder work.
    ---

    Do the work.
  project/.claude/agents/by-ignore.md: |
    ---
    name: by-ignore
    description: Use for by-ignore work.
    ---

    Do the work.
  project/.claude/agents/by-rgignore.md: |
    ---
    name: by-rgignore
    description: Use for by-rgignore work.
    ---

    Do the work.
  project/.claude/agents/.dot.md: |
    ---
    name: .dot
    description: Use for .dot work.
    ---

    Do the work.
  project/.claude/agents/_under.md: |
    ---
    name: _under
    description: Use for _under work.
    ---

    Do the work.
  project/.claude/agents/worktrees/in-worktrees.md: |
    ---
    name: worktrees/in-worktrees
    description: Use for worktrees/in-worktrees work.
    ---

    Do the work.
  project/.claude/agents/a/node_modules/deep.md: |
    ---
    name: a/node_modules/deep
    description: Use for a/node_modules/deep work.
    ---

    Do the work.
  project/.claude/agents/.md: |
    ---
    name: bare
    description: Use for bare work.
    ---

    Do the work.
  project/.claude/agents/.ignore: |
    by-ignore.md
  project/.rgignore: |
    by-rgignore.md
  home/.claude/agents:
    symlink: $ROOT/dotfiles
  dotfiles/linked.md: |
    ---
    name: linked
    description: Use for linked work.
    ---

    Do the work.
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    _under:
      description: Use for _under work.
    .dot:
      description: Use for .dot work.
    .git/in-git:
      description: Use for .git/in-git work.
    .svn/in-svn:
      description: Use for .svn/in-svn work.
    bare:
      description: Use for bare work.
    by-ignore:
      description: Use for by-ignore work.
    by-rgignore:
      description: Use for by-rgignore work.
    dist/in-dist:
      description: Use for dist/in-dist work.
    folder.md/in-folder:
      description: Use for folder.md/in-folder work.
    linked:
      description: Use for linked work.
    worktrees/in-worktrees:
      description: Use for worktrees/in-worktrees work.
