import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { build, type BuildOptions } from 'esbuild';
import { ROOT } from './editor/checkout';
import { generateValidators } from './generate-validator';
import { ON_DEMAND_ENTRIES, onDemand } from './on-demand';
import { ES_MODULES, escapeNonAscii, LAZY_PATTERNS, NO_ARROWS, schemaAsText } from './quick-load';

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
  supported: LAZY_PATTERNS,
  alias: ES_MODULES,
};

/** What runs inside the webviews: each script and style sheet at the top of the folder. */
const PAGES = 'client/src/pages';
const pages = readdirSync(join(ROOT, PAGES)).filter((name) => /\.(ts|css)$/.test(name));

async function buildAll(): Promise<void> {
  await generateValidators();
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
      },
    }),
    build({
      ...FOR_NODE,
      entryPoints: { check: 'server/src/cli/check-only.ts' },
      supported: { ...LAZY_PATTERNS, ...NO_ARROWS },
      plugins: [onDemand, schemaAsText],
    }),
    build({ ...FOR_NODE, entryPoints: ON_DEMAND_ENTRIES, plugins: [onDemand] }),
    build({
      ...COMMON,
      entryPoints: { cli: 'server/src/cli/main.ts' },
      bundle: false,
      format: 'cjs',
      banner: { js: '#!/usr/bin/env node' },
    }),
    build({
      ...COMMON,
      entryPoints: pages.map((name) => `${PAGES}/${name}`),
      outdir: 'dist/pages',
    }),
  ]);
  escapeNonAscii(join(ROOT, 'dist/check.js'));
}

void buildAll();
