import { isObject } from '../syntax/json';
import type { Path } from './keywords';

/** Users choose the keys, so `constructor` and `__proto__` must find nothing inherited. */
export function own<T>(map: Record<string, T> | undefined, key: string | number): T | undefined {
  return map && Object.hasOwn(map, key) ? map[key] : undefined;
}

export function childOf(value: unknown, key: string | number): unknown {
  if (Array.isArray(value)) return typeof key === 'number' ? value[key] : undefined;
  return isObject(value) ? own(value, key) : undefined;
}

export function valueAt(path: Path, root: unknown): unknown {
  return path.reduce(childOf, root);
}
