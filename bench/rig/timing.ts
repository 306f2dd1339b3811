import { setTimeout as sleep } from "node:timers/promises";

export async function timed(work: () => unknown): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** One after another. */
export async function repeat<T>(times: number, work: (n: number) => Promise<T>): Promise<T[]> {
  const results: T[] = [];
  for (let n = 0; n < times; n++) results.push(await work(n));
  return results;
}

export function medianBy<T>(items: T[], size: (item: T) => number): T {
  const middle = items.toSorted((a, b) => size(a) - size(b))[items.length >> 1];
  if (middle === undefined) throw new Error("Nothing was measured");
  return middle;
}

export const median = (values: number[]): number => medianBy(values, (value) => value);

/** Resolves with the first thing that `probe` finds, or with nothing once the time is up. */
export async function poll<T>(probe: () => T | Promise<T>, limitMs: number, everyMs = 100): Promise<T | undefined> {
  for (const end = Date.now() + limitMs; Date.now() < end; await sleep(everyMs)) {
    const found = await probe();
    if (found) return found;
  }
  return undefined;
}

export async function until<T>(what: string, probe: () => T | Promise<T>): Promise<NonNullable<T>> {
  const found = await poll(probe, 90_000);
  if (!found) throw new Error(`Gave up waiting until ${what}`);
  return found;
}
