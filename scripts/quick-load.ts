// Ways to write a bundle so that Node loads it sooner. Loading is most of a short run.
import { readFileSync, writeFileSync } from 'node:fs';
import type { Plugin } from 'esbuild';

/** Their ES modules shake down to what we use. jsonc-parser's other build fails when bundled. */
export const ES_MODULES = {
  yaml: './node_modules/yaml/browser/index.js',
  'jsonc-parser': './node_modules/jsonc-parser/lib/esm/main.js',
};

/** Syntax that V8 works on while it loads a file, even if that code never runs. esbuild rewrites it. */
export const SLOW_SYNTAX = {
  // An arrow without braces is parsed in full, where a function is only skimmed.
  arrow: false,
  // Each `\p{…}` is looked up. For one in a class, esbuild needs the pattern to have the flag `v`.
  'regexp-unicode-property-escapes': false,
  'regexp-set-notation': false,
};

/** V8 reads JSON faster than the same value written as code. */
export const schemaAsText: Plugin = {
  name: 'schema-as-text',
  setup(build) {
    build.onLoad({ filter: /\.schema\.json$/ }, ({ path }) => {
      const json = JSON.stringify(JSON.parse(readFileSync(path, 'utf8')));
      return { contents: `export default JSON.parse(${JSON.stringify(json)})` };
    });
  },
};

/** Node loads plain ASCII faster. esbuild escapes all else, but not in patterns. */
export function escapeNonAscii(path: string): void {
  const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  writeFileSync(path, readFileSync(path, 'utf8').replace(/[\u0080-\uffff]/g, escape));
}
