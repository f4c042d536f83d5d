// Ways to write a bundle so that Node loads it sooner. Loading is most of a short run.
import { readFileSync, writeFileSync } from 'node:fs';
import type { Plugin } from 'esbuild';

/** Their ES modules shake down to what we use. jsonc-parser's other build fails when bundled. */
export const ES_MODULES = {
  yaml: './node_modules/yaml/browser/index.js',
  'jsonc-parser': './node_modules/jsonc-parser/lib/esm/main.js',
};

/**
 * V8 looks up each `\p{…}` of a literal while it loads the file, even if that code never runs. These
 * make esbuild write a call instead. For a `\p{…}` in a class, the pattern needs the flag `v`.
 */
export const LAZY_PATTERNS = {
  'regexp-unicode-property-escapes': false,
  'regexp-set-notation': false,
};

/**
 * V8 only skims a function that has not run yet, but parses an arrow in full. Not for any code:
 * esbuild breaks an arrow that uses `this` in the constructor of a subclass.
 */
export const NO_ARROWS = { arrow: false };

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
