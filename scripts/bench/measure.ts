export function median(values: readonly number[]): number {
  return values.toSorted((one, other) => one - other)[values.length >> 1] ?? NaN;
}

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Takes turns between the contestants, after one round to warm the caches. Gives each one's median. */
export async function interleaved(
  rounds: number,
  contestants: readonly (() => Promise<number>)[],
): Promise<number[]> {
  const samples = contestants.map((): number[] => []);
  for (let round = 0; round <= rounds; round++) {
    for (const [index, measure] of contestants.entries()) samples[index]?.push(await measure());
  }
  return samples.map((values) => median(values.slice(1)));
}

export async function medianTime(rounds: number, work: () => Promise<unknown>): Promise<number> {
  const [time = NaN] = await interleaved(rounds, [() => timed(work)]);
  return time;
}

const figure = (value: number, unit: string): string =>
  `${value.toFixed(value < 10 ? 1 : 0)} ${unit}`;

/** Prints our figure, and beside it the peers' with the ratio to the best of them. */
export function printRow(
  work: string,
  ours: number,
  peers: Record<string, number> = {},
  unit = 'ms',
): void {
  const ranked = Object.entries(peers).sort(([, one], [, other]) => one - other);
  const ratio = ranked[0] ? `${(ranked[0][1] / ours).toFixed(2)}x` : '';
  const others = ranked.map(([name, value]) => `${name} ${figure(value, unit)}`).join(', ');
  console.log(
    `${work.padEnd(52)}${figure(ours, unit).padStart(9)}${ratio.padStart(9)}  ${others}`.trimEnd(),
  );
}
