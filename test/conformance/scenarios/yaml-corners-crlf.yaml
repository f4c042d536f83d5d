about: The files of yaml-corners, saved with CRLF.
modes: [ background ]
files:
  project/.claude/agents/backslash.md: "---\r\nname: backslash\r\ndescription: Use when: C:\\new\\table and \"x\"\r\ntools: Read\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/single-then-text.md: "---\r\nname: single-then-text\r\ndescription: 'a' b: c\r\ntools: Read\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/both-quotes.md: "---\r\nname: both-quotes\r\ndescription: \"a\": \"b\"\r\ntools: Read\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/quoted-comment.md: "---\r\nname: quoted-comment\r\ndescription: \"quoted\" # note\r\ncolor: a: b\r\ntools: Read\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/single-comment.md: "---\r\nname: single-comment\r\ndescription: 'quoted' # note\r\ncolor: a: b\r\ntools: Read\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/trailing-space.md: "---\r\nname: trailing-space\r\ndescription: Use when: asked   \r\ntools: Read\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/tab-after-key.md: "---\r\nname: tab-after-key\r\ndescription:\tUse when: asked\r\ntools: Read\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/wide-gap.md: "---\r\nname: wide-gap\r\ndescription:     Use when: asked\r\ntools: Read\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/space-before-colon.md: "---\r\nname : space-before-colon\r\ndescription : Use when: asked\r\ntools: Read\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/digit-key.md: "---\r\nname: digit-key\r\ndescription: Fine.\r\nkey2: a: b\r\ntools: Read\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/dotted-key.md: "---\r\nname: dotted-key\r\ndescription: Fine.\r\nmy.key: a: b\r\ntools: Read\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/nested-colon.md: "---\r\nname: nested-colon\r\ndescription: Fine.\r\nmeta:\r\n  note: a: b\r\ntools: Read\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/item-colon.md: "---\r\nname: item-colon\r\ndescription: Use when: asked\r\nskills:\r\n  - a: b: c\r\ntools: Read\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/percent.md: "---\r\nname: percent\r\ndescription: %s marks\r\ntools: Read\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/comma.md: "---\r\nname: comma\r\ndescription: , then\r\ntools: Read\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/dash.md: "---\r\nname: dash\r\ndescription: - item\r\ntools: Read\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/question.md: "---\r\nname: question\r\ndescription: ? what\r\ntools: Read\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/bang.md: "---\r\nname: bang\r\ndescription: !important work\r\ntools: Read\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/bang-alone.md: "---\r\nname: bang-alone\r\ndescription: !important\r\ntools: Read\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/ampersand.md: "---\r\nname: ampersand\r\ndescription: &more work\r\ntools: Read\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/pipe-text.md: "---\r\nname: pipe-text\r\ndescription: | text\r\ntools: Read\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/angle-text.md: "---\r\nname: angle-text\r\ndescription: > text\r\ntools: Read\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/brace.md: "---\r\nname: brace\r\ndescription: {a} b\r\ntools: Read\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/brace-map.md: "---\r\nname: brace-map\r\ndescription: {a: b}\r\ntools: Read\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/close-bracket.md: "---\r\nname: close-bracket\r\ndescription: ] b\r\ntools: Read\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/two-lists.md: "---\r\nname: two-lists\r\ndescription: [a] and [b]\r\ntools: Read\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/list-only.md: "---\r\nname: list-only\r\ndescription: [a, b]\r\ntools: Read\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/hash-start.md: "---\r\nname: hash-start\r\ndescription: #1 helper\r\ntools: Read\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/hash-start-repaired.md: "---\r\nname: hash-start-repaired\r\ndescription: #1 helper\r\ncolor: a: b\r\ntools: Read\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/colon-tab.md: "---\r\nname: colon-tab\r\ndescription: a:\tb\r\ntools: Read\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/list-comment.md: "---\r\nname: list-comment\r\ndescription: Use when: asked\r\ntools: [Read, Bash] # note\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/star-flow.md: "---\r\nname: star-flow\r\ndescription: Fine.\r\ntools: [*]\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/specifier-flow.md: "---\r\nname: specifier-flow\r\ndescription: Fine.\r\ntools: [Read, Bash(git log:*)]\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/broken-flow.md: "---\r\nname: broken-flow\r\ndescription: Fine.\r\ntools: [Read, Bash\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/multiline-flow.md: "---\r\nname: multiline-flow\r\ndescription: Use when: asked\r\ntools: [\r\n  Read,\r\n  Bash\r\n  ]\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/flush-flow.md: "---\r\nname: flush-flow\r\ndescription: Fine.\r\ntools: [\r\nRead,\r\nBash\r\n]\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/closed-flush.md: "---\r\nname: closed-flush\r\ndescription: Fine.\r\ntools: [\r\n  Read,\r\n  Bash\r\n]\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/flush-quote.md: "---\r\nname: flush-quote\r\ndescription: \"one\r\ntwo\"\r\ntools: Read\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/star-item.md: "---\r\nname: star-item\r\ndescription: Fine.\r\ntools:\r\n  - *\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/key-comment.md: "---\r\nname: key-comment\r\ndescription: Use when: asked\r\ntools: # note\r\n  - Read\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/two-tabs.md: "---\r\nname: two-tabs\r\ndescription: Fine.\r\ntools:\r\n\t\t- Read\r\n\t\t- Bash\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/space-tab.md: "---\r\nname: space-tab\r\ndescription: Fine.\r\ntools:\r\n \t- Read\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/tab-block.md: "---\r\nname: tab-block\r\ndescription: |\r\n\tone\r\n\ttwo\r\ntools: Read\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/tab-in-block.md: "---\r\nname: tab-in-block\r\ndescription: |\r\n  one\r\n  \ttwo\r\ntools: Read\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/tab-blank.md: "---\r\nname: tab-blank\r\n\t\r\ndescription: Fine.\r\ntools: Read\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/tab-key.md: "---\r\nname: tab-key\r\ndescription: Fine.\r\n\ttools: Read\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/indented-all.md: "---\r\n  name: indented-all\r\n  description: Fine.\r\n  tools: Read\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/indented-first.md: "---\r\n name: indented-first\r\ndescription: Fine.\r\ntools: Read\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/json.md: "---\r\n{\"name\": \"json\", \"description\": \"Fine.\", \"tools\": [\"Read\"]}\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/quoted-keys.md: "---\r\n\"name\": quoted-keys\r\n'description': Fine.\r\ntools: Read\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/merge.md: "---\r\nbase: &b\r\n  tools: Read\r\n<<: *b\r\nname: merge\r\ndescription: Fine.\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/unknown-alias.md: "---\r\nname: unknown-alias\r\ndescription: Fine.\r\ntools: *Read\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/tag.md: "---\r\nname: tag\r\ndescription: !!str 5\r\ntools: Read\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/int-tag.md: "---\r\nname: int-tag\r\ndescription: !!int five\r\ntools: Read\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/binary-tag.md: "---\r\nname: binary-tag\r\ndescription: !!binary aGk=\r\ntools: Read\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/date.md: "---\r\nname: date\r\ndescription: 2026-01-01\r\ntools: Read\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/yes.md: "---\r\nname: yes\r\ndescription: yes\r\ntools: Read\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/tilde.md: "---\r\nname: tilde\r\ndescription: ~\r\ntools: Read\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/hex.md: "---\r\nname: hex\r\ndescription: 0x1F\r\ntools: Read\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/underscore.md: "---\r\nname: underscore\r\ndescription: 1_000\r\ntools: Read\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/inf.md: "---\r\nname: inf\r\ndescription: .inf\r\ntools: Read\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/end-marker.md: "---\r\nname: end-marker\r\ndescription: Fine.\r\n...\r\ntools: Read\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/end-marker-last.md: "---\r\nname: end-marker-last\r\ndescription: Fine.\r\ntools: Read\r\n...\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/stray-text.md: "---\r\nname: stray-text\r\ndescription: Fine.\r\nstray text\r\ntools: Read\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/keep.md: "---\r\nname: keep\r\ntools: Read\r\ndescription: |+\r\n  one\r\n\r\n\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/last-literal.md: "---\r\nname: last-literal\r\ntools: Read\r\ndescription: |\r\n  one\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/last-folded.md: "---\r\nname: last-folded\r\ntools: Read\r\ndescription: >\r\n  one\r\n    more\r\n  two\r\n\r\n  three\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/indent-digit.md: "---\r\nname: indent-digit\r\ndescription: |2\r\n    one\r\n  two\r\ntools: Read\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/blank-in-plain.md: "---\r\nname: blank-in-plain\r\ndescription: one\r\n\r\n  two\r\ntools: Read\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/comment-in-plain.md: "---\r\nname: comment-in-plain\r\ndescription: one\r\n  # note\r\n  two\r\ntools: Read\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/escapes.md: "---\r\nname: escapes\r\ndescription: \"a\\tb \\u00e9 \\x41 \\/ \\\\n \\\r\n  c\"\r\ntools: Read\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/surrogates.md: "---\r\nname: surrogates\r\ndescription: \"\\ud83d\\ude00 x\"\r\ntools: Read\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/nbsp.md: "---\r\nname: nbsp\r\ndescription: Fine.\r\ntools: Read\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/nbsp-repaired.md: "---\r\nname: nbsp-repaired\r\ndescription: a: b\r\ntools: Read\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/control.md: "---\r\nname: control\r\ndescription: a\u001bbc\r\ntools: Read\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/separator.md: "---\r\nname: separator\r\ndescription: a: b c\r\ntools: Read\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/spaces-only.md: "---\r\nname: spaces-only\r\ndescription: \"  \"\r\ntools: Read\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/inner-bom.md: "---\r\nname: inner-bom\r\ndescription: a﻿b\r\ntools: Read\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/proto.md: "---\r\nname: proto\r\ndescription: Fine.\r\n__proto__:\r\n  disallowedTools: Read\r\ntools: Read\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/explicit-key.md: "---\r\nname: explicit-key\r\n? description\r\n: Fine.\r\ntools: Read\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/fence-text.md: "--- yaml\r\nname: fence-text\r\ndescription: Fine.\r\n---\r\nx\r\n"
  project/.claude/agents/fence-four.md: "----\r\nname: fence-four\r\ndescription: Fine.\r\n---\r\nx\r\n"
  project/.claude/agents/fence-gap.md: "---\r\n\r\n\r\n  \r\nname: fence-gap\r\ndescription: Fine.\r\ntools: Read\r\n---"
  project/.claude/agents/fence-indented-close.md: "---\r\nname: fence-indented-close\r\ndescription: Fine.\r\ntools: Read\r\n  ---\r\nx\r\n"
  project/.claude/agents/fence-twice.md: "---\r\n---\r\nname: fence-twice\r\ndescription: Fine.\r\n---\r\nx\r\n"
  project/.claude/agents/two-boms.md: "﻿﻿---\r\nname: two-boms\r\ndescription: Fine.\r\ntools: Read\r\n---\r\n\r\nDo the work.\r\n"
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    ampersand:
      description: work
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
      description: "a\tb é A / \n \nc"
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
    tab-block:
      description: "one\ntwo\n"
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
    wide-gap:
      description: "Use when: asked"
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
    yes:
      description: yes
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
