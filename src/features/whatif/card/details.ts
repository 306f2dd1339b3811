import type { Block } from "../../../domain/blocks.js";
import {
  capitalised,
  formatCount,
  formatDate,
  formatList,
  formatMoney,
  formatPercent,
} from "../../../domain/format.js";
import type { PriceHistory } from "../../../domain/market.js";
import { flawsBetween } from "../../../domain/price-flaws.js";
import { withdrawalsOf } from "../../../finance/what-if/backtest.js";
import type { Position } from "../../../finance/what-if/position.js";
import { type Statement, sharesIn, statementOf } from "../../../finance/what-if/statement.js";
import type { Close } from "../../../finance/what-if/track.js";
import { allRunsOf, historiesOf, type Run, type Study } from "../study/study.js";
import { alternativesOf } from "./luck.js";
import {
  countShares,
  formatExact,
  formatSplit,
  formatTradedPrice,
  holdingName,
  MAX_NAMED,
  symbolOf,
} from "./phrases.js";
import { conventionOf, tradesOf } from "./rule.js";

const MAX_DATA_NOTES = 3;

/** All that is needed to rebuild the result, in one message. With many instruments, each gets a line and the CSV has the rest. */
export function detailsOf(study: Study): Block[] {
  const { held, plan } = study;
  const runs = [...study.runs, ...(held ? [held] : []), ...(study.benchmark ? [study.benchmark] : [])];
  const holdings = plan.rule ? runs.slice(1) : runs;
  const fallOf = (run: Run): string =>
    fallInFull(run, run === held ? "Held" : run.terms.rule ? "The rule" : holdingName(run));
  const isBrief = study.runs.flatMap(historiesOf).length > MAX_NAMED;
  const notes = [...new Set(runs.flatMap(historiesOf).flatMap(generalNotesOf))].slice(0, MAX_DATA_NOTES);
  return [
    ...(plan.rule ? tradesOf(study.runs[0]) : []),
    ...(isBrief
      ? [pricesInBrief(study)]
      : holdings.flatMap((run) => run.positions.map((position) => workingOf(position, run, study)))),
    { type: "list", title: "Worst fall", items: runs.map(study.runs.length > MAX_NAMED ? fallInBrief : fallOf) },
    ...alternativesOf(study),
    { type: "note", text: [rulesOf(study), ...notes].join(" ") },
  ];
}

/** Flaws in the prices are warned of on the card, if they touch the period. */
function generalNotesOf(history: PriceHistory): string[] {
  const { notes, dates } = history;
  const flaws = flawsBetween(history, dates[0] ?? "", dates.at(-1) ?? "");
  return notes.filter((note) => !flaws.some(({ text }) => text === note));
}

function workingOf(position: Position, run: Run, { benchmark, held, currency }: Study): Block {
  const statement = statementOf(position);
  const { history, first, last, sharesBought, sharesHeld } = statement;
  const { symbol, type } = history.instrument;
  const { purchases, trades, track } = position;
  const money = (value: number): string => formatMoney(value, currency);
  const at = ({ date, price }: Close): string =>
    `on ${formatDate(date)} at ${formatTradedPrice(price, history.currency, history.instrument.symbol)}`;
  const lastPurchase = trades.findLast(({ kind }) => kind === "buy");
  const rebalancings = trades.filter(({ kind }) => kind === "rebalance").length;
  const withdrawals = withdrawalsOf(position);
  const sales = trades
    .filter(({ kind }) => kind === "sell")
    .map(({ day, units, amount }) => {
      const close = track.closeOn(day);
      return `Sold ${countShares(-sharesIn(units, close), type)} ${at(close)}, for ${money(amount)}`;
    });

  const ends = (pick: (close: Close) => number): string =>
    `${formatExact(pick(first))} at the start, ${formatExact(pick(last))} at the end`;
  const items = [
    `Bought ${countShares(sharesBought, type)} ${at(first)}, for ${money(trades[0]?.amount ?? 0)}`,
    purchases > 1 &&
      lastPurchase &&
      `${purchases} purchases for ${money(position.invested)} in all, the last ${at(track.closeOn(lastPurchase.day))}`,
    rebalancings > 0 && `Rebalanced ${rebalancings === 1 ? "once" : `${rebalancings} times`}`,
    ...sales,
    withdrawals.length > 0 &&
      `${formatCount(withdrawals.length, "withdrawal")} for ${money(position.withdrawn)} in all, the first of ${money(withdrawals[0]?.amount ?? 0)}`,
    statement.splits.length > 0 && `Split ${splitsOf(statement)}${trades.length === 1 ? afterSplits(statement) : ""}`,
    `Held ${countShares(sharesHeld, type)} ${at(last)}, worth ${money(position.value)}`,
    [first, last].some(isAdjusted) &&
      `Adjusted close${track.pricing.yearlyFee ? ", with the fee" : ""}: ${ends(({ adjustedPrice }) => adjustedPrice)}`,
    history.currency !== currency && `${currency} per ${history.currency}: ${ends(({ rate }) => rate)}`,
  ];
  return {
    type: "list",
    title: run === benchmark ? `${symbol}, the benchmark` : run === held ? `${symbol}, bought and held` : symbol,
    items: items.filter((item) => typeof item === "string"),
  };
}

