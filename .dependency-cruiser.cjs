const server = (...parts) => `^server/src/(${parts.join('|')})`;
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });
const PURE = server('claude/', 'rules/', 'editing/');

module.exports = {
  forbidden: [
    forbid('no-cycles', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
    forbid(
      'claude-imports-no-other-layer',
      { path: server('claude/') },
      { path: '^(server|client)/', pathNot: server('claude/') },
    ),
    forbid(
      'host-imports-only-claude',
      { path: server('host/') },
      { path: '^(server|client)/', pathNot: server('host/', 'claude/') },
    ),
    forbid('rules-do-not-edit', { path: server('rules/') }, { path: server('editing/') }),
    forbid('only-adapters-import-host', { path: PURE }, { path: server('host/', 'lsp/', 'cli/') }),
    forbid('pure-layers-do-no-io', { path: PURE }, { dependencyTypes: ['core'] }),
    forbid('only-lsp-knows-lsp', { path: server(''), pathNot: server('lsp/') }, { path: 'vscode' }),
    forbid('lsp-does-not-import-cli', { path: server('lsp/') }, { path: server('cli/') }),
    forbid('cli-does-not-import-lsp', { path: server('cli/') }, { path: server('lsp/') }),
    forbid('server-does-not-import-client', { path: '^server/' }, { path: '^client/' }),
    forbid(
      'client-only-asks-the-server',
      { path: '^client/' },
      { path: '^server/', pathNot: server('protocol\\.ts$') },
    ),
    forbid(
      'protocol-brings-only-types',
      { path: server('protocol\\.ts$') },
      { dependencyTypesNot: ['type-only'] },
    ),
  ],
  options: { doNotFollow: { path: 'node_modules' }, tsPreCompilationDeps: true },
};
