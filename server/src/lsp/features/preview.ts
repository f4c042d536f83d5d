import type { Feature } from '../feature';

export const preview = {} satisfies Feature;
