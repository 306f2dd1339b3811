import { setImmediate } from "node:timers/promises";

/** A few tens of milliseconds of work. */
const ROWS_PER_TURN = 1000;

/** Like `map`, but gives the event loop a turn between batches, so that a long table holds up no other question. */
export async function mapInTurns<Item, Result>(
  items: Item[],
  each: (item: Item, index: number) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const [index, item] of items.entries()) {
    if (results.push(each(item, index)) % ROWS_PER_TURN === 0) await setImmediate();
  }
  return results;
}
