// Keeps libraries that most runs of `check` never call out of its bundle: loading them would be a
// tenth of a short run. Each gets a bundle of its own, which a stand-in loads at the first use.
import { createRequire } from 'node:module';
import type { Plugin } from 'esbuild';
import { ROOT } from './editor/checkout';

const LIBRARIES = [
  '@babel/helper-validator-identifier',
  'diff',
  'ignore',
  'jsonc-parser',
  'picomatch/posix',
  'shell-quote',
];

const bundleName = (library: string): string => `library-${library.replace(/\W+/g, '')}`;

export const ON_DEMAND_ENTRIES = Object.fromEntries(
  LIBRARIES.map((library) => [bundleName(library), library]),
);

function standIn(library: string): string {
  const real = createRequire(`${ROOT}/`)(library) as object;
  const names = Object.keys(real).filter((name) => name !== 'default');
  return [
    `const load = () => require('./${bundleName(library)}.js');`,
    'const later = (get) => new Proxy(get, { get: (_, key) => get()[key], apply: (_, self, args) => get()(...args) });',
    'export default /* @__PURE__ */ later(load);',
    ...names.map((name) => `export const ${name} = /* @__PURE__ */ later(() => load().${name});`),
  ].join('\n');
}

export const onDemand: Plugin = {
  name: 'on-demand',
  setup(build) {
    const namespace = 'on-demand';
    build.onResolve({ filter: new RegExp(`^(${LIBRARIES.join('|')})$`) }, ({ path }) => ({
      path,
      namespace,
    }));
    build.onResolve({ filter: /./, namespace }, ({ path }) => ({ path, external: true }));
    build.onLoad({ filter: /./, namespace }, ({ path }) => ({ contents: standIn(path) }));
  },
};
