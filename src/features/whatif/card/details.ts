import type { Block } from "../../../domain/blocks.js";
import { capitalised, formatDate, formatList, formatMoney, formatPercent } from "../../../domain/format.js";
import { type Statement, statementOf } from "../../../finance/what-if/statement.js";
import type { Close } from "../../../finance/what-if/track.js";
import type { Position } from "../../../finance/what-if/trading.js";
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

const MAX_DATA_NOTES = 3;

/** All that is needed to rebuild the result, in one message. With many instruments, each gets a line and the CSV has the rest. */
export function detailsOf(study: Study): Block[] {
  const runs = allRunsOf(study);
  const isBrief = study.runs.flatMap(historiesOf).length > MAX_NAMED;
  const notes = [...new Set(runs.flatMap(historiesOf).flatMap((history) => history.notes))].slice(0, MAX_DATA_NOTES);
  return [
    ...(isBrief
      ? [pricesInBrief(study)]
      : runs.flatMap((run) => run.positions.map((position) => workingOf(position, run, study)))),
    { type: "list", title: "Worst fall", items: runs.map(study.runs.length > MAX_NAMED ? fallInBrief : fallInFull) },
    ...alternativesOf(study),
    { type: "note", text: [rulesOf(study), ...notes].join(" ") },
  ];
}

function workingOf(position: Position, run: Run, { benchmark, currency }: Study): Block {
  const statement = statementOf(position);
  const { history, first, last, sharesBought, sharesHeld } = statement;
  const { symbol, type } = history.instrument;
  const { purchases, trades, track } = position;
  const money = (value: number): string => formatMoney(value, currency);
  const at = ({ date, price }: Close): string =>
    `on ${formatDate(date)} at ${formatTradedPrice(price, history.currency)}`;
  const lastPurchase = trades.findLast(({ kind }) => kind === "buy");
  const rebalancings = trades.filter(({ kind }) => kind === "rebalance").length;

  const ends = (pick: (close: Close) => number): string =>
    `${formatExact(pick(first))} at the start, ${formatExact(pick(last))} at the end`;
  const items = [
    `Bought ${countShares(sharesBought, type)} ${at(first)}, for ${money(trades[0]?.amount ?? 0)}`,
    purchases > 1 &&
      lastPurchase &&
      `${purchases} purchases for ${money(position.invested)} in all, the last ${at(track.closeOn(lastPurchase.day))}`,
    rebalancings > 0 && `Rebalanced ${rebalancings === 1 ? "once" : `${rebalancings} times`}`,
    statement.splits.length > 0 &&
      `Split ${splitsOf(statement)}${purchases === 1 && rebalancings === 0 ? afterSplits(statement) : ""}`,
    `Held ${countShares(sharesHeld, type)} ${at(last)}, worth ${money(position.value)}`,
    [first, last].some(isAdjusted) && `Adjusted close: ${ends(({ adjustedPrice }) => adjustedPrice)}`,
    history.currency !== currency && `${currency} per ${history.currency}: ${ends(({ rate }) => rate)}`,
  ];
  return {
    type: "list",
    title: run === benchmark ? `${symbol}, the benchmark` : symbol,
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
      formatTradedPrice(price, history.currency) + (date === usual ? "" : ` (${formatDate(date)})`);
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

function fallInFull(run: Run): string {
  const name = capitalised(holdingName(run));
  if (!run.worstFall) return `${name} never fell`;
  const { depth, from, to, recovered } = run.worstFall;
  const [high, low] = [from, to].map(
    ({ value, date }) => `${formatMoney(value, run.outcome.currency)} on ${formatDate(date)}`,
  );
  return `${name} ${formatPercent(depth)}, from ${high} to ${low}; ${recovered ? `recovered on ${formatDate(recovered)}` : "not recovered by the end"}`;
}

function fallInBrief(run: Run): string {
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
  return [
    "Rules: buy at the first close on or after each date, in fractional shares, with no fees or tax;",
    "value at the last close on or before the end. Prices are as traded on the day.",
    isReinvested ? "Growth follows the adjusted close, which reinvests any dividends." : "Dividends are left out.",
    runs[0].outcome.annualReturn !== undefined && "The yearly rate is money-weighted.",
    plan.every && "Falls are in the holding's value, so new payments soften them.",
    "The CSV lists every purchase.",
  ]
    .filter(Boolean)
    .join(" ");
}
