about: Bytes that are not UTF-8, and carriage returns in odd places.
modes: [ background ]
files:
  project/.claude/agents/latin.md:
    base64: LS0tCm5hbWU6IGxhdGluCmRlc2NyaXB0aW9uOiBDYWbpIHdvcmsuCnRvb2xzOiBSZWFkCi0tLQoKRG8gdGhlIHdvcmsuCg==
  project/.claude/agents/nul-body.md: "---\nname: nul-body\ndescription: Use for nul-body work.\ntools: Read\n---\n\nDo the work.\n\u0000"
  project/.claude/agents/double-cr.md: "---\r\r\nname: double-cr\r\r\ndescription: Use for double-cr work.\r\r\ntools: Read\r\r\n---\r\r\n\r\r\nDo the work.\r\r\n"
  project/.claude/agents/one-cr.md: "---\nname: one-cr\ndescription: Fine.\rtools: Read\n---\n\nDo the work.\n"
  project/.claude/agents/bom-crlf.md: "﻿---\r\nname: bom-crlf\r\ndescription: Use when: asked\r\ntools: Read\r\n---\r\n\r\nDo the work.\r\n"
  project/.claude/agents/cr-first.md: "---\rname: cr-first\ndescription: Fine.\n---\n"
observed:
  version: 2.1.358
  builtIns: Explore Plan claude claude-code-guide general-purpose statusline-setup
  agents:
    bom-crlf:
      description: "Use when: asked"
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
    double-cr:
      description: Use for double-cr work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
    latin:
      description: Caf� work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
    nul-body:
      description: Use for nul-body work.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
    one-cr:
      description: Fine.
      background: { tools: Read, model: claude-opus-5-6, effort: medium }
