import type { Feature } from '../feature';

export const colors = {} satisfies Feature;
