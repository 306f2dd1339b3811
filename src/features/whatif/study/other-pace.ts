import { type Backtest, backtest } from "../../../finance/what-if/backtest.js";
import type { Run } from "./run.js";

/** The same total all at the start if `run` bought regularly, and otherwise in equal monthly parts. */
export function atOtherPace({ positions, terms, outcome, window, sources }: Run): Run {
  const every = terms.every ? undefined : "month";
  const paying = (amount: number): Backtest =>
    backtest(positions, { ...terms, every, firstDeposit: undefined, stake: { amount } }, outcome.currency);
  return { ...paying(outcome.invested / paying(1).outcome.invested), window, sources };
}
