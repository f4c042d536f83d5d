about: Where frontmatter starts and ends.
files:
  project/.claude/agents/bom.md: "﻿---\nname: bom\ndescription: Use for bom work.\ntools: Read\n---\n\nDo the work.\n"
  project/.claude/agents/crlf.md: "---\r\nname: crlf\r\ndescription: Use for crlf work.\r\ntools: Read\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/cr-only.md: "---\rname: cr-only\rdescription: Use for cr-only work.\rtools: Read\r---\r\rDo the work.\r"
  project/.claude/agents/utf16.md:
    base64: //4tAC0ALQAKAG4AYQBtAGUAOgAgAHUAdABmADEANgAKAGQAZQBzAGMAcgBpAHAAdABpAG8AbgA6ACAAVQBzAGUAIABmAG8AcgAgAHUAdABmADEANgAgAHcAbwByAGsALgAKAHQAbwBvAGwAcwA6ACAAUgBlAGEAZAAKAC0ALQAtAAoACgBEAG8AIAB0AGgAZQAgAHcAbwByAGsALgAKAA==
  project/.claude/agents/blank-first.md: |
    
    ---
    name: blank-first
    description: Use for blank-first work.
    tools: Read
    ---

    Do the work.
  project/.claude/agents/title-first.md: |
    # Reviewer

    ---
    name: title-first
    description: Use for title-first work.
    tools: Read
    ---

    Do the work.
  project/.claude/agents/comment-first.md: |
    <!-- generated -->
    ---
    name: comment-first
    description: Use for comment-first work.
    tools: Read
    ---

    Do the work.
  project/.claude/agents/in-code-fence.md: |
    ```markdown
    ---
    name: in-code-fence
    description: Use for in-code-fence work.
    tools: Read
    ---

    Do the work.
    ```
  project/.claude/agents/unclosed.md: |
    ---
    name: unclosed
    description: Never closed.

    Do the work.
  project/.claude/agents/dots-close.md: |
    ---
    name: dots-close
    description: Closed with dots.
    ...

    Do the work.
  project/.claude/agents/indented-open.md: |2
     ---
    name: indented-open
    description: Use for indented-open work.
    tools: Read
    ---

    Do the work.
  project/.claude/agents/spaces-after.md: |
    ---  
    name: spaces-after
    description: Spaces after the fences.
    tools: Read
    --- 

    Do the work.
  project/.claude/agents/long-close.md: |
    ---
    name: long-close
    description: Five dashes close it.
    tools: Read
    -----

    Do the work.
  project/.claude/agents/empty-body.md: |
    ---
    name: empty-body
    description: Has no prompt.
    tools: Read
    ---
  project/.claude/agents/rule-in-body.md: |
    ---
    name: rule-in-body
    description: Use for rule-in-body work.
    tools: Read
    ---

    First part.

    ---

    tools: Bash

    ---

    MARK-last-part
  project/.claude/agents/README.md: |
    # Our agents

    Notes for the team.
  project/.claude/agents/empty.md: ""
expect:
  flagged:
    - project/.claude/agents/cr-only.md
    - project/.claude/agents/utf16.md
    - project/.claude/agents/blank-first.md
    - project/.claude/agents/title-first.md
    - project/.claude/agents/comment-first.md
    - project/.claude/agents/in-code-fence.md
    - project/.claude/agents/unclosed.md
    - project/.claude/agents/dots-close.md
    - project/.claude/agents/indented-open.md
  clean:
    - project/.claude/agents/bom.md
    - project/.claude/agents/crlf.md
    - project/.claude/agents/spaces-after.md
    - project/.claude/agents/rule-in-body.md
    - project/.claude/agents/README.md
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    bom:
      description: Use for bom work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    crlf:
      description: Use for crlf work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    empty-body:
      description: Has no prompt.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    long-close:
      description: Five dashes close it.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    rule-in-body:
      description: Use for rule-in-body work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium, marks: MARK-last-part }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium, marks: MARK-last-part }
    spaces-after:
      description: Spaces after the fences.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
