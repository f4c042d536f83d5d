import type { Feature } from '../feature';

export const tree = {} satisfies Feature;