function isAdjusted({ price, adjustedPrice }: Close): boolean {
  return Math.abs(adjustedPrice / price - 1) > 1e-6;
}

function splitsOf({ splits }: Statement): string {
  return formatList(splits.map(({ date, ratio }) => `${formatSplit(ratio)} on ${formatDate(date)}`));
}

function afterSplits({ splits, sharesBought }: Statement): string {
  return `, making ${countShares(splits.reduce((shares, { ratio }) => shares * ratio, sharesBought))}`;
}

function pricesInBrief(study: Study): Block {
  const statements = allRunsOf(study).flatMap(({ positions }) => positions.map(statementOf));
  const { buyDate, endDate } = study.runs[0].outcome;
  const items = statements.map(({ history, first, last, sharesHeld, splits }) => {
    const at = ({ date, price }: Close, usual: string): string =>
      formatTradedPrice(price, history.currency, history.instrument.symbol) +
      (date === usual ? "" : ` (${formatDate(date)})`);
    return [
      `${history.instrument.symbol} ${at(first, buyDate)} to ${at(last, endDate)}`,
      splits.length > 0 && `split ${formatSplit(splits.reduce((all, { ratio }) => all * ratio, 1))}`,
      [first, last].some(isAdjusted) &&
        `adjusted ${formatExact(first.adjustedPrice)} to ${formatExact(last.adjustedPrice)}`,
      history.currency !== study.currency && `rate ${formatExact(first.rate)} to ${formatExact(last.rate)}`,
      `held ${formatExact(sharesHeld)}`,
    ]
      .filter(Boolean)
      .join(", ");
  });
  return { type: "list", title: `Prices and shares, ${formatDate(buyDate)} to ${formatDate(endDate)}`, items };
}

function fallInFull(run: Run, holding: string): string {
  const name = capitalised(holding);
  // Money that was all withdrawn did not fall by 100%.
  if (run.outcome.ranOutOn) return `${name}: not measured, as the money ran out on ${formatDate(run.outcome.ranOutOn)}`;
  if (!run.worstFall) return `${name} never fell`;
  const { depth, from, to, recovered } = run.worstFall;
  const [high, low] = [from, to].map(
    ({ value, date }) => `${formatMoney(value, run.outcome.currency)} on ${formatDate(date)}`,
  );
  return `${name} ${formatPercent(depth)}, from ${high} to ${low}; ${recovered ? `recovered on ${formatDate(recovered)}` : "not recovered by the end"}`;
}

function fallInBrief(run: Run): string {
  if (run.outcome.ranOutOn) return `${symbolOf(run)} ran out on ${formatDate(run.outcome.ranOutOn)}`;
  if (!run.worstFall) return `${symbolOf(run)} never fell`;
  const { depth, from, to, recovered } = run.worstFall;
  const back = recovered ? `back ${formatDate(recovered)}` : "not back";
  return `${symbolOf(run)} ${formatPercent(depth)}, ${formatDate(from.date)} to ${formatDate(to.date)}, ${back}`;
}

function rulesOf(study: Study): string {
  const { plan, runs } = study;
  const isReinvested = allRunsOf(study).some(({ positions }) =>
    positions.some(({ track: { pricing } }) => pricing.dividends && pricing.history.adjustment === "total"),
  );
  const hasCharges = plan.yearlyFee ?? plan.taxRate ?? plan.tradeCost;
  return [
    `Rules: buy at the first close on or after each date, in fractional shares${hasCharges ? "" : ", with no fees or tax"};`,
    "value at the last close on or before the end. Prices are as traded on the day.",
    isReinvested ? "Growth follows the adjusted close, which reinvests any dividends." : "Dividends are left out.",
    runs[0].outcome.annualReturn !== undefined && "The yearly rate is money-weighted.",
    plan.every && "Falls are in the holding's value, so new payments soften them.",
    plan.rule && conventionOf(plan.rule),
    plan.withdrawal &&
      "The first withdrawal is one period after the start, and a percentage is of the starting amount.",
    plan.sales && "A sale is at the last close on or before its date, and its proceeds stay as cash.",
    plan.yearlyFee && "The fee accrues daily on what is invested.",
    plan.taxRate && "Tax comes last, on the value less the money paid in.",
    hasCharges && study.benchmark && "The benchmark bears the same charges.",
    "The CSV lists every trade.",
  ]
    .filter(Boolean)
    .join(" ");
}
