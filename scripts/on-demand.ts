// Keeps modules that most runs of `check` never call out of its bundle: loading them would be a
// fifth of a short run. Each gets a bundle of its own, which a stand-in loads at the first use.
import { createRequire, isBuiltin } from 'node:module';
import { basename } from 'node:path';
import type { Plugin } from 'esbuild';
import { ROOT } from './editor/checkout';

const LIBRARIES = [
  '@babel/helper-validator-identifier',
  'commander',
  'diff',
  'ignore',
  'js-tokens',
  'jsonc-parser',
  'picomatch/posix',
  'shell-quote',
];
const NESTED_VALIDATOR = './server/src/claude/schema/validate-nested.generated.js';
/** Each of them loads much of Node. */
const BUILT_INS = ['node:child_process', 'node:stream/consumers'];

const bundleName = (module: string): string =>
  `library-${(module === NESTED_VALIDATOR ? 'validator' : module).replace(/\W+/g, '')}`;

export const ON_DEMAND_ENTRIES = Object.fromEntries(
  [...LIBRARIES, NESTED_VALIDATOR].map((module) => [bundleName(module), module]),
);

const LATER = `const later = (get) => new Proxy(function () {}, {
  get: (_, key) => get()[key],
  apply: (_, self, args) => get()(...args),
  construct: (_, args) => new (get())(...args),
});`;

function standIn(module: string): string {
  const real = createRequire(`${ROOT}/`)(module) as object;
  const names = Object.keys(real).filter((name) => name !== 'default');
  return [
    `const load = () => require('${isBuiltin(module) ? module : `./${bundleName(module)}.js`}');`,
    LATER,
    'export default /* @__PURE__ */ later(load);',
    ...names.map((name) => `export const ${name} = /* @__PURE__ */ later(() => load().${name});`),
  ].join('\n');
}

export const onDemand: Plugin = {
  name: 'on-demand',
  setup(build) {
    const namespace = 'on-demand';
    build.onResolve({ filter: /./ }, ({ path, kind, namespace: from }) => {
      if (from === namespace) return { path, external: true };
      if (kind === 'entry-point') return undefined;
      if (basename(path) === basename(NESTED_VALIDATOR))
        return { path: NESTED_VALIDATOR, namespace };
      return [...LIBRARIES, ...BUILT_INS].includes(path) ? { path, namespace } : undefined;
    });
    build.onLoad({ filter: /./, namespace }, ({ path }) => ({ contents: standIn(path) }));
  },
};
