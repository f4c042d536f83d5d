about: Which malformed hooks and other values stop an agent from loading.
modes: []
files:
  project/.claude/agents/empty-string.md: |
    ---
    name: empty-string
    description: Use for empty-string work.
    hooks: ""
    ---

    Do the work.
  project/.claude/agents/false.md: |
    ---
    name: false
    description: Use for false work.
    hooks: false
    ---

    Do the work.
  project/.claude/agents/zero.md: |
    ---
    name: zero
    description: Use for zero work.
    hooks: 0
    ---

    Do the work.
  project/.claude/agents/true.md: |
    ---
    name: true
    description: Use for true work.
    hooks: true
    ---

    Do the work.
  project/.claude/agents/null-event.md: |
    ---
    name: null-event
    description: Use for null-event work.
    hooks:
      PreToolUse:
    ---

    Do the work.
  project/.claude/agents/empty-event.md: |
    ---
    name: empty-event
    description: Use for empty-event work.
    hooks:
      PreToolUse: []
    ---

    Do the work.
  project/.claude/agents/null-group.md: |
    ---
    name: null-group
    description: Use for null-group work.
    hooks:
      PreToolUse:
        -
    ---

    Do the work.
  project/.claude/agents/empty-inner.md: |
    ---
    name: empty-inner
    description: Use for empty-inner work.
    hooks:
      PreToolUse:
        - hooks: []
    ---

    Do the work.
  project/.claude/agents/null-matcher.md: |
    ---
    name: null-matcher
    description: Use for null-matcher work.
    hooks:
      PreToolUse:
        - {matcher: null, hooks: [{type: command, command: "true"}]}
    ---

    Do the work.
  project/.claude/agents/list-matcher.md: |
    ---
    name: list-matcher
    description: Use for list-matcher work.
    hooks:
      PreToolUse:
        - {matcher: [Bash], hooks: [{type: command, command: "true"}]}
    ---

    Do the work.
  project/.claude/agents/extra-group-key.md: |
    ---
    name: extra-group-key
    description: Use for extra-group-key work.
    hooks:
      PreToolUse:
        - {note: x, hooks: [{type: command, command: "true"}]}
    ---

    Do the work.
  project/.claude/agents/extra.md: |
    ---
    name: extra
    description: Use for extra work.
    hooks:
      PreToolUse:
        - {hooks: [{type: command, command: "true", note: x}]}
    ---

    Do the work.
  project/.claude/agents/empty-command.md: |
    ---
    name: empty-command
    description: Use for empty-command work.
    hooks:
      PreToolUse:
        - {hooks: [{type: command, command: ""}]}
    ---

    Do the work.
  project/.claude/agents/boolean-command.md: |
    ---
    name: boolean-command
    description: Use for boolean-command work.
    hooks:
      PreToolUse:
        - {hooks: [{type: command, command: true}]}
    ---

    Do the work.
  project/.claude/agents/zero-timeout.md: |
    ---
    name: zero-timeout
    description: Use for zero-timeout work.
    hooks:
      PreToolUse:
        - {hooks: [{type: command, command: a, timeout: 0}]}
    ---

    Do the work.
  project/.claude/agents/fraction.md: |
    ---
    name: fraction
    description: Use for fraction work.
    hooks:
      PreToolUse:
        - {hooks: [{type: command, command: a, timeout: 0.5}]}
    ---

    Do the work.
  project/.claude/agents/bad-shell.md: |
    ---
    name: bad-shell
    description: Use for bad-shell work.
    hooks:
      PreToolUse:
        - {hooks: [{type: command, command: a, shell: zsh}]}
    ---

    Do the work.
  project/.claude/agents/bad-async.md: |
    ---
    name: bad-async
    description: Use for bad-async work.
    hooks:
      PreToolUse:
        - {hooks: [{type: command, command: a, async: "true"}]}
    ---

    Do the work.
  project/.claude/agents/bad-args.md: |
    ---
    name: bad-args
    description: Use for bad-args work.
    hooks:
      PreToolUse:
        - {hooks: [{type: command, command: a, args: [1]}]}
    ---

    Do the work.
  project/.claude/agents/bad-failure.md: |
    ---
    name: bad-failure
    description: Use for bad-failure work.
    hooks:
      PreToolUse:
        - {hooks: [{type: command, command: a, onFailure: stop}]}
    ---

    Do the work.
  project/.claude/agents/null-timeout.md: |
    ---
    name: null-timeout
    description: Use for null-timeout work.
    hooks:
      PreToolUse:
        - {hooks: [{type: command, command: a, timeout: null}]}
    ---

    Do the work.
  project/.claude/agents/bad-if.md: |
    ---
    name: bad-if
    description: Use for bad-if work.
    hooks:
      PreToolUse:
        - {hooks: [{type: command, command: a, if: 5}]}
    ---

    Do the work.
  project/.claude/agents/http.md: |
    ---
    name: http
    description: Use for http work.
    hooks:
      PreToolUse:
        - {hooks: [{type: http, url: "http://127.0.0.1/x"}]}
    ---

    Do the work.
  project/.claude/agents/bad-url.md: |
    ---
    name: bad-url
    description: Use for bad-url work.
    hooks:
      PreToolUse:
        - {hooks: [{type: http, url: nowhere}]}
    ---

    Do the work.
  project/.claude/agents/agent.md: |
    ---
    name: agent
    description: Use for agent work.
    hooks:
      PreToolUse:
        - {hooks: [{type: agent, prompt: x}]}
    ---

    Do the work.
  project/.claude/agents/no-prompt.md: |
    ---
    name: no-prompt
    description: Use for no-prompt work.
    hooks:
      PreToolUse:
        - {hooks: [{type: prompt}]}
    ---

    Do the work.
  project/.claude/agents/mcp.md: |
    ---
    name: mcp
    description: Use for mcp work.
    hooks:
      PreToolUse:
        - {hooks: [{type: mcp_tool, server: a, tool: b}]}
    ---

    Do the work.
  project/.claude/agents/no-tool.md: |
    ---
    name: no-tool
    description: Use for no-tool work.
    hooks:
      PreToolUse:
        - {hooks: [{type: mcp_tool, server: a}]}
    ---

    Do the work.
  project/.claude/agents/top-permission.md: |
    ---
    name: top-permission
    description: Use for top-permission work.
    PermissionRequest:
      - hooks: [{type: command, command: a}]
    ---

    Do the work.
  project/.claude/agents/top-post.md: |
    ---
    name: top-post
    description: Use for top-post work.
    PostToolUse:
      - hooks: [{type: command, command: a}]
    ---

    Do the work.
  project/.claude/agents/top-null.md: |
    ---
    name: top-null
    description: Use for top-null work.
    PreToolUse:
    ---

    Do the work.
  project/.claude/agents/top-empty.md: |
    ---
    name: top-empty
    description: Use for top-empty work.
    PreToolUse: []
    ---

    Do the work.
  project/.claude/agents/top-text.md: |
    ---
    name: top-text
    description: Use for top-text work.
    PreToolUse: x
    ---

    Do the work.
  project/.claude/agents/nested-twice.md: |
    ---
    name: nested-twice
    description: Use for nested-twice work.
    hooks:
      hooks:
        PreToolUse:
          - hooks: [{type: command, command: a}]
    ---

    Do the work.
  project/.claude/agents/under-typo.md: |
    ---
    name: under-typo
    description: Use for under-typo work.
    hook:
      PreToolUse:
        - hooks: [{type: command, command: a}]
    ---

    Do the work.
  project/.claude/agents/under-stop.md: |
    ---
    name: under-stop
    description: Use for under-stop work.
    hooks:
      Stop:
        PreToolUse:
          - hooks: [{type: command, command: a}]
    ---

    Do the work.
  project/.claude/agents/typo-malformed.md: |
    ---
    name: typo-malformed
    description: Use for typo-malformed work.
    hooks:
      PreTooluse: x
    ---

    Do the work.
  project/.claude/agents/pre-skill.md: |
    ---
    name: pre-skill
    description: Use for pre-skill work.
    hooks:
      PreSkillShellCommand: x
    ---

    Do the work.
  project/.claude/agents/prompt-submit.md: |
    ---
    name: prompt-submit
    description: Use for prompt-submit work.
    hooks:
      UserPromptSubmit: x
    ---

    Do the work.
  project/.claude/agents/odd-values.md: |
    ---
    name: odd-values
    description: Use for odd-values work.
    model: 5
    skills: {a: b}
    mcpServers: 5
    memory: [a]
    initialPrompt: 5
    observer: 5
    color: [a]
    ---

    Do the work.
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    agent:
      description: Use for agent work.
    empty-command:
      description: Use for empty-command work.
    empty-event:
      description: Use for empty-event work.
    empty-inner:
      description: Use for empty-inner work.
    empty-string:
      description: Use for empty-string work.
    extra:
      description: Use for extra work.
    extra-group-key:
      description: Use for extra-group-key work.
    fraction:
      description: Use for fraction work.
    http:
      description: Use for http work.
    mcp:
      description: Use for mcp work.
    null-event:
      description: Use for null-event work.
    odd-values:
      description: Use for odd-values work.
    prompt-submit:
      description: Use for prompt-submit work.
    top-empty:
      description: Use for top-empty work.
    top-null:
      description: Use for top-null work.
    top-post:
      description: Use for top-post work.
    typo-malformed:
      description: Use for typo-malformed work.
    zero:
      description: Use for zero work.
