about: How the names in `skills` are matched.
modes: [ background ]
files:
  home/.claude/plugins/installed_plugins.json: |
    {
      "version": 2,
      "plugins": {
        "kit@shop": [
          {
            "scope": "user",
            "installPath": "$ROOT/home/.claude/plugins/cache/shop/kit/1.0.0",
            "version": "1.0.0"
          }
        ]
      }
    }
  home/.claude/plugins/known_marketplaces.json: |
    {
      "shop": {
        "source": {
          "source": "github",
          "repo": "example/shop"
        },
        "installLocation": "$ROOT/home/.claude/plugins/marketplaces/shop",
        "lastUpdated": "2026-12-01T00:00:00.000Z"
      }
    }
  home/.claude/plugins/marketplaces/shop/.claude-plugin/marketplace.json: |
    {
      "name": "shop",
      "owner": {
        "name": "x"
      },
      "plugins": [
        {
          "name": "kit",
          "source": {
            "source": "github",
            "repo": "example/kit"
          }
        }
      ]
    }
  home/.claude/settings.json: |
    {
      "enabledPlugins": {
        "kit@shop": true
      }
    }
  home/.claude/plugins/cache/shop/kit/1.0.0/.claude-plugin/plugin.json: |
    {"name":"kit"}
  home/.claude/plugins/cache/shop/kit/1.0.0/skills/tidy/SKILL.md: |
    ---
    description: A skill.
    ---

    MARK-tidy
  home/.claude/plugins/cache/shop/kit/1.0.0/skills/dir/SKILL.md: |
    ---
    description: A skill.
    name: named
    ---

    MARK-plugin-named
  home/.claude/plugins/cache/shop/kit/1.0.0/commands/run.md: |
    ---
    description: A skill.
    ---

    MARK-run
  home/.claude/plugins/cache/shop/kit/1.0.0/skills/house/SKILL.md: |
    ---
    description: A skill.
    ---

    MARK-plugin-house
  home/.claude/plugins/cache/shop/kit/1.0.0/agents/own.md: |
    ---
    name: own
    description: Use for own work.
    tools: Read
    skills: [house, tidy]
    ---

    Do the work.
  project/.claude/skills/house/SKILL.md: |
    ---
    description: A skill.
    ---

    MARK-house
  project/.claude/skills/lower/skill.md: |
    ---
    description: A skill.
    ---

    MARK-lower
  project/.claude/skills/group/inner/SKILL.md: |
    ---
    description: A skill.
    ---

    MARK-inner
  project/.claude/skills/plain/SKILL.md: |
    MARK-plain
  project/.claude/skills/broken/SKILL.md: |
    ---
    a: [
     b
    c
    ---
    MARK-broken
  project/.claude/skills/word/SKILL.md: |
    ---
    description: A skill.
    disable-model-invocation: yes
    ---

    MARK-word
  project/.claude/skills/scoped/SKILL.md: |
    ---
    description: A skill.
    paths: src/**
    ---

    MARK-scoped
  project/.claude/skills/forked/SKILL.md: |
    ---
    description: A skill.
    context: fork
    ---

    MARK-forked
  project/.claude/skills/muted/SKILL.md: |
    ---
    description: A skill.
    ---

    MARK-muted
  project/.claude/skills/typed/SKILL.md: |
    ---
    description: A skill.
    ---

    MARK-typed
  project/.claude/skills/denied/SKILL.md: |
    ---
    description: A skill.
    ---

    MARK-denied
  project/.claude/skills/clash/SKILL.md: |
    ---
    description: A skill.
    ---

    MARK-clash-skill
  project/.claude/commands/clash.md: |
    ---
    description: A skill.
    ---

    MARK-clash-command
  project/.claude/commands/git/push.md: |
    ---
    description: A skill.
    ---

    MARK-push
  project/app/.claude/skills/below/SKILL.md: |
    ---
    description: A skill.
    ---

    MARK-below
  project/.claude/settings.json: |
    {
      "skillOverrides": {
        "muted": "off",
        "typed": "user-invocable-only"
      },
      "permissions": {
        "deny": [
          "Skill(denied)"
        ]
      }
    }
  project/.claude/agents/upper.md: |
    ---
    name: upper
    description: Use for upper work.
    tools: Read
    skills: House
    ---

    Do the work.
  project/.claude/agents/slash.md: |
    ---
    name: slash
    description: Use for slash work.
    tools: Read
    skills: /house
    ---

    Do the work.
  project/.claude/agents/lower.md: |
    ---
    name: lower
    description: Use for lower work.
    tools: Read
    skills: lower
    ---

    Do the work.
  project/.claude/agents/inner.md: |
    ---
    name: inner
    description: Use for inner work.
    tools: Read
    skills: inner
    ---

    Do the work.
  project/.claude/agents/group-inner.md: |
    ---
    name: group-inner
    description: Use for group-inner work.
    tools: Read
    skills: group:inner
    ---

    Do the work.
  project/.claude/agents/plain.md: |
    ---
    name: plain
    description: Use for plain work.
    tools: Read
    skills: plain
    ---

    Do the work.
  project/.claude/agents/broken.md: |
    ---
    name: broken
    description: Use for broken work.
    tools: Read
    skills: broken
    ---

    Do the work.
  project/.claude/agents/word.md: |
    ---
    name: word
    description: Use for word work.
    tools: Read
    skills: word
    ---

    Do the work.
  project/.claude/agents/scoped.md: |
    ---
    name: scoped
    description: Use for scoped work.
    tools: Read
    skills: scoped
    ---

    Do the work.
  project/.claude/agents/forked.md: |
    ---
    name: forked
    description: Use for forked work.
    tools: Read
    skills: forked
    ---

    Do the work.
  project/.claude/agents/muted.md: |
    ---
    name: muted
    description: Use for muted work.
    tools: Read
    skills: muted
    ---

    Do the work.
  project/.claude/agents/typed.md: |
    ---
    name: typed
    description: Use for typed work.
    tools: Read
    skills: typed
    ---

    Do the work.
  project/.claude/agents/denied.md: |
    ---
    name: denied
    description: Use for denied work.
    tools: Read
    skills: denied
    ---

    Do the work.
  project/.claude/agents/clash.md: |
    ---
    name: clash
    description: Use for clash work.
    tools: Read
    skills: clash
    ---

    Do the work.
  project/.claude/agents/push.md: |
    ---
    name: push
    description: Use for push work.
    tools: Read
    skills: push
    ---

    Do the work.
  project/.claude/agents/git-push.md: |
    ---
    name: git-push
    description: Use for git-push work.
    tools: Read
    skills: git:push
    ---

    Do the work.
  project/.claude/agents/below.md: |
    ---
    name: below
    description: Use for below work.
    tools: Read
    skills: below
    ---

    Do the work.
  project/.claude/agents/short.md: |
    ---
    name: short
    description: Use for short work.
    tools: Read
    skills: tidy
    ---

    Do the work.
  project/.claude/agents/full.md: |
    ---
    name: full
    description: Use for full work.
    tools: Read
    skills: kit:tidy
    ---

    Do the work.
  project/.claude/agents/named.md: |
    ---
    name: named
    description: Use for named work.
    tools: Read
    skills: kit:named
    ---

    Do the work.
  project/.claude/agents/dir.md: |
    ---
    name: dir
    description: Use for dir work.
    tools: Read
    skills: kit:dir
    ---

    Do the work.
  project/.claude/agents/command.md: |
    ---
    name: command
    description: Use for command work.
    tools: Read
    skills: kit:run
    ---

    Do the work.
  project/.claude/agents/spaces.md: |
    ---
    name: spaces
    description: Use for spaces work.
    tools: Read
    skills: house plain
    ---

    Do the work.
  project/.claude/agents/star.md: |
    ---
    name: star
    description: Use for star work.
    tools: Read
    skills: "*"
    ---

    Do the work.
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    below:
      description: Use for below work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
    broken:
      description: Use for broken work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium, marks: MARK-broken }
    clash:
      description: Use for clash work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium, marks: MARK-clash-skill }
    command:
      description: Use for command work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium, marks: MARK-run }
    denied:
      description: Use for denied work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium, marks: MARK-denied }
    dir:
      description: Use for dir work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium, marks: MARK-plugin-named }
    forked:
      description: Use for forked work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium, marks: MARK-forked }
    full:
      description: Use for full work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium, marks: MARK-tidy }
    git-push:
      description: Use for git-push work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium, marks: MARK-push }
    group-inner:
      description: Use for group-inner work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
    inner:
      description: Use for inner work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
    kit:own:
      description: Use for own work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium, marks: MARK-house MARK-tidy }
    lower:
      description: Use for lower work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
    muted:
      description: Use for muted work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
    named:
      description: Use for named work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium, marks: MARK-plugin-named }
    plain:
      description: Use for plain work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium, marks: MARK-plain }
    push:
      description: Use for push work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium, marks: MARK-push }
    scoped:
      description: Use for scoped work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
    short:
      description: Use for short work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium, marks: MARK-tidy }
    slash:
      description: Use for slash work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
    spaces:
      description: Use for spaces work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium, marks: MARK-house MARK-plain }
    star:
      description: Use for star work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
    typed:
      description: Use for typed work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
    upper:
      description: Use for upper work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
    word:
      description: Use for word work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
