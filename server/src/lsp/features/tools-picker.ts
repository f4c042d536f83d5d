import type { Feature } from '../feature';

export const toolsPicker = {} satisfies Feature;
