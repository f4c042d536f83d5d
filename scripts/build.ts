import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, type BuildOptions, type Plugin } from 'esbuild';
import { ROOT } from './editor/checkout';
import { generateValidators } from './generate-validator';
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
  // V8 looks up each `\p{…}` of a literal while it loads the file, even if that code never runs.
  // These turn such literals into calls: in a class, only where they have the flag `v`.
  supported: { 'regexp-unicode-property-escapes': false, 'regexp-set-notation': false },
  // Their ES modules shake down to what we use. jsonc-parser's other build fails when bundled.
  alias: {
    yaml: './node_modules/yaml/browser/index.js',
    'jsonc-parser': './node_modules/jsonc-parser/lib/esm/main.js',
  },
};

/** V8 reads JSON faster than the same value written as code. */
const schemaAsText: Plugin = {
  name: 'schema-as-text',
  setup(build) {
    build.onLoad({ filter: /\.schema\.json$/ }, ({ path }) => {
      const json = JSON.stringify(JSON.parse(readFileSync(path, 'utf8')));
      return { contents: `export default JSON.parse(${JSON.stringify(json)})` };
    });
  },
};

/** Node loads plain ASCII faster. esbuild escapes all else, but not in patterns. */
function escapeNonAscii(bundle: string): void {
  const path = join(ROOT, 'dist', bundle);
  const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  writeFileSync(path, readFileSync(path, 'utf8').replace(/[\u0080-\uffff]/g, escape));
}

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
      entryPoints: { check: 'server/src/cli/check-only.ts', ...ON_DEMAND_ENTRIES },
      plugins: [onDemand, schemaAsText],
    }),
    build({
      ...FOR_NODE,
      entryPoints: { cli: 'server/src/cli/main.ts' },
      bundle: false,
      alias: undefined,
      format: 'cjs',
      banner: { js: '#!/usr/bin/env node' },
    }),
    build({
      ...COMMON,
      entryPoints: pages.map((name) => `${PAGES}/${name}`),
      outdir: 'dist/pages',
    }),
  ]);
  escapeNonAscii('check.js');
}

void buildAll();
