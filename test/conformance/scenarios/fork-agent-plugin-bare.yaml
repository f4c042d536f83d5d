about: "A forked skill has `agent: helper`; `touched` shows the agents that started."
call:
  name: Skill
  input:
    skill: look
files:
  home/.claude/skills/kit/.claude-plugin/plugin.json: |
    {"name":"kit"}
  home/.claude/skills/kit/agents/helper.md: |
    ---
    name: helper
    description: Use for helper work.
    tools: Nope
    ---

    Do the work.
  project/.claude/agents/caller.md: |
    ---
    name: caller
    description: Use for caller work.
    ---

    Do the work.
  project/.claude/skills/look/SKILL.md: |
    ---
    name: look
    description: Looks.
    context: fork
    background: false
    agent: helper
    ---

    Look.
  project/.claude/settings.json: |
    {
      "permissions": {
        "allow": [
          "Skill"
        ],
        "deny": []
      },
      "hooks": {
        "SubagentStart": [
          {
            "hooks": [
              {
                "type": "command",
                "command": "node -e 'const i=JSON.parse(require(\"fs\").readFileSync(0));require(\"fs\").writeFileSync(process.env.CLAUDE_PROJECT_DIR+\"/touched-\"+i.agent_type.replace(\":\",\"+\"),\"\")'"
              }
            ]
          }
        ]
      }
    }
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  touched: touched-caller touched-general-purpose touched-kit+helper
  agents:
    caller:
      description: Use for caller work.
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium, call: ran }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write, model: claude-opus-5-6, effort: medium, call: ran }
    kit:helper:
      description: Use for helper work.
      background: refused
      foreground: refused
