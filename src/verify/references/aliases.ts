import type { Fact, Headline, Ledger, Passage } from "../../domain/ledger.js";

/** Words that prose may rest on. */
export type Source = Headline | Passage;

export const isHeadline = (source: Source): source is Headline => "title" in source;
export const textOf = (source: Source): string => (isHeadline(source) ? source.title : source.text);

/** What the aliases in a text stand for. An alias is a position in the ledger, counted from 1. */
export function resolve(text: string, { facts, headlines, passages = [] }: Ledger): { facts: Fact[]; source?: Source } {
  const named = <Item>(letter: string, items: Item[]): Item[] =>
    [...text.matchAll(new RegExp(`\\b${letter}(\\d+)\\b`, "gi"))].flatMap(
      ([, place]) => items[Number(place) - 1] ?? [],
    );
  return { facts: named("F", facts), source: named("H", headlines)[0] ?? named("P", passages)[0] };
}

const COMPARISON =
  /(?:\[(F\d{1,4})\] (?:vs\.?|versus) \[(F\d{1,4})\]|[[(] ?(F\d{1,4}) ?(?:vs\.?|versus|[<>]) ?(F\d{1,4}) ?[\])])/gi;
const ALIAS_GROUP = /[[(] ?((?:[FHP]\d{1,4}(?:[,;&/ –-]|and){0,6}){1,12})(?:[†:][^[\]()]{0,40})?[\])]/gi;
/** A bare `H1` is left alone: it is more often half a year. */
const BARE_ALIAS = /(?<![\w[-]|vs )F\d{1,3}(?![\w\]-])/g;
const REFERENCE = "\\[[FHP]\\d{1,4}(?: vs F\\d{1,4})?\\]";

/** Rewrites the ways in which models refer, such as `(F7)` and `[F1, F2]`, as `[F7]` and `[F1][F2]`. */
export function standardiseAliases(text: string, ledger: Ledger): string {
  const aliasesIn = (written: string): string[] => written.toUpperCase().match(/[FHP]\d+/g) ?? [];
  return text
    .replace(COMPARISON, (written) => `[${aliasesIn(written).join(" vs ")}]`)
    .replace(ALIAS_GROUP, (_, group: string) => `[${aliasesIn(group).join("][")}]`)
    .replace(BARE_ALIAS, (alias) => (resolve(alias, ledger).facts.length > 0 ? `[${alias}]` : alias))
    .replace(new RegExp(`(?<=${REFERENCE}),? (?=${REFERENCE})`, "g"), "")
    .replace(new RegExp(`\\(((?:${REFERENCE}){1,12})\\)`, "g"), "$1")
    .replace(new RegExp(`([.!?]) ?((?:${REFERENCE}){1,12})\\.?(?=$| [A-Z])`, "gm"), " $2$1");
}
