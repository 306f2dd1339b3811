import type { Ledger } from "../../domain/ledger.js";
import { BENCHMARK_SYMBOL } from "../../domain/market.js";
import { expandNames } from "../../domain/metrics/row.js";
import { ALL_METRICS, type Metric, namesOf } from "../../domain/metrics.js";
import { isOrdinaryWord, LISTINGS, listingOf, shortName } from "../../reference/listings.js";
import { LOOSE_NAMES, PLAIN_WORDS, RELATIVES } from "./metric-words.js";
import { PhraseBook } from "./phrases.js";
import { isOpener } from "./words.js";

/** What a name stands for. */
interface Naming {
  symbol: string;
  /** It is an ordinary word too, as "target" and "COST" are, so it is a name only when written as this. */
  spelling?: RegExp;
}

const BENCHMARK_NAMES =
  "s&p {|500} {|index}, s&p500, spy, an index fund, the {|broad|broader|wider|overall|stock} {market|benchmark|index}, benchmark";
const HOLDING_NAMES = "{the|this|your} {holding|investment|position|stake|plan}, portfolio, mix, blend";
const CAPITALISED = /^\p{Lu}/u;
const UPPER_CASE = /^\P{Ll}+$/u;

let terms: PhraseBook<Metric> | undefined;
let listed: PhraseBook<Naming> | undefined;
const namesByLedger = new WeakMap<Ledger, PhraseBook<Naming>>();

/** The names of metrics. A phrase with no meaning names something that no ledger measures. */
export function metricTerms(): PhraseBook<Metric> {
  if (terms) return terms;
  terms = new PhraseBook();
  for (const metric of ALL_METRICS) {
    const names = namesOf(metric).filter((name) => !PLAIN_WORDS.test(name));
    for (const name of names) terms.add(name, metric, ...(RELATIVES[metric] ?? []));
  }
  for (const [phrases, metrics] of LOOSE_NAMES) {
    for (const phrase of expandNames(phrases)) terms.add(phrase, ...metrics);
  }
  return terms;
}

function addNames(book: PhraseBook<Naming>, symbol: string, names: string[]): void {
  for (const name of names.map((one) => one.replace(/^the /i, ""))) {
    book.add(name, { symbol, spelling: isOrdinaryWord(name.toLowerCase()) ? CAPITALISED : undefined });
  }
}

/** Well-known instruments, whether or not a ledger has them. */
export function listedNames(): PhraseBook<Naming> {
  if (listed) return listed;
  listed = new PhraseBook();
  for (const { symbol, name } of LISTINGS) addNames(listed, symbol, [name]);
  return listed;
}

/** What a sentence that names nothing is about: the mix that the ledger opens with, or else its first instrument. */
export function mainSymbol({ facts, instruments }: Ledger): string | undefined {
  const firstOwner = facts.find(({ symbol }) => symbol)?.symbol;
  return firstOwner?.includes("+") ? firstOwner : instruments[0]?.symbol;
}

export function ledgerNames(ledger: Ledger): PhraseBook<Naming> {
  const known = namesByLedger.get(ledger);
  if (known) return known;
  const book = new PhraseBook<Naming>();
  for (const instrument of ledger.instruments) {
    const { symbol, name } = instrument;
    const short = shortName(instrument);
    addNames(book, symbol, [short, name, ...(listingOf(symbol)?.aliases ?? [])]);
    for (const ticker of [symbol, symbol.replace(/^\^|[.=-].*/g, "")])
      book.add(ticker, { symbol, spelling: UPPER_CASE });
    const [firstWord = ""] = short.split(" ");
    const isDistinctive = instrument.type === "equity" && firstWord.length > 3 && !isOpener(firstWord.toLowerCase());
    if (isDistinctive) book.add(firstWord, { symbol, spelling: CAPITALISED });
  }
  const benchmark =
    ledger.instruments.find(({ symbol }) => symbol === BENCHMARK_SYMBOL) ??
    ledger.instruments.find(({ type }) => type === "index");
  for (const phrase of expandNames(BENCHMARK_NAMES))
    book.add(phrase, { symbol: benchmark?.symbol ?? BENCHMARK_SYMBOL });
  const main = mainSymbol(ledger);
  if (main)
    for (const phrase of [main, ...expandNames(HOLDING_NAMES)])
      book.add(phrase, { symbol: main, spelling: phrase === main ? UPPER_CASE : undefined });
  namesByLedger.set(ledger, book);
  return book;
}
