import type { Feature } from '../feature';

export const runs = {} satisfies Feature;
