about: Which `@` imports of a CLAUDE.md are followed.
files:
  project/.claude/agents/usual.md: |
    ---
    name: usual
    description: Use for usual work.
    tools: Read
    ---

    Do the work.
  project/CLAUDE.md: |
    MARK-top

    See @inline.md for more, mail me@mail.md, and (@paren.md) or @dot.md. and @comma.md, too.

    `@span.md` and ``a @span2.md b``

    ```
    @fenced.md
    ```

    ~~~
    @tilde.md
    ~~~

    Text

        @indented.md

    - @item.md
      - deep

        @nested-item.md

    **@bold.md** and @./relative.md @anchor.md#part @with\ space.md @data.json @image.png @noext @folder @missing.md

    > @quote.md

    <!-- MARK-comment @commented.md -->

    Text <!-- MARK-inline-comment @inline-commented.md --> more

    @h1.md @cycle-a.md @~/home-import.md @../outside/far.md @$ROOT/project/absolute.md @docs/a.md @scoped.md
  project/inline.md: MARK-inline-file
  project/mail.md: MARK-mail-file
  project/paren.md: MARK-paren-file
  project/dot.md: MARK-dot-file
  project/comma.md: MARK-comma-file
  project/span.md: MARK-span-file
  project/span2.md: MARK-span2-file
  project/fenced.md: MARK-fenced-file
  project/tilde.md: MARK-tilde-file
  project/indented.md: MARK-indented-file
  project/item.md: MARK-item-file
  project/nested-item.md: MARK-nested-item-file
  project/bold.md: MARK-bold-file
  project/relative.md: MARK-relative-file
  project/anchor.md: MARK-anchor-file
  project/quote.md: MARK-quote-file
  project/commented.md: MARK-commented-file
  project/inline-commented.md: MARK-inline-commented-file
  project/absolute.md: MARK-absolute-file
  project/with space.md: MARK-space
  project/data.json: '"MARK-json"'
  project/image.png: MARK-png
  project/noext: MARK-noext
  project/folder/x.md: MARK-folder
  project/h1.md: |-
    MARK-hop-1
    @h2.md
  project/h2.md: |-
    MARK-hop-2
    @h3.md
  project/h3.md: |-
    MARK-hop-3
    @h4.md
  project/h4.md: |-
    MARK-hop-4
    @h5.md
  project/h5.md: |-
    MARK-hop-5
    @h6.md
  project/h6.md: |-
    MARK-hop-6
    @h7.md
  project/cycle-a.md: MARK-cycle-a @cycle-b.md
  project/cycle-b.md: MARK-cycle-b @cycle-a.md @CLAUDE.md
  project/docs/a.md: |-
    ---
    title: MARK-frontmatter
    ---
    MARK-docs-a @b.md
  project/docs/b.md: MARK-docs-b
  project/b.md: MARK-wrong-b
  project/scoped.md: |-
    ---
    paths: src/**
    ---
    MARK-scoped-import
  home/home-import.md: MARK-home-import
  outside/far.md: MARK-far
  home/.claude/CLAUDE.md: MARK-personal @~/mine.md
  home/mine.md: MARK-mine
  home/.claude.json: '{"projects":{"$ROOT/project":{"hasClaudeMdExternalIncludesWarningShown":true}}}'
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    usual:
      description: Use for usual work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium, marks: MARK-absolute-file MARK-anchor-file MARK-bold-file MARK-comma-file MARK-cycle-a MARK-cycle-b MARK-docs-a MARK-docs-b MARK-dot-file MARK-hop-1 MARK-hop-2 MARK-hop-3 MARK-hop-4 MARK-inline-comment MARK-inline-file MARK-item-file MARK-json MARK-mine MARK-nested-item-file MARK-noext MARK-personal MARK-quote-file MARK-relative-file MARK-scoped-import MARK-space MARK-top }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium, marks: MARK-absolute-file MARK-anchor-file MARK-bold-file MARK-comma-file MARK-cycle-a MARK-cycle-b MARK-docs-a MARK-docs-b MARK-dot-file MARK-hop-1 MARK-hop-2 MARK-hop-3 MARK-hop-4 MARK-inline-comment MARK-inline-file MARK-item-file MARK-json MARK-mine MARK-nested-item-file MARK-noext MARK-personal MARK-quote-file MARK-relative-file MARK-scoped-import MARK-space MARK-top }
