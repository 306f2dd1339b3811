import { headlineLine } from "../../../answer/moves.js";
import { pricedName } from "../../../answer/names.js";
import type { Accent, Block } from "../../../domain/blocks.js";
import { addDays, type IsoDate } from "../../../domain/dates.js";
import {
  capitalised,
  formatChange,
  formatDate,
  formatInstant,
  formatMonth,
  formatPercent,
  formatPrice,
} from "../../../domain/format.js";
import type { Headline } from "../../../domain/ledger.js";
import type { EarningsResult, Quote } from "../../../domain/market.js";
import type { OutgoingMessage } from "../../../domain/outbox.js";
import type { Member } from "../../../domain/request.js";
import { type Alert, describeCondition, eventsOf } from "./alert.js";
import type { Trigger } from "./triggers.js";

export type Occasion = Trigger | { type: "results"; result: EarningsResult };

/** What happened, in one line. */
export function describeOccasion(
  occasion: Occasion,
  { symbol, currency }: Alert,
  quote: Quote,
  today: IsoDate,
): string {
  const price = formatPrice(quote.price, currency, symbol);
  switch (occasion.type) {
    case "level":
      return `${symbol} is at ${price}, ${occasion.level.side} ${formatPrice(occasion.level.price, currency, symbol)}`;
    case "stop":
    case "target":
      return `${symbol} is at ${price}, and has reached the verdict's ${occasion.type} of ${formatPrice(occasion.level.price, currency, symbol)}`;
    case "move":
      return `${symbol} is ${occasion.change < 0 ? "down" : "up"} ${formatPercent(Math.abs(occasion.change))} on the day, at ${price}`;
    case "extreme":
      return `${symbol} made a new 52-week ${occasion.end} of ${formatPrice(occasion.price, currency, symbol)}`;
    case "earnings": {
      const day = { [today]: "today,", [addDays(today, 1)]: "tomorrow," }[occasion.date] ?? "on";
      return `${symbol} ${occasion.isConfirmed ? "reports" : "is expected to report"} earnings ${day} ${formatDate(occasion.date)}`;
    }
    case "results": {
      const { eps, estimate, currency: reportedIn, quarterEnd } = occasion.result;
      const expected = estimate === undefined ? "" : `, against ${formatCents(estimate, reportedIn)} expected`;
      return `${symbol} earned ${formatCents(eps, reportedIn)} a share in the quarter to ${formatMonth(quarterEnd)}${expected}`;
    }
  }
}

/** `$0.81`, where a price would be `$0.8100`. */
function formatCents(value: number, currency: string): string {
  return formatPrice(Math.round(100 * value) / 100, currency).replace(/(\.\d\d)0+$/, "$1");
}

interface Notice {
  summary: string;
  occasion: Occasion;
  alert: Alert;
  /** What is left of it. */
  next: Alert | undefined;
  owner: Member;
  quote: Quote;
  source: string;
  headline: Headline | undefined;
}

export function noticeOf({ summary, occasion, alert, next, owner, quote, source, headline }: Notice): OutgoingMessage {
  const blocks: Block[] = [
    { type: "headline", text: summary },
    { type: "text", text: priceLine(occasion, alert, quote) },
    ...(headline ? [{ type: "text", text: ["Latest headline: ", ...headlineLine(headline)] } satisfies Block] : []),
    { type: "note", text: `${whatNext(alert, next)} ${source}; prices may be delayed.` },
  ];
  return { blocks, accent: accentOf(occasion), mention: owner };
}

/** What the summary leaves out of the price, the day's move and their time. */
function priceLine(
  { type }: Occasion,
  { symbol, currency }: Alert,
  { instrument, price, dayChange, timeMs }: Quote,
): string {
  const figures = [
    (type === "extreme" || type === "earnings" || type === "results") && formatPrice(price, currency, symbol),
    type !== "move" && dayChange !== undefined && `${formatChange(dayChange)} on the day`,
    `as of ${formatInstant(timeMs)}`,
  ];
  return `${[capitalised(pricedName(instrument)), ...figures].filter(Boolean).join(", ")}.`;
}

function whatNext(alert: Alert, next: Alert | undefined): string {
  const stop = `“alert remove ${alert.id}” stops it.`;
  if (alert.condition.type !== "verdict") {
    return next ? `Your alert (${describeCondition(alert)}) stays on; ${stop}` : "That alert is done.";
  }
  if (next?.condition.type !== "verdict") return `That ends your following of the ${alert.condition.rating} verdict.`;
  return `I am still watching for ${eventsOf(next.condition, next.currency, next.symbol).join(" and ")}; ${stop}`;
}

function accentOf(occasion: Occasion): Accent {
  switch (occasion.type) {
    case "level":
      return occasion.level.side === "above" ? "good" : "bad";
    case "move":
      return occasion.change > 0 ? "good" : "bad";
    case "extreme":
      return occasion.end === "high" ? "good" : "bad";
    case "target":
      return "good";
    case "stop":
      return "bad";
    default:
      return "plain";
  }
}
