import type { Feature } from '../feature';

export const navigation = {} satisfies Feature;
