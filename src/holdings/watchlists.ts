import type { Key, Store } from "../domain/store.js";

/** One batch of quotes, and one message in chat. */
export const MAX_WATCHED = 100;

/** A member's list, or without `memberId` the club's. */
export interface WatchlistOwner {
  workspace: string;
  memberId?: string;
}

const keyOf = ({ workspace, memberId }: WatchlistOwner): Key<string[]> => ({
  name: `watchlist:${workspace}:${memberId === undefined ? "club" : `member:${memberId}`}`,
});

/** Lists of symbols, in the order that they were added. */
export class Watchlists {
  constructor(private readonly store: Store) {}

  async symbols(owner: WatchlistOwner): Promise<string[]> {
    return (await this.store.get(keyOf(owner))) ?? [];
  }

  /** Resolves with those that were added: none, if they would take the list past its limit. */
  async add(owner: WatchlistOwner, symbols: string[]): Promise<{ added: string[]; isFull: boolean }> {
    let outcome = { added: symbols, isFull: false };
    await this.store.update(keyOf(owner), (listed = []) => {
      const fresh = symbols.filter((symbol) => !listed.includes(symbol));
      const isFull = listed.length + fresh.length > MAX_WATCHED;
      outcome = { added: isFull ? [] : fresh, isFull };
      return orNothing([...listed, ...outcome.added]);
    });
    return outcome;
  }

  /** Removes these, or all. Resolves with those that were on the list. */
  async remove(owner: WatchlistOwner, symbols?: string[]): Promise<string[]> {
    let removed: string[] = [];
    await this.store.update(keyOf(owner), (listed = []) => {
      removed = listed.filter((symbol) => symbols?.includes(symbol) ?? true);
      return orNothing(listed.filter((symbol) => !removed.includes(symbol)));
    });
    return removed;
  }
}

function orNothing(symbols: string[]): string[] | undefined {
  return symbols.length > 0 ? symbols : undefined;
}
