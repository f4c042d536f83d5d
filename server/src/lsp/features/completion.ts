import type { Feature } from '../feature';

export const completion = {} satisfies Feature;
