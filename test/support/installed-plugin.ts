/** The files, from `~/`, of a plugin that is installed and enabled. */
export function installedPlugin(name: string, files: Record<string, string>, home = '/home/me') {
  const root = `.claude/plugins/cache/market/${name}/1.0.0`;
  const market = '.claude/plugins/marketplaces/market';
  const id = `${name}@market`;
  const json = {
    '.claude/settings.json': { enabledPlugins: { [id]: true } },
    '.claude/plugins/installed_plugins.json': {
      version: 2,
      plugins: { [id]: [{ scope: 'user', installPath: `${home}/${root}` }] },
    },
    '.claude/plugins/known_marketplaces.json': {
      market: { source: { source: 'github', repo: 'a/b' }, installLocation: `${home}/${market}` },
    },
    [`${market}/.claude-plugin/marketplace.json`]: {
      name: 'market',
      plugins: [{ name, source: `./${name}` }],
    },
    [`${root}/.claude-plugin/plugin.json`]: { name },
  };
  return Object.fromEntries([
    ...Object.entries(json).map(([path, value]) => [`~/${path}`, JSON.stringify(value)]),
    ...Object.entries(files).map(([path, text]) => [`~/${root}/${path}`, text]),
  ]);
}
