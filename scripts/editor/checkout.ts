import { join, resolve } from 'node:path';

export const ROOT = resolve(import.meta.dirname, '../..');
export const EXAMPLES = join(ROOT, 'examples');
/** What `npm run package` makes. */
export const VSIX = join(ROOT, 'subagent-lens.vsix');
/** Where downloaded editors are kept. Several checkouts may share one. */
export const CACHE = resolve(process.env.SUBAGENT_LENS_CACHE ?? join(ROOT, '.cache'));
