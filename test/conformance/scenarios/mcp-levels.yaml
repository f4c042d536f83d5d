about: Where servers are declared, approved and switched off, seen from a subfolder.
cwd: project/app
files:
  .mcp.json: |
    {
      "mcpServers": {
        "above": {
          "command": "node",
          "args": [
            "$MCP_SERVER",
            "above"
          ]
        }
      }
    }
  project/.mcp.json: |
    {
      "mcpServers": {
        "root": {
          "command": "node",
          "args": [
            "$MCP_SERVER",
            "root"
          ]
        },
        "rejected": {
          "command": "node",
          "args": [
            "$MCP_SERVER",
            "rejected"
          ]
        },
        "toggled": {
          "command": "node",
          "args": [
            "$MCP_SERVER",
            "toggled"
          ]
        }
      }
    }
  project/app/.mcp.json: |
    {
      "mcpServers": {
        "app": {
          "command": "node",
          "args": [
            "$MCP_SERVER",
            "app"
          ]
        }
      }
    }
  home/.claude/.mcp.json: |
    {
      "mcpServers": {
        "stray": {
          "command": "node",
          "args": [
            "$MCP_SERVER",
            "stray"
          ]
        }
      }
    }
  home/.claude.json: |
    {
      "mcpServers": {
        "mine": {
          "command": "node",
          "args": [
            "$MCP_SERVER",
            "mine"
          ]
        },
        "mine-off": {
          "command": "node",
          "args": [
            "$MCP_SERVER",
            "mine-off"
          ]
        }
      },
      "projects": {
        "$ROOT/project": {
          "mcpServers": {
            "at-root": {
              "command": "node",
              "args": [
                "$MCP_SERVER",
                "at-root"
              ]
            }
          },
          "disabledMcpServers": [
            "mine-off",
            "toggled"
          ]
        },
        "$ROOT/project/app": {
          "mcpServers": {
            "at-app": {
              "command": "node",
              "args": [
                "$MCP_SERVER",
                "at-app"
              ]
            }
          }
        }
      }
    }
  home/.claude/settings.json: |
    {
      "enableAllProjectMcpServers": true,
      "disabledMcpjsonServers": [
        "rejected"
      ],
      "mcpServers": {
        "in-settings": {
          "command": "node",
          "args": [
            "$MCP_SERVER",
            "in-settings"
          ]
        }
      }
    }
  project/.claude/agents/inherits.md: |
    ---
    name: inherits
    description: Use for inherits work.
    ---

    Do the work.
  project/.claude/agents/rejected.md: |
    ---
    name: rejected
    description: Use for rejected work.
    tools: Read
    mcpServers: [rejected]
    ---

    Do the work.
  project/.claude/agents/toggled.md: |
    ---
    name: toggled
    description: Use for toggled work.
    tools: Read
    mcpServers: [toggled, mine-off]
    ---

    Do the work.
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    inherits:
      description: Use for inherits work.
      background: { tools: Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write mcp__above__get mcp__above__put mcp__app__get mcp__app__put mcp__at-root__get mcp__at-root__put mcp__mine__get mcp__mine__put mcp__root__get mcp__root__put, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Agent Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read ReportFindings SendMessage Skill TaskStop ToolSearch WebFetch WebSearch Write mcp__above__get mcp__above__put mcp__app__get mcp__app__put mcp__at-root__get mcp__at-root__put mcp__mine__get mcp__mine__put mcp__root__get mcp__root__put, model: claude-opus-5-6, effort: medium }
    rejected:
      description: Use for rejected work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
    toggled:
      description: Use for toggled work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
      foreground: { tools: Read, model: claude-opus-5-6, effort: medium }
