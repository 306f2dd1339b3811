import Big from "big.js";

/** Finer than any broker's fractions. Only a split can give a count that needs rounding. */
const SHARE_DECIMALS = 12;

interface Lot {
  shares: Big;
  /** Absent if not known. */
  cost?: number;
}

/** The shares held of one instrument, which leave first in, first out. */
export class Lots {
  shares = new Big(0);
  private lots: Lot[] = [];
  /** Lots before this one have been used up. */
  private oldest = 0;

  /** Undefined if the cost of any share is not known. */
  get cost(): number | undefined {
    const held = this.lots.slice(this.oldest);
    return held.some(({ cost }) => cost === undefined) ? undefined : held.reduce((sum, { cost = 0 }) => sum + cost, 0);
  }

  add(shares: Big, cost: number | undefined): void {
    if (shares.lte(0)) return;
    this.lots.push({ shares, cost });
    this.shares = this.shares.plus(shares);
  }

  /** Removes at most what is held. Gives the shares whose cost is known, and that cost. */
  remove(shares: Big): { costedShares: number; cost: number } {
    const removed = { costedShares: 0, cost: 0 };
    let wanted = shares;
    for (let lot = this.lots[this.oldest]; lot && wanted.gt(0); lot = this.lots[this.oldest]) {
      const taken = wanted.lt(lot.shares) ? wanted : lot.shares;
      if (lot.cost !== undefined) {
        const cost = lot.cost * (taken.toNumber() / lot.shares.toNumber());
        removed.costedShares += taken.toNumber();
        removed.cost += cost;
        lot.cost -= cost;
      }
      lot.shares = lot.shares.minus(taken);
      if (lot.shares.eq(0)) this.oldest += 1;
      wanted = wanted.minus(taken);
      this.shares = this.shares.minus(taken);
    }
    return removed;
  }

  /** Spreads each lot's cost over more or fewer shares, so that they come to `total`. */
  splitInto(total: Big): void {
    const before = this.shares;
    const held = this.lots.slice(this.oldest);
    [this.lots, this.oldest, this.shares] = [[], 0, new Big(0)];
    let counted = new Big(0);
    for (const { shares, cost } of held) {
      // Rounding the running total, and not each lot, keeps the sum exact.
      counted = counted.plus(shares);
      const runningTotal = counted.eq(before) ? total : counted.times(total).div(before).round(SHARE_DECIMALS);
      this.add(runningTotal.minus(this.shares), cost);
    }
  }
}

/** `ratio` is new shares per old. A 1-for-3 split arrives as 0.333…, and is applied as a division by 3. */
export function afterSplit(shares: Big, ratio: number): Big {
  const oldPerNew = Math.round(1 / ratio);
  const isReverse = oldPerNew > 1 && Math.abs(oldPerNew * ratio - 1) < 1e-3;
  return (isReverse ? shares.div(oldPerNew) : shares.times(ratio)).round(SHARE_DECIMALS);
}
