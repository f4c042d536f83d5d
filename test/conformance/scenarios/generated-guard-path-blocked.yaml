about: Guards as we write them; one has lost its script. creation-scenarios.ts writes these files.
cwd: project/lib
call:
  name: Write
  input:
    file_path: src/a.txt
    content: Text.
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
    tools: Write
    hooks:
      PreToolUse:
        - matcher: Write
          hooks:
            - type: command
              command: node "${CLAUDE_PROJECT_DIR}/$(git -C "${CLAUDE_PROJECT_DIR}" rev-parse --show-cdup).claude/hooks/script-lost-write-guard.mjs"
              timeout: 10
              onFailure: block
    ---

    Review the change.
  project/.claude/agents/guarded.md: |
    ---
    name: guarded
    description: Reviews a change.
    tools: Write
    hooks:
      PreToolUse:
        - matcher: Write
          hooks:
            - type: command
              command: node "${CLAUDE_PROJECT_DIR}/$(git -C "${CLAUDE_PROJECT_DIR}" rev-parse --show-cdup).claude/hooks/guarded-write-guard.mjs"
              timeout: 10
              onFailure: block
    ---

    Review the change.
  project/.claude/hooks/guarded-write-guard.mjs: |
    // A PreToolUse guard for Claude Code. It blocks each call that it does not know to be allowed.
    import { text } from 'node:stream/consumers';
    import { lstatSync, realpathSync } from 'node:fs';
    import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';

    // The folder that holds .claude/hooks and this script. Claude Code may have started below it.
    const ROOT = resolve(process.argv[1], '../../..');

    // Follows links, also on the way to a file that does not exist yet.
    function realPath(path) {
      if (lstatSync(path, { throwIfNoEntry: false })) return realpathSync.native(path);
      return join(realPath(dirname(path)), basename(path));
    }

    // From the project's root, with forward slashes.
    function inProject(path) {
      const inside = relative(realPath(ROOT), realPath(resolve(path)));
      const parts = inside.split(sep);
      if (parts[0] === '..' || isAbsolute(inside)) throw new Error('It lies outside the project.');
      return parts.join('/');
    }

    // Edit this list. The path in the project must match one of its patterns.
    const ALLOWED = [
      /^(src|tests?|docs)\//,
      /(^|\/)\.claude\/agent-memory(-local)?\//,
    ];

    // Exit code 2 blocks the call, and standard error tells the agent why.
    function block(reason) {
      console.error(`Blocked: ${reason}`);
      process.exitCode = 2;
    }

    try {
      const call = JSON.parse(await text(process.stdin));
      const subject = inProject(call.tool_input.file_path ?? call.tool_input.notebook_path);
      if (!ALLOWED.some((pattern) => subject.search(pattern) >= 0)) {
        block(`this path in the project is not allowed. Allowed: ${ALLOWED.join(', ') || 'none'}`);
      }
    } catch (error) {
      // A crash would exit with 1, which by default lets the call through.
      block(`the guard could not judge this path in the project. ${error.message}`);
    }
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    guarded:
      description: Reviews a change.
      background: { tools: Write, model: claude-opus-5-6, effort: medium, call: refused }
      foreground: { tools: Write, model: claude-opus-5-6, effort: medium, call: refused }
    script-lost:
      description: Reviews a change.
      background: { tools: Write, model: claude-opus-5-6, effort: medium, call: refused }
      foreground: { tools: Write, model: claude-opus-5-6, effort: medium, call: refused }
