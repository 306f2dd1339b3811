import type { Fact, Headline, Ledger } from "../domain/ledger.js";

/** Fact ids and headline titles. */
export interface Citations {
  facts: string[];
  headlines: string[];
}

/** An alias is a position in the ledger, counted from 1. */
export function factAt(alias: string, ledger: Ledger): Fact | undefined {
  return alias.startsWith("F") ? ledger.facts[Number(alias.slice(1)) - 1] : undefined;
}

export function headlineAt(alias: string, ledger: Ledger): Headline | undefined {
  return alias.startsWith("H") ? ledger.headlines[Number(alias.slice(1)) - 1] : undefined;
}

/** Accepts `F7`, `[F7]` and `F1, H2`. Unknown aliases and repeats are dropped. */
export function resolveCitations(aliases: string[], ledger: Ledger): Citations {
  const written = aliases.join(" ").normalize("NFKC").toUpperCase();
  const found = written.match(/\b[FH]\d+\b/g) ?? [];
  return {
    facts: [...new Set(found.flatMap((alias) => factAt(alias, ledger)?.id ?? []))],
    headlines: [...new Set(found.flatMap((alias) => headlineAt(alias, ledger)?.title ?? []))],
  };
}

const ALIAS_GROUP = /[[(] ?((?:[FH]\d{1,4}(?:[,;&/ –-]|and){0,6}){1,12})(?:[†:][^[\]()]{0,40})?[\])]/gi;
/** A bare `H1` is left alone: it is more often half a year. */
const BARE_ALIAS = /(?<![\w[-])F\d{1,3}(?![\w\]-])/g;
const AFTER_FULL_STOP = /([.!?]) ?((?:\[[FH]\d+\]){1,12})\.?(?=$| [A-Z])/gm;

/** Rewrites the ways in which models cite, such as `(F7)` and `[F1, F2]`, as `[F7]` and `[F1][F2]`. */
export function standardiseAliases(text: string, ledger: Ledger): string {
  return text
    .replace(ALIAS_GROUP, (_, group: string) =>
      (group.match(/[FH]\d+/gi) ?? []).map((one) => `[${one.toUpperCase()}]`).join(""),
    )
    .replace(BARE_ALIAS, (alias) => (factAt(alias, ledger) ? `[${alias}]` : alias))
    .replace(/(?<=\[[FH]\d{1,4}\]),? (?=\[[FH]\d)/g, "")
    .replace(/\(((?:\[[FH]\d+\]){1,12})\)/g, "$1")
    .replace(AFTER_FULL_STOP, " $2$1");
}
