import { listOf } from "../../answer/evidence.js";
import { readAsCommand } from "../../answer/footer.js";
import { headlineLine } from "../../answer/moves.js";
import type { Offer } from "../../domain/answer.js";
import type { Block, Span } from "../../domain/blocks.js";
import { capitalised, formatDate, formatFact, formatPercent } from "../../domain/format.js";
import type { Ledger } from "../../domain/ledger.js";
import { whyNoNews } from "../../research/baskets/news.js";
import { isDuring, type Move } from "../../research/moves.js";
import { write } from "./grammar.js";
import type { NewsPlan } from "./plan.js";

/** "rose 1.8%". */
export function changeOf(change: number): string {
  return change === 0 ? "was unchanged" : `${change > 0 ? "rose" : "fell"} ${formatPercent(Math.abs(change))}`;
}

/** "on 21 Feb 2025", or "from 14 Feb 2025 to 21 Feb 2025". */
export function daysOf({ change, price }: Move): string {
  const end = formatDate(price.asOf);
  return change?.covers?.kind === "span" ? `from ${formatDate(change.covers.start)} to ${end}` : `on ${end}`;
}

/** The first line. Where the asker has the direction wrong, it says so first. */
export function leadOf(name: string, move: Move, why: NewsPlan["why"]): Block {
  const price = `${formatFact(move.price)}${move.price.metric === "price" ? "" : " (split-adjusted)"}`;
  const change = move.change?.value;
  if (change === undefined) return { type: "headline", text: `${capitalised(name)} was at ${price} ${daysOf(move)}` };
  const isMistaken = (why === "down" && change >= 0) || (why === "up" && change <= 0);
  const correction = isMistaken ? ` did not ${why === "down" ? "fall" : "rise"}: it` : "";
  const to = change === 0 ? "at" : "to";
  return {
    type: "headline",
    text: `${capitalised(name)}${correction} ${changeOf(change)} ${daysOf(move)}, ${to} ${price}`,
  };
}

/** Asked for a cause, it gives only the headlines from the time of the move, and claims nothing for them. */
export function headlineBlocks(news: Ledger, symbol: string, move: Move, why: NewsPlan["why"], count: number): Block[] {
  const { headlines } = news;
  if (headlines.length === 0) {
    // With no gap, there were headlines, but all from after the days asked about.
    const text = news.gaps.length > 0 ? capitalised(whyNoNews(news, symbol)) : "I found no headline from then";
    return [{ type: "text", text: why ? `${text}, so I cannot say why.` : `${text}.` }];
  }
  const during = headlines.filter((headline) => isDuring(move, headline));
  if (!why) return listOf("Headlines", headlines.slice(0, count).map(headlineLine));
  if (during.length > 0)
    return listOf("In the news then, which may not be the cause", during.slice(0, count).map(headlineLine));
  return [
    { type: "text", text: "I found no headline from then, so I cannot say why." },
    ...listOf("Earlier headlines", headlines.slice(0, count).map(headlineLine)),
  ];
}

export function readAsNews(plan: NewsPlan, moves: Move[], ...more: string[]): Span[] {
  const sources = [...new Set(moves.map(({ price }) => price.source))].map((source) => `Prices: ${source}.`);
  const basis = moves.some(({ change }) => change?.metric === "priceReturn") ? ["Changes leave out dividends."] : [];
  return [...readAsCommand(write(plan)), [...plan.notes, ...more, ...basis, ...sources].join(" ")];
}

/** The button for the week's move under the day's, and for the day's under any other. */
export function otherPeriod({ symbols, days }: NewsPlan): Offer {
  const command = write({ kind: "news", symbols, notes: [] });
  return { label: days ? "Today" : "This week", runs: days ? command : `${command} this week`, who: "anyone" };
}
