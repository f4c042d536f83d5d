about: Rare YAML, and the edges of the repair.
modes: [ background ]
files:
  project/.claude/agents/backslash.md: |
    ---
    name: backslash
    description: Use when: C:\new\table and "x"
    tools: Read
    ---

    Do the work.
  project/.claude/agents/single-then-text.md: |
    ---
    name: single-then-text
    description: 'a' b: c
    tools: Read
    ---

    Do the work.
  project/.claude/agents/both-quotes.md: |
    ---
    name: both-quotes
    description: "a": "b"
    tools: Read
    ---

    Do the work.
  project/.claude/agents/quoted-comment.md: |
    ---
    name: quoted-comment
    description: "quoted" # note
    color: a: b
    tools: Read
    ---

    Do the work.
  project/.claude/agents/single-comment.md: |
    ---
    name: single-comment
    description: 'quoted' # note
    color: a: b
    tools: Read
    ---

    Do the work.
  project/.claude/agents/trailing-space.md: |
    ---
    name: trailing-space
    description: Use when: asked   
    tools: Read
    ---

    Do the work.
  project/.claude/agents/tab-after-key.md: |
    ---
    name: tab-after-key
    description:	Use when: asked
    tools: Read
    ---

    Do the work.
  project/.claude/agents/wide-gap.md: |
    ---
    name: wide-gap
    description:     Use when: asked
    tools: Read
    ---

    Do the work.
  project/.claude/agents/space-before-colon.md: |
    ---
    name : space-before-colon
    description : Use when: asked
    tools: Read
    ---

    Do the work.
  project/.claude/agents/digit-key.md: |
    ---
    name: digit-key
    description: Fine.
    key2: a: b
    tools: Read
    ---

    Do the work.
  project/.claude/agents/dotted-key.md: |
    ---
    name: dotted-key
    description: Fine.
    my.key: a: b
    tools: Read
    ---

    Do the work.
  project/.claude/agents/nested-colon.md: |
    ---
    name: nested-colon
    description: Fine.
    meta:
      note: a: b
    tools: Read
    ---

    Do the work.
  project/.claude/agents/item-colon.md: |
    ---
    name: item-colon
    description: Use when: asked
    skills:
      - a: b: c
    tools: Read
    ---

    Do the work.
  project/.claude/agents/percent.md: |
    ---
    name: percent
    description: %s marks
    tools: Read
    ---

    Do the work.
  project/.claude/agents/comma.md: |
    ---
    name: comma
    description: , then
    tools: Read
    ---

    Do the work.
  project/.claude/agents/dash.md: |
    ---
    name: dash
    description: - item
    tools: Read
    ---

    Do the work.
  project/.claude/agents/question.md: |
    ---
    name: question
    description: ? what
    tools: Read
    ---

    Do the work.
  project/.claude/agents/bang.md: |
    ---
    name: bang
    description: !important work
    tools: Read
    ---

    Do the work.
  project/.claude/agents/bang-alone.md: |
    ---
    name: bang-alone
    description: !important
    tools: Read
    ---

    Do the work.
  project/.claude/agents/ampersand.md: |
    ---
    name: ampersand
    description: &more work
    tools: Read
    ---

    Do the work.
  project/.claude/agents/pipe-text.md: |
    ---
    name: pipe-text
    description: | text
    tools: Read
    ---

    Do the work.
  project/.claude/agents/angle-text.md: |
    ---
    name: angle-text
    description: > text
    tools: Read
    ---

    Do the work.
  project/.claude/agents/brace.md: |
    ---
    name: brace
    description: {a} b
    tools: Read
    ---

    Do the work.
  project/.claude/agents/brace-map.md: |
    ---
    name: brace-map
    description: {a: b}
    tools: Read
    ---

    Do the work.
  project/.claude/agents/close-bracket.md: |
    ---
    name: close-bracket
    description: ] b
    tools: Read
    ---

    Do the work.
  project/.claude/agents/two-lists.md: |
    ---
    name: two-lists
    description: [a] and [b]
    tools: Read
    ---

    Do the work.
  project/.claude/agents/list-only.md: |
    ---
    name: list-only
    description: [a, b]
    tools: Read
    ---

    Do the work.
  project/.claude/agents/hash-start.md: |
    ---
    name: hash-start
    description: #1 helper
    tools: Read
    ---

    Do the work.
  project/.claude/agents/hash-start-repaired.md: |
    ---
    name: hash-start-repaired
    description: #1 helper
    color: a: b
    tools: Read
    ---

    Do the work.
  project/.claude/agents/colon-tab.md: |
    ---
    name: colon-tab
    description: a:	b
    tools: Read
    ---

    Do the work.
  project/.claude/agents/list-comment.md: |
    ---
    name: list-comment
    description: Use when: asked
    tools: [Read, Bash] # note
    ---

    Do the work.
  project/.claude/agents/star-flow.md: |
    ---
    name: star-flow
    description: Fine.
    tools: [*]
    ---

    Do the work.
  project/.claude/agents/specifier-flow.md: |
    ---
    name: specifier-flow
    description: Fine.
    tools: [Read, Bash(git log:*)]
    ---

    Do the work.
  project/.claude/agents/broken-flow.md: |
    ---
    name: broken-flow
    description: Fine.
    tools: [Read, Bash
    ---

    Do the work.
  project/.claude/agents/multiline-flow.md: |
    ---
    name: multiline-flow
    description: Use when: asked
    tools: [
      Read,
      Bash
      ]
    ---

    Do the work.
  project/.claude/agents/flush-flow.md: |
    ---
    name: flush-flow
    description: Fine.
    tools: [
    Read,
    Bash
    ]
    ---

    Do the work.
  project/.claude/agents/closed-flush.md: |
    ---
    name: closed-flush
    description: Fine.
    tools: [
      Read,
      Bash
    ]
    ---

    Do the work.
  project/.claude/agents/flush-quote.md: |
    ---
    name: flush-quote
    description: "one
    two"
    tools: Read
    ---

    Do the work.
  project/.claude/agents/star-item.md: |
    ---
    name: star-item
    description: Fine.
    tools:
      - *
    ---

    Do the work.
  project/.claude/agents/key-comment.md: |
    ---
    name: key-comment
    description: Use when: asked
    tools: # note
      - Read
    ---

    Do the work.
  project/.claude/agents/two-tabs.md: |
    ---
    name: two-tabs
    description: Fine.
    tools:
    		- Read
    		- Bash
    ---

    Do the work.
  project/.claude/agents/space-tab.md: |
    ---
    name: space-tab
    description: Fine.
    tools:
     	- Read
    ---

    Do the work.
  project/.claude/agents/tab-block.md: |
    ---
    name: tab-block
    description: |
    	one
    	two
    tools: Read
    ---

    Do the work.
  project/.claude/agents/tab-in-block.md: |
    ---
    name: tab-in-block
    description: |
      one
      	two
    tools: Read
    ---

    Do the work.
  project/.claude/agents/tab-blank.md: |
    ---
    name: tab-blank
    	
    description: Fine.
    tools: Read
    ---

    Do the work.
  project/.claude/agents/tab-key.md: |
    ---
    name: tab-key
    description: Fine.
    	tools: Read
    ---

    Do the work.
  project/.claude/agents/indented-all.md: |
    ---
      name: indented-all
      description: Fine.
      tools: Read
    ---

    Do the work.
  project/.claude/agents/indented-first.md: |
    ---
     name: indented-first
    description: Fine.
    tools: Read
    ---

    Do the work.
  project/.claude/agents/json.md: |
    ---
    {"name": "json", "description": "Fine.", "tools": ["Read"]}
    ---

    Do the work.
  project/.claude/agents/quoted-keys.md: |
    ---
    "name": quoted-keys
    'description': Fine.
    tools: Read
    ---

    Do the work.
  project/.claude/agents/merge.md: |
    ---
    base: &b
      tools: Read
    <<: *b
    name: merge
    description: Fine.
    ---

    Do the work.
  project/.claude/agents/unknown-alias.md: |
    ---
    name: unknown-alias
    description: Fine.
    tools: *Read
    ---

    Do the work.
  project/.claude/agents/tag.md: |
    ---
    name: tag
    description: !!str 5
    tools: Read
    ---

    Do the work.
  project/.claude/agents/int-tag.md: |
    ---
    name: int-tag
    description: !!int five
    tools: Read
    ---

    Do the work.
  project/.claude/agents/binary-tag.md: |
    ---
    name: binary-tag
    description: !!binary aGk=
    tools: Read
    ---

    Do the work.
  project/.claude/agents/date.md: |
    ---
    name: date
    description: 2026-01-01
    tools: Read
    ---

    Do the work.
  project/.claude/agents/yes.md: |
    ---
    name: yes
    description: yes
    tools: Read
    ---

    Do the work.
  project/.claude/agents/tilde.md: |
    ---
    name: tilde
    description: ~
    tools: Read
    ---

    Do the work.
  project/.claude/agents/hex.md: |
    ---
    name: hex
    description: 0x1F
    tools: Read
    ---

    Do the work.
  project/.claude/agents/underscore.md: |
    ---
    name: underscore
    description: 1_000
    tools: Read
    ---

    Do the work.
  project/.claude/agents/inf.md: |
    ---
    name: inf
    description: .inf
    tools: Read
    ---

    Do the work.
  project/.claude/agents/end-marker.md: |
    ---
    name: end-marker
    description: Fine.
    ...
    tools: Read
    ---

    Do the work.
  project/.claude/agents/end-marker-last.md: |
    ---
    name: end-marker-last
    description: Fine.
    tools: Read
    ...
    ---

    Do the work.
  project/.claude/agents/stray-text.md: |
    ---
    name: stray-text
    description: Fine.
    stray text
    tools: Read
    ---

    Do the work.
  project/.claude/agents/keep.md: |
    ---
    name: keep
    tools: Read
    description: |+
      one


    ---

    Do the work.
  project/.claude/agents/last-literal.md: |
    ---
    name: last-literal
    tools: Read
    description: |
      one
    ---

    Do the work.
  project/.claude/agents/last-folded.md: |
    ---
    name: last-folded
    tools: Read
    description: >
      one
        more
      two

      three
    ---

    Do the work.
  project/.claude/agents/indent-digit.md: |
    ---
    name: indent-digit
    description: |2
        one
      two
    tools: Read
    ---

    Do the work.
  project/.claude/agents/blank-in-plain.md: |
    ---
    name: blank-in-plain
    description: one

      two
    tools: Read
    ---

    Do the work.
  project/.claude/agents/comment-in-plain.md: |
    ---
    name: comment-in-plain
    description: one
      # note
      two
    tools: Read
    ---

    Do the work.
  project/.claude/agents/escapes.md: |
    ---
    name: escapes
    description: "a\tb \u00e9 \x41 \/ \\n \
      c"
    tools: Read
    ---

    Do the work.
  project/.claude/agents/surrogates.md: |
    ---
    name: surrogates
    description: "\ud83d\ude00 x"
    tools: Read
    ---

    Do the work.
  project/.claude/agents/nbsp.md: "---\nname: nbsp\ndescription: Fine.\ntools: Read\n---\n\nDo the work.\n"
  project/.claude/agents/nbsp-repaired.md: "---\nname: nbsp-repaired\ndescription: a: b\ntools: Read\n---\n\nDo the work.\n"
  project/.claude/agents/control.md: "---\nname: control\ndescription: a\u001bbc\ntools: Read\n---\n\nDo the work.\n"
  project/.claude/agents/separator.md: "---\nname: separator\ndescription: a: b c\ntools: Read\n---\n\nDo the work.\n"
  project/.claude/agents/spaces-only.md: |
    ---
    name: spaces-only
    description: "  "
    tools: Read
    ---

    Do the work.
  project/.claude/agents/inner-bom.md: "---\nname: inner-bom\ndescription: a﻿b\ntools: Read\n---\n\nDo the work.\n"
  project/.claude/agents/proto.md: |
    ---
    name: proto
    description: Fine.
    __proto__:
      disallowedTools: Read
    tools: Read
    ---

    Do the work.
  project/.claude/agents/explicit-key.md: |
    ---
    name: explicit-key
    ? description
    : Fine.
    tools: Read
    ---

    Do the work.
  project/.claude/agents/fence-text.md: |
    --- yaml
    name: fence-text
    description: Fine.
    ---
    x
  project/.claude/agents/fence-four.md: |
    ----
    name: fence-four
    description: Fine.
    ---
    x
  project/.claude/agents/fence-gap.md: |-
    ---


      
    name: fence-gap
    description: Fine.
    tools: Read
    ---
  project/.claude/agents/fence-indented-close.md: |
    ---
    name: fence-indented-close
    description: Fine.
    tools: Read
      ---
    x
  project/.claude/agents/fence-twice.md: |
    ---
    ---
    name: fence-twice
    description: Fine.
    ---
    x
  project/.claude/agents/two-boms.md: "﻿﻿---\nname: two-boms\ndescription: Fine.\ntools: Read\n---\n\nDo the work.\n"
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    ampersand:
      description: work
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
    angle-text:
      description: "> text"
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
    backslash:
      description: 'Use when: C:

        ew\table and "x"'
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
    bang:
      description: work
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
    binary-tag:
      description: aGk=
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
    blank-in-plain:
      description: "one\ntwo"
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
    brace:
      description: "{a} b"
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
    broken-flow:
      description: Fine.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium }
    close-bracket:
      description: "] b"
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
    closed-flush:
      description: Fine.
      background: { tools: Bash Read, model: claude-opus-5-6, effort: medium }
    comma:
      description: ", then"
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
    control:
      description: "a\u001bbc"
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
    date:
      description: 2026-01-01
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
    end-marker-last:
      description: Fine.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
    escapes:
      description: "a\tb é A / \n c"
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
    explicit-key:
      description: Fine.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
    fence-gap:
      description: Fine.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
    fence-indented-close:
      description: Fine.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
    hash-start-repaired:
      description: "#1 helper"
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
    indent-digit:
      description: "  one\ntwo\n"
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
    indented-all:
      description: Fine.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
    inner-bom:
      description: a﻿b
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
    int-tag:
      description: five
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
    json:
      description: Fine.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
    keep:
      description: "one\n\n\n"
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
    last-folded:
      description: "one\n  more\ntwo\nthree\n"
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
    last-literal:
      description: "one\n"
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
    list-comment:
      description: "Use when: asked"
      background: { tools: Bash Read, model: claude-opus-5-6, effort: medium }
    merge:
      description: Fine.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
    percent:
      description: "%s marks"
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
    pipe-text:
      description: "| text"
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
    proto:
      description: Fine.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
    quoted-comment:
      description: quoted
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
    quoted-keys:
      description: Fine.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
    single-comment:
      description: quoted
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
    single-then-text:
      description: "'a' b: c"
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
    spaces-only:
      description: "  "
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
    specifier-flow:
      description: Fine.
      background: { tools: Bash Read, model: claude-opus-5-6, effort: medium }
    star-flow:
      description: Fine.
      background: refused
    surrogates:
      description: 😀 x
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
    tab-after-key:
      description: "Use when: asked"
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
    tab-blank:
      description: Fine.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
    tab-in-block:
      description: "one\n\ttwo\n"
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
    tag:
      description: "5"
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
    trailing-space:
      description: "Use when: asked   "
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
    two-lists:
      description: "[a] and [b]"
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
    two-tabs:
      description: Fine.
      background: { tools: Bash Read, model: claude-opus-5-6, effort: medium }
    underscore:
      description: 1_000
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
    unknown-alias:
      description: Fine.
      background: refused
    wide-gap:
      description: "Use when: asked"
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
    yes:
      description: yes
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
