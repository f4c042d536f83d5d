import type { Feature } from '../feature';

export const guards = {} satisfies Feature;
