import type { Feature } from '../feature';

export const glance = {} satisfies Feature;
