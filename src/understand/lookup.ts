import { formatDate } from "../domain/format.js";
import type { Instrument } from "../domain/market.js";
import type { ClarifyPlan, WhatIfPlan } from "../domain/plan.js";
import type { MarketData } from "../domain/vendor.js";
import { withoutLegalSuffix } from "../reference/listings.js";
import { nameKey } from "./extract/name-index.js";
import { clarify } from "./plans/draft.js";
import type { Sentence } from "./text/sentence.js";
import type { SlotOf, UnknownName } from "./text/slots.js";

/** Bounds the requests that one message can cause. */
const MOST_SEARCHES = 5;

/**
 * Turns the sentence's unknown names into instruments, through the vendors' search. Resolves to the question to ask if
 * one stays unmatched.
 */
export async function lookUpNames(sentence: Sentence, market: MarketData): Promise<string | undefined> {
  const names = sentence.find("NAME");
  if (names.length > MOST_SEARCHES) return "That is more names than I can look up at once. What are their tickers?";
  const results = new Map(await Promise.all(names.map(async (name) => [name.at, await lookUp(name, market)] as const)));
  sentence.scan((at) => {
    const read = results.get(at);
    return typeof read === "object" ? { length: 1, read } : undefined;
  });
  return [...results.values()].find((result) => typeof result === "string");
}

async function lookUp({ text, fallback }: UnknownName, market: MarketData): Promise<SlotOf<"ASSET"> | string> {
  const found = await market.get("search", { text });
  const matches = found.ok ? found.data.filter(({ type }) => type !== "other") : [];
  const match =
    matches.find((each) => isNamed(each, text)) ?? matches.find(({ symbol }) => symbol === text.toUpperCase());
  if (match) {
    const note = `Read "${text}" as ${withoutLegalSuffix(match.name)} (${match.symbol}).`;
    return { label: "ASSET", symbol: match.symbol, ticker: false, note };
  }
  if (fallback) return { label: "ASSET", symbol: fallback, ticker: true };
  if (!found.ok && found.reason !== "not-found") return `I cannot look up "${text}" just now. What is its ticker?`;
  const [nearest] = matches;
  const hint = nearest
    ? `Did you mean ${withoutLegalSuffix(nearest.name)} ($${nearest.symbol})? If so, send its ticker.`
    : "What is its ticker?";
  return `I found nothing called "${text}". ${hint}`;
}

/** A search returns something for almost any word, so the words have to be the start of the name, and whole. */
function isNamed({ name }: Instrument, text: string): boolean {
  const words = withoutLegalSuffix(name).split(/[ .]/);
  const keys = [nameKey(text), nameKey(text.replace(/'s$/, ""))];
  return words.some((_, last) => keys.includes(nameKey(words.slice(0, last + 1).join(" "))));
}

/** Moves a plan's start to the first day on which all of its instruments had a price. */
export async function startAtListing(plan: WhatIfPlan, market: MarketData): Promise<WhatIfPlan | ClarifyPlan> {
  const histories = await Promise.all(plan.symbols.map((symbol) => market.get("prices", { symbol })));
  const firstDays = histories.flatMap((history) => (history.ok ? history.data.dates.slice(0, 1) : []));
  const start = firstDays.toSorted().at(-1);
  const assumed = plan.assumed.filter((each) => each !== "start");
  if (!start || firstDays.length < histories.length) {
    return clarify("I could not get the first trading day just now. Which date should I start from?", {
      ...plan,
      start: undefined,
    });
  }
  if (plan.end && plan.end < start)
    return clarify(`Prices only begin on ${formatDate(start)}. When was the sale?`, {
      ...plan,
      start,
      assumed,
      end: undefined,
    });
  return {
    ...plan,
    start,
    assumed,
    notes: [...plan.notes, `Took the first close on record, ${formatDate(start)}, not the offer price.`],
  };
}
