import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { build, type BuildOptions } from 'esbuild';
import { ROOT } from './editor/checkout';
import { generateValidator } from './generate-validator';
import { ON_DEMAND_ENTRIES, onDemand } from './on-demand';

const COMMON: BuildOptions = {
  absWorkingDir: ROOT,
  outdir: 'dist',
  bundle: true,
  minify: !process.argv.includes('--readable'),
  logLevel: 'warning',
};

const FOR_NODE: BuildOptions = {
  ...COMMON,
  platform: 'node',
  target: 'node20',
  // Their ES modules shake down to what we use. jsonc-parser's other build fails when bundled.
  alias: {
    yaml: './node_modules/yaml/browser/index.js',
    'jsonc-parser': './node_modules/jsonc-parser/lib/esm/main.js',
  },
};

/** What runs inside the webviews: each script and style sheet at the top of the folder. */
const PAGES = 'client/src/pages';
const pages = readdirSync(join(ROOT, PAGES)).filter((name) => /\.(ts|css)$/.test(name));

async function buildAll(): Promise<void> {
  await generateValidator();
  await Promise.all([
    build({
      ...FOR_NODE,
      entryPoints: { extension: 'client/src/extension.ts' },
      external: ['vscode'],
    }),
    build({
      ...FOR_NODE,
      entryPoints: {
        server: 'server/src/lsp/main.ts',
        commands: 'server/src/cli/all-commands.ts',
        ...ON_DEMAND_ENTRIES,
      },
    }),
    build({
      ...FOR_NODE,
      entryPoints: { check: 'server/src/cli/check-only.ts' },
      plugins: [onDemand],
    }),
    build({
      ...FOR_NODE,
      entryPoints: { cli: 'server/src/cli/main.ts' },
      banner: { js: '#!/usr/bin/env node' },
    }),
    build({
      ...COMMON,
      entryPoints: pages.map((name) => `${PAGES}/${name}`),
      outdir: 'dist/pages',
    }),
  ]);
}

void buildAll();
