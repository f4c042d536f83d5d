about: Guards as we write them; one has lost its script. creation-scenarios.ts writes these files.
cwd: project/api/my src
call:
  name: Bash
  input:
    command: echo hi
files:
  project/.git/HEAD: |
    ref: refs/heads/main
  project/.git/objects/.keep: ""
  project/.git/refs/.keep: ""
  home/.claude/settings.json: '{ "permissions": { "allow": ["Write"] } }'
  project/.claude/agents/script-lost.md: |
    ---
    name: script-lost
    description: Reviews a change.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: node "${CLAUDE_PROJECT_DIR}/$(git -C "${CLAUDE_PROJECT_DIR}" rev-parse --show-cdup).claude/hooks/script-lost-bash-guard.mjs"
              timeout: 10
              onFailure: block
    ---

    Review the change.
  project/.claude/agents/guarded.md: |
    ---
    name: guarded
    description: Reviews a change.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: node "${CLAUDE_PROJECT_DIR}/$(git -C "${CLAUDE_PROJECT_DIR}" rev-parse --show-cdup).claude/hooks/guarded-bash-guard.mjs"
              timeout: 10
              onFailure: block
    ---

    Review the change.
  project/.claude/hooks/guarded-bash-guard.mjs: |
    // A PreToolUse guard for Claude Code. It blocks each call that it does not know to be allowed.
    import { text } from 'node:stream/consumers';

    // Edit this list. The command must match one of its patterns.
    // Start each with ^ and end it with $, or a second command can follow the first.
    const ALLOWED = [
      /^git (status|diff|log|show)( --(short|staged|stat|oneline))*$/,
      /^(pwd|ls)$/,
    ];

    // Exit code 2 blocks the call, and standard error tells the agent why.
    function block(reason) {
      console.error(`Blocked: ${reason}`);
      process.exitCode = 2;
    }

    try {
      const call = JSON.parse(await text(process.stdin));
      const subject = call.tool_input.command.trim();
      if (!ALLOWED.some((pattern) => subject.search(pattern) >= 0)) {
        block(`this command is not allowed. Allowed: ${ALLOWED.join(', ') || 'none'}`);
      }
    } catch (error) {
      // A crash would exit with 1, which by default lets the call through.
      block(`the guard could not judge this command. ${error.message}`);
    }
  home/.claude/agents/personal.md: |
    ---
    name: personal
    description: Reviews a change.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: node "$HOME/.claude/hooks/personal-bash-guard.mjs"
              timeout: 10
              onFailure: block
    ---

    Review the change.
  home/.claude/hooks/personal-bash-guard.mjs: |
    // A PreToolUse guard for Claude Code. It blocks each call that it does not know to be allowed.
    import { text } from 'node:stream/consumers';

    // Edit this list. The command must match one of its patterns.
    // Start each with ^ and end it with $, or a second command can follow the first.
    const ALLOWED = [
      /^git (status|diff|log|show)( --(short|staged|stat|oneline))*$/,
      /^(pwd|ls)$/,
    ];

    // Exit code 2 blocks the call, and standard error tells the agent why.
    function block(reason) {
      console.error(`Blocked: ${reason}`);
      process.exitCode = 2;
    }

    try {
      const call = JSON.parse(await text(process.stdin));
      const subject = call.tool_input.command.trim();
      if (!ALLOWED.some((pattern) => subject.search(pattern) >= 0)) {
        block(`this command is not allowed. Allowed: ${ALLOWED.join(', ') || 'none'}`);
      }
    } catch (error) {
      // A crash would exit with 1, which by default lets the call through.
      block(`the guard could not judge this command. ${error.message}`);
    }
  project/api/.claude/agents/of-package.md: |
    ---
    name: of-package
    description: Reviews a change.
    tools: Bash
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: node "${CLAUDE_PROJECT_DIR}/$(git -C "${CLAUDE_PROJECT_DIR}" rev-parse --show-cdup)api/.claude/hooks/of-package-bash-guard.mjs"
              timeout: 10
              onFailure: block
    ---

    Review the change.
  project/api/.claude/hooks/of-package-bash-guard.mjs: |
    // A PreToolUse guard for Claude Code. It blocks each call that it does not know to be allowed.
    import { text } from 'node:stream/consumers';

    // Edit this list. The command must match one of its patterns.
    // Start each with ^ and end it with $, or a second command can follow the first.
    const ALLOWED = [
      /^git (status|diff|log|show)( --(short|staged|stat|oneline))*$/,
      /^(pwd|ls)$/,
    ];

    // Exit code 2 blocks the call, and standard error tells the agent why.
    function block(reason) {
      console.error(`Blocked: ${reason}`);
      process.exitCode = 2;
    }

    try {
      const call = JSON.parse(await text(process.stdin));
      const subject = call.tool_input.command.trim();
      if (!ALLOWED.some((pattern) => subject.search(pattern) >= 0)) {
        block(`this command is not allowed. Allowed: ${ALLOWED.join(', ') || 'none'}`);
      }
    } catch (error) {
      // A crash would exit with 1, which by default lets the call through.
      block(`the guard could not judge this command. ${error.message}`);
    }
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    guarded:
      description: Reviews a change.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
    of-package:
      description: Reviews a change.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
    personal:
      description: Reviews a change.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
    script-lost:
      description: Reviews a change.
      background: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
      foreground: { tools: Bash, model: claude-opus-5-6, effort: medium, call: refused }
