import type { Path } from './keywords';

export function isMap(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Users choose the keys, so `constructor` and `__proto__` must find nothing inherited. */
export function own<T>(map: Record<string, T> | undefined, key: string | number): T | undefined {
  return map && Object.hasOwn(map, key) ? map[key] : undefined;
}

export function childOf(value: unknown, key: string | number): unknown {
  if (Array.isArray(value)) return typeof key === 'number' ? value[key] : undefined;
  return isMap(value) ? own(value, key) : undefined;
}

export function valueAt(path: Path, root: unknown): unknown {
  return path.reduce(childOf, root);
}
