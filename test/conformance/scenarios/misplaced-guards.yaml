about: A guard in the wrong place stops the load.
modes: []
files:
  project/.claude/agents/meta-text.md: |
    ---
    name: meta-text
    description: Use for meta-text work.
    meta:
      PreToolUse: notes
    ---

    Do the work.
  project/.claude/agents/meta-list.md: |
    ---
    name: meta-list
    description: Use for meta-list work.
    meta:
      PreToolUse: [a]
    ---

    Do the work.
  project/.claude/agents/meta-null.md: |
    ---
    name: meta-null
    description: Use for meta-null work.
    meta:
      PreToolUse:
    ---

    Do the work.
  project/.claude/agents/meta-guard.md: |
    ---
    name: meta-guard
    description: Use for meta-guard work.
    meta:
      PreToolUse: [{hooks: [{type: command, command: a}]}]
    ---

    Do the work.
  project/.claude/agents/meta-post.md: |
    ---
    name: meta-post
    description: Use for meta-post work.
    meta:
      PostToolUse: [{hooks: [{type: command, command: a}]}]
    ---

    Do the work.
  project/.claude/agents/depth-3.md: |
    ---
    name: depth-3
    description: Use for depth-3 work.
    a: {b: {PreToolUse: [{hooks: [{type: command, command: a}]}]}}
    ---

    Do the work.
  project/.claude/agents/depth-4.md: |
    ---
    name: depth-4
    description: Use for depth-4 work.
    a: {b: {c: {PreToolUse: [{hooks: [{type: command, command: a}]}]}}}
    ---

    Do the work.
  project/.claude/agents/depth-6.md: |
    ---
    name: depth-6
    description: Use for depth-6 work.
    a: {b: {c: {d: {e: {PreToolUse: [{hooks: [{type: command, command: a}]}]}}}}}
    ---

    Do the work.
  project/.claude/agents/in-list.md: |
    ---
    name: in-list
    description: Use for in-list work.
    a: [{PreToolUse: [{hooks: [{type: command, command: a}]}]}]
    ---

    Do the work.
  project/.claude/agents/in-group.md: |
    ---
    name: in-group
    description: Use for in-group work.
    hooks: {Stop: [{hooks: [], PreToolUse: [{hooks: [{type: command, command: a}]}]}]}
    ---

    Do the work.
  project/.claude/agents/in-server.md: |
    ---
    name: in-server
    description: Use for in-server work.
    mcpServers: [{own: {command: a, env: {PreToolUse: x}}}]
    ---

    Do the work.
  project/.claude/agents/capital.md: |
    ---
    name: capital
    description: Use for capital work.
    Hooks:
      PreToolUse: [{hooks: [{type: command, command: a}]}]
    ---

    Do the work.
  project/.claude/agents/capital-post.md: |
    ---
    name: capital-post
    description: Use for capital-post work.
    Hooks:
      PostToolUse: [{hooks: [{type: command, command: a}]}]
    ---

    Do the work.
  project/.claude/agents/top-lower.md: |
    ---
    name: top-lower
    description: Use for top-lower work.
    pretooluse: [{hooks: [{type: command, command: a}]}]
    ---

    Do the work.
  project/.claude/agents/top-groups.md: |
    ---
    name: top-groups
    description: Use for top-groups work.
    guards: [{hooks: [{type: command, command: a}]}]
    ---

    Do the work.
  project/.claude/agents/top-map.md: |
    ---
    name: top-map
    description: Use for top-map work.
    PreToolUse: {}
    ---

    Do the work.
  project/.claude/agents/top-false.md: |
    ---
    name: top-false
    description: Use for top-false work.
    PreToolUse: false
    ---

    Do the work.
  project/.claude/agents/top-blank.md: |
    ---
    name: top-blank
    description: Use for top-blank work.
    PreToolUse: ""
    ---

    Do the work.
  project/.claude/agents/top-skill.md: |
    ---
    name: top-skill
    description: Use for top-skill work.
    PreSkillShellCommand: [{hooks: [{type: command, command: a}]}]
    ---

    Do the work.
  project/.claude/agents/under-unknown.md: |
    ---
    name: under-unknown
    description: Use for under-unknown work.
    hooks: {pre: {PreToolUse: [{hooks: [{type: command, command: a}]}]}}
    ---

    Do the work.
  project/.claude/agents/unknown-groups.md: |
    ---
    name: unknown-groups
    description: Use for unknown-groups work.
    hooks: {pre: [{hooks: [{type: command, command: a}]}]}
    ---

    Do the work.
  project/.claude/agents/hooks-text.md: |
    ---
    name: hooks-text
    description: Use for hooks-text work.
    hooks: {pre: echo a, post: echo b}
    ---

    Do the work.
  project/.claude/agents/flat-group.md: |
    ---
    name: flat-group
    description: Use for flat-group work.
    hooks: {matcher: Bash, hooks: [{type: command, command: a}]}
    ---

    Do the work.
  project/.claude/agents/flat-handler.md: |
    ---
    name: flat-handler
    description: Use for flat-handler work.
    hooks: {type: command, command: a}
    ---

    Do the work.
  project/.claude/agents/blank-event.md: |
    ---
    name: blank-event
    description: Use for blank-event work.
    hooks: {PreToolUse: ""}
    ---

    Do the work.
  project/.claude/agents/map-event.md: |
    ---
    name: map-event
    description: Use for map-event work.
    hooks: {PreToolUse: {}}
    ---

    Do the work.
  project/.claude/agents/null-inner.md: |
    ---
    name: null-inner
    description: Use for null-inner work.
    hooks: {PreToolUse: [{hooks: null}]}
    ---

    Do the work.
  project/.claude/agents/list-of-null.md: |
    ---
    name: list-of-null
    description: Use for list-of-null work.
    hooks: [null]
    ---

    Do the work.
  project/.claude/agents/spaces.md: |
    ---
    name: spaces
    description: Use for spaces work.
    hooks: " "
    ---

    Do the work.
  project/.claude/agents/depth-5.md: |
    ---
    name: depth-5
    description: Use for depth-5 work.
    a: {b: {c: {d: {PreToolUse: [{hooks: [{type: command, command: a}]}]}}}}
    ---

    Do the work.
  project/.claude/agents/group-map.md: |
    ---
    name: group-map
    description: Use for group-map work.
    a: {hooks: [{type: command, command: a}]}
    ---

    Do the work.
  project/.claude/agents/group-words.md: |
    ---
    name: group-words
    description: Use for group-words work.
    a: {hooks: [x]}
    ---

    Do the work.
  project/.claude/agents/group-word-list.md: |
    ---
    name: group-word-list
    description: Use for group-word-list work.
    a: [{hooks: [x]}]
    ---

    Do the work.
  project/.claude/agents/group-empty.md: |
    ---
    name: group-empty
    description: Use for group-empty work.
    a: {hooks: []}
    ---

    Do the work.
  project/.claude/agents/group-text.md: |
    ---
    name: group-text
    description: Use for group-text work.
    a: {hooks: x}
    ---

    Do the work.
  project/.claude/agents/group-matcher.md: |
    ---
    name: group-matcher
    description: Use for group-matcher work.
    a: [{matcher: Bash}]
    ---

    Do the work.
  project/.claude/agents/handlers.md: |
    ---
    name: handlers
    description: Use for handlers work.
    a: [{type: command, command: a}]
    ---

    Do the work.
  project/.claude/agents/nested-groups.md: |
    ---
    name: nested-groups
    description: Use for nested-groups work.
    a: {b: [{hooks: [{type: command, command: a}]}]}
    ---

    Do the work.
  project/.claude/agents/nested-lower.md: |
    ---
    name: nested-lower
    description: Use for nested-lower work.
    a: {pretooluse: [{hooks: [{type: command, command: a}]}]}
    ---

    Do the work.
  project/.claude/agents/lower-text.md: |
    ---
    name: lower-text
    description: Use for lower-text work.
    pretooluse: x
    ---

    Do the work.
  project/.claude/agents/deep-unknown.md: |
    ---
    name: deep-unknown
    description: Use for deep-unknown work.
    hooks: {pre: {x: [{hooks: [{type: command, command: a}]}]}}
    ---

    Do the work.
  project/.claude/agents/under-post.md: |
    ---
    name: under-post
    description: Use for under-post work.
    hooks: {PostToolUse: {x: [{hooks: [{type: command, command: a}]}]}}
    ---

    Do the work.
  project/.claude/agents/post-map.md: |
    ---
    name: post-map
    description: Use for post-map work.
    hooks: {PostToolUse: {hooks: [{type: command, command: a}]}}
    ---

    Do the work.
  project/.claude/agents/unknown-map.md: |
    ---
    name: unknown-map
    description: Use for unknown-map work.
    hooks: {pre: {hooks: [{type: command, command: a}]}}
    ---

    Do the work.
  project/.claude/agents/twice-post.md: |
    ---
    name: twice-post
    description: Use for twice-post work.
    hooks: {hooks: {PostToolUse: [{hooks: [{type: command, command: a}]}]}}
    ---

    Do the work.
  project/.claude/agents/hooks-of-hooks.md: |
    ---
    name: hooks-of-hooks
    description: Use for hooks-of-hooks work.
    hooks: {hooks: [x]}
    ---

    Do the work.
  project/.claude/agents/in-handler.md: |
    ---
    name: in-handler
    description: Use for in-handler work.
    hooks: {Stop: [{hooks: [{type: command, command: a, PreToolUse: x}]}]}
    ---

    Do the work.
  project/.claude/agents/experimental.md: |
    ---
    name: experimental
    description: Use for experimental work.
    experimental: {PreToolUse: x}
    ---

    Do the work.
  project/.claude/agents/in-servers.md: |
    ---
    name: in-servers
    description: Use for in-servers work.
    mcpServers: {PreToolUse: [{hooks: [{type: command, command: a}]}]}
    ---

    Do the work.
  project/.claude/agents/in-tools.md: |
    ---
    name: in-tools
    description: Use for in-tools work.
    tools: {PreToolUse: [{hooks: [{type: command, command: a}]}]}
    ---

    Do the work.
  project/.claude/agents/top-stop.md: |
    ---
    name: top-stop
    description: Use for top-stop work.
    Stop: {PreToolUse: [{hooks: [{type: command, command: a}]}]}
    ---

    Do the work.
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    capital-post:
      description: Use for capital-post work.
    depth-6:
      description: Use for depth-6 work.
    flat-handler:
      description: Use for flat-handler work.
    group-empty:
      description: Use for group-empty work.
    group-matcher:
      description: Use for group-matcher work.
    group-text:
      description: Use for group-text work.
    handlers:
      description: Use for handlers work.
    hooks-text:
      description: Use for hooks-text work.
    in-server:
      description: Use for in-server work.
    in-servers:
      description: Use for in-servers work.
    lower-text:
      description: Use for lower-text work.
    meta-null:
      description: Use for meta-null work.
    meta-post:
      description: Use for meta-post work.
    post-map:
      description: Use for post-map work.
    twice-post:
      description: Use for twice-post work.
    under-post:
      description: Use for under-post work.
    unknown-groups:
      description: Use for unknown-groups work.
