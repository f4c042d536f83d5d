import type { Feature } from '../feature';

export const management = {} satisfies Feature;
