import type { Instrument } from "../domain/market.js";
import type { MarketData } from "../domain/vendor.js";
import { withoutLegalSuffix } from "../reference/listings.js";
import { nameKey } from "./extract/name-index.js";
import { isIsin } from "./text/pasted.js";
import type { SlotOf, UnknownName } from "./text/slots.js";

/** Bounds the requests that one message can cause. */
const MOST_SEARCHES = 5;

interface Searched {
  /** By the words that were searched for. */
  names: Map<string, SlotOf<"ASSET">>;
  /** What to ask if a name stays unmatched. */
  question?: string;
}

/** Turns unknown names into instruments, through the vendors' search. */
export async function lookUpNames(unknown: UnknownName[], market: MarketData): Promise<Searched> {
  const searched: Searched = { names: new Map() };
  if (unknown.length > MOST_SEARCHES) {
    return { ...searched, question: "That is more names than I can look up at once. What are their tickers?" };
  }
  const results = await Promise.all(unknown.map(async (name) => [name.text, await lookUp(name, market)] as const));
  for (const [text, result] of results) {
    if (typeof result === "string") searched.question ??= result;
    else searched.names.set(text, result);
  }
  return searched;
}

async function lookUp({ text, fallback }: UnknownName, market: MarketData): Promise<SlotOf<"ASSET"> | string> {
  const found = await market.get("search", { text });
  const matches = found.ok ? found.data.filter(({ type }) => type !== "other") : [];
  const match = isIsin(text.toUpperCase())
    ? matches[0]
    : (matches.find((each) => isNamed(each, text)) ?? matches.find(({ symbol }) => symbol === text.toUpperCase()));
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
