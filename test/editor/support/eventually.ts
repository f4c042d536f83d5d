import { setTimeout } from 'node:timers/promises';

/** Repeats `check` until it stops throwing, and returns its value. Fails with its last error. */
export async function eventually<T>(check: () => T | Thenable<T>, timeout = 30_000): Promise<T> {
  const deadline = Date.now() + timeout;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await setTimeout(50);
    }
  }
}
