import { daysBetween, type IsoDate } from "../../../domain/dates.js";
import { formatCount, formatList, formatMoney, formatNumber, formatPrice } from "../../../domain/format.js";
import type { Instrument } from "../../../domain/market.js";
import { shortName } from "../../../reference/listings.js";
import { historiesOf, type Run, type Study, type SubjectRun } from "../study/study.js";

/** Beyond this many instruments, symbols stand in for names so that a card still fits a phone. */
export const MAX_NAMED = 3;
const MAX_NAME_LENGTH = 30;

function nameOf(instrument: Instrument): string {
  const name = shortName(instrument);
  return name.length > MAX_NAME_LENGTH ? instrument.symbol : name;
}

/** "Tesla", or "the mix". */
export function holdingName(run: Run): string {
  const [only, second] = historiesOf(run);
  return only && !second ? nameOf(only.instrument) : "the mix";
}

/** "the S&P 500 (SPY)". */
export function benchmarkName(run: Run): string {
  const [name, symbol] = [holdingName(run), symbolOf(run)];
  return name === symbol ? name : `${name} (${symbol})`;
}

export function symbolOf({ outcome }: Run): string {
  return outcome.symbols.join("+");
}

/** "$10,000 in Tesla", "50 shares of Nvidia", "$200 a month in 60% SPY and 40% GLD". */
export function stakeIn(run: Run, study: Study): string {
  const parts = run.positions.map(
    ({ track, weight }) => `${formatWeight(weight)} ${track.pricing.history.instrument.symbol}`,
  );
  const mix = parts.length > MAX_NAMED ? `a mix of ${parts.length}` : formatList(parts);
  return `${stakeOf(study, run)} ${study.plan.shares === undefined ? "in" : "of"} ${parts.length > 1 ? mix : holdingName(run)}`;
}

/** For a goal, the amount is the one that `run` needed. */
export function stakeOf({ plan, currency, runs }: Study, run: Run = runs[0]): string {
  const { stake } = run.terms;
  const { shares, every, firstDeposit } = plan;
  const amount = "amount" in stake ? stake.amount : 0;
  const each =
    shares === undefined ? formatMoney(amount, currency) : countShares(shares, historiesOf(run)[0]?.instrument.type);
  if (!every) return each;
  return `${firstDeposit ? `${formatMoney(firstDeposit, currency)} plus ` : ""}${each} a ${every}`;
}

/** Best first. */
export function ranked({ runs }: Study): Study["runs"] {
  const order: [SubjectRun, ...SubjectRun[]] = [...runs];
  return order.sort((a, b) => b.outcome.totalReturn - a.outcome.totalReturn);
}

function trimmed(value: number, decimals: number): string {
  const text = formatNumber(value, decimals);
  return decimals > 0 ? text.replace(/\.?0+$/, "") : text;
}

/** Six significant digits and no trailing zeros: enough to rebuild a sum to 0.001%. */
export function formatExact(value: number): string {
  return trimmed(value, Math.max(2, Math.min(12, 5 - Math.floor(Math.log10(Math.abs(value) || 1)))));
}

/** A low price keeps its fractions of a penny, without which a sum could not be rebuilt: `£3.046`. */
export function formatTradedPrice(price: number, currency: string, symbol?: string): string {
  const [usual, exact] = [formatPrice(price, currency, symbol), formatExact(price)];
  return price < 10 && /\.\d{3}/.test(exact) ? usual.replace(/[\d.]+$/, exact) : usual;
}

export function formatWeight(weight: number): string {
  return `${trimmed(100 * weight, 1)}%`;
}

/** Coins and indexes have no shares. */
export function countShares(count: number, type: Instrument["type"] = "equity"): string {
  const text = formatExact(count);
  return `${text} ${type === "equity" || type === "fund" ? "share" : "unit"}${text === "1" ? "" : "s"}`;
}

/** "10-for-1", "3-for-2", "1-for-8". */
export function formatSplit(ratio: number): string {
  if (ratio < 1)
    return formatSplit(1 / ratio)
      .split("-")
      .reverse()
      .join("-");
  const old = [1, 2, 3, 4, 5, 10].find((count) => Math.abs(count * ratio - Math.round(count * ratio)) < 1e-4) ?? 1;
  return `${trimmed(old * ratio, 3)}-for-${old}`;
}

/** "12 days", "7 months", "2.5 years". */
export function formatSpan(from: IsoDate, to: IsoDate): string {
  const days = daysBetween(from, to);
  if (days < 60) return formatCount(days, "day");
  return days < 720 ? formatCount(Math.round(days / 30.44), "month") : `${trimmed(days / 365.25, 1)} years`;
}
