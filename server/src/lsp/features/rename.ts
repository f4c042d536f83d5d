import type { Feature } from '../feature';

export const rename = {} satisfies Feature;
