import type { Feature } from '../feature';

export const hover = {} satisfies Feature;
