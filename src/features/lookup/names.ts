import { ATTRIBUTES } from "../../domain/metrics/attributes.js";
import { expandNames } from "../../domain/metrics/row.js";
import { ALL_METRICS } from "../../domain/metrics.js";
import { listingOf } from "../../reference/listings.js";
import { canLookUp } from "../../research/catalogue/index.js";
import type { Sentence } from "../../understand/text/sentence.js";
import type { SlotOf } from "../../understand/text/slots.js";
import { type Token, tokenise } from "../../understand/text/tokens.js";
import { GROUPS, type Group } from "./groups.js";
import { namesOfItem } from "./items.js";
import type { Item } from "./plan.js";
import { TOPICS } from "./topics.js";

declare module "../../understand/text/slots.js" {
  interface Slots {
    ITEM: { item: Item };
    GROUP: { group: Group };
    /** "Top 5". */
    TOP: { count: number };
  }
}

type Named = SlotOf<"ITEM"> | SlotOf<"GROUP">;

const LONGEST_NAME_TOKENS = 9;
const LEADS_UP = /^(?:current|latest|last|total|share|stock|closing)$/;
const SHARES_AN_ENDING = /^(?:, [a-z]+ )*(?:, )?(?:and|or|versus) ITEM/;
const JOINER = /^[-/.,]$/;
/** "1 year return" is read as a period and a return, which then has its price change beside it. */
const READ_IN_PARTS = new Set<Item>(["return1m", "return3m", "return1y"]);

export const ALL_ITEMS = [
  ...ALL_METRICS.filter(canLookUp),
  ...Object.keys(ATTRIBUTES),
  ...Object.keys(TOPICS),
] as Item[];

const ALL_GROUPS = Object.keys(GROUPS) as Group[];

const singular = (word: string): string => (word.length > 3 ? word.replace(/(?<=[^s])s$/, "") : word);

/** What every spelling of a name has in common. */
export function keyOfName(name: string): string {
  const words = tokenise(name).filter(({ word }) => !JOINER.test(word));
  return words.map(({ word }) => singular(word)).join(" ");
}

/** A name's first words map to `undefined`, so that a search knows when to stop. */
type NameIndex = Map<string, Named | undefined>;

let index: NameIndex | undefined;

function buildIndex(): NameIndex {
  const built = new Map<string, Named | undefined>();
  // Thousands of names are made of a few hundred words, and this runs before the first answer.
  const keysOfWords = new Map<string, string>();
  const keyOfWord = (word: string): string =>
    keysOfWords.get(word) ?? keysOfWords.set(word, keyOfName(word)).get(word) ?? word;
  const add = (names: string[], slot: Named): void => {
    for (const name of names) {
      const key = name.split(" ").map(keyOfWord).join(" ");
      built.set(key, slot);
      for (let end = key.indexOf(" "); end > 0; end = key.indexOf(" ", end + 1)) {
        if (!built.has(key.slice(0, end))) built.set(key.slice(0, end), undefined);
      }
    }
  };
  for (const item of ALL_ITEMS) if (!READ_IN_PARTS.has(item)) add(namesOfItem(item), { label: "ITEM", item });
  for (const group of ALL_GROUPS) add(expandNames(GROUPS[group].names), { label: "GROUP", group });
  return built;
}

/** Claims the catalogue's names and those of the built-in lists. Where names overlap, the longest wins. */
export function claimNames(sentence: Sentence, groups = ALL_GROUPS): void {
  index ??= buildIndex();
  const names = index;
  sentence.scan((at, { word }) => {
    const found = nameAt(sentence, at, names);
    if (found?.read.label === "GROUP" && !groups.includes(found.read.group)) return undefined;
    // In "current price-to-earnings" and "stock price change", the first word only leads up to a longer name.
    const next = found && LEADS_UP.test(word) ? nameAt(sentence, at + 1, names) : undefined;
    return found && next && next.length >= found.length ? undefined : found;
  });
  claimSharedEndings(sentence, names);
}

/** "Gross, operating and net margins" and "trailing vs forward P/E" spell their shared ending only once. */
function claimSharedEndings(sentence: Sentence, names: NameIndex): void {
  sentence.scan((at, { word, slot }) => {
    if (slot || !SHARES_AN_ENDING.test(sentence.place(at).after)) return undefined;
    const last = sentence.tokens.slice(at).find((token) => token.word === "ITEM");
    const [, ...ending] = keyOfName(last?.raw ?? "").split(" ");
    const read = ending.length > 0 ? names.get([word, ...ending].join(" ")) : undefined;
    return read && { length: 1, read };
  });
}

function nameAt({ tokens }: Sentence, at: number, names: NameIndex): { length: number; read: Named } | undefined {
  let found: { length: number; read: Named } | undefined;
  const words: string[] = [];
  for (const [offset, token] of tokens.slice(at, at + LONGEST_NAME_TOKENS).entries()) {
    if (offset > 0 && JOINER.test(token.word) && (token.word !== "," || isInsideList(words))) continue;
    words.push(token.slot ? keyOfName(token.raw) : singular(token.word));
    const key = words.join(" ");
    if (!names.has(key)) break;
    const read = names.get(key);
    if (read && !(offset === 0 && isTicker(token))) found = { length: offset + 1, read };
  }
  return found;
}

/** A comma parts two names, as in "price, volume", except in the few names that hold one. */
function isInsideList(words: string[]): boolean {
  return /^(?:property|selling)/.test(words[0] ?? "");
}

/** "LOW" is Lowe's, and "the VIX" an index with prices of its own. */
function isTicker({ slot, raw }: Token): boolean {
  return slot !== undefined || listingOf(raw) !== undefined;
}
