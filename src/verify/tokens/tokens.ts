import type { Fact, Ledger } from "../../domain/ledger.js";
import type { Metric } from "../../domain/metrics.js";
import { resolve, type Source } from "../references/aliases.js";
import { type Figure, figureAt, matchAt, UNREADABLE } from "./figures.js";
import { type Period, periodAt } from "./periods.js";
import { type Atom, atomsOf } from "./phrases.js";
import { ledgerNames, listedNames, metricTerms } from "./vocabulary.js";
import { isBreak, isFiller, isHolder, isNeutralName, isOpener, isOutsider, moveOf } from "./words.js";

type Meaning =
  | { kind: "word" | "break" }
  /** `[F7]`, `[F7 vs F8]`, `[H1]` or `[P1]`. It has neither facts nor a source if the ledger has no such alias. */
  | { kind: "reference"; facts: Fact[]; source?: Source }
  /** A word that may be the name of something outside the ledger, if it is placed like one. */
  | { kind: "stranger" }
  | { kind: "name"; symbol: string }
  | { kind: "term"; metrics: Metric[] }
  | { kind: "period"; period: Period }
  /** `fact` is set when a reference stands for the value. */
  | { kind: "figure"; figure: Figure; fact?: Fact };

export type Token = Atom & Meaning & { /** In its own letter case. */ written: string };
export type TokenOf<Kind extends Token["kind"]> = Token & { kind: Kind };
type Found = Meaning & { end: number };

/** Numbers that belong to a name, an ordinal or a scale. */
const LABEL =
  /(?:80 ?% (?:chance|probability)(?=.{0,60}(?:between|range))|10-[KQ]|8-K|20-F|13[FD]|401\(?k\)?|3M|[2-6]G|[23]D|[48]K|24\/7|7-Eleven|\d+ ?nm|\d+(?:st|nd|rd|th)|(?:No\.|number|#) ?(?:\d|one|two)|[Cc](?:ovid|OVID)-19|(?:out of |\/ ?)(?:100|10)|(?:, |\()?0(?: to |[-–])100\)?|\((?:out )?of 100\)|(?:Windows|Model|Fortune|PlayStation|Nasdaq|Russell|FTSE|Nikkei|Dow|Microsoft|Office|Boeing|Phase|Magnificent)[ -](?:\d{1,4}|Seven))(?![\w%]|[.,]\d)/y;
const MODEL_NUMBER = /[ -]\d{1,4}(?![\d%x]|[.,]\d| ?(?:%|percent|times|[kmbt]n?\b|[mb]illion|trillion))/iy;
const COMMON_ENDING = /.{3}(?:ity|ment|[st]ion|ness|ing|[ae]ncy|ed|ers|ors|ics|ship)$/;
const FOREIGN_DIGIT = /^\p{N}/u;

function phraseAt(sentence: string, atoms: Atom[], index: number, ledger: Ledger): Found | undefined {
  const endOf = (last: number): number => atoms[last]?.end ?? 0;
  // "The market cap" and "the benchmark rate" are metrics, though they open with a name for the benchmark.
  const term = metricTerms().find(atoms, index);
  const termAfter = atoms[index]?.text === "the" ? metricTerms().find(atoms, index + 1) : undefined;
  let found: Found | undefined = term && { kind: "term", metrics: term.meanings, end: endOf(term.last) };
  for (const book of [ledgerNames(ledger), listedNames()]) {
    const name = book.find(atoms, index);
    if (!name || endOf(name.last) <= (found?.end ?? 0) || name.last < (termAfter?.last ?? 0)) continue;
    const written = sentence.slice(atoms[index]?.start, endOf(name.last));
    const naming = name.meanings.find(({ spelling }) => spelling?.test(written) ?? true);
    if (naming) found = { kind: "name", symbol: naming.symbol, end: endOf(name.last) };
  }
  return found;
}

function wordAt(sentence: string, { text, start, end }: Atom): Found {
  if (FOREIGN_DIGIT.test(text)) return { kind: "figure", figure: UNREADABLE, end };
  const isHyphen = text === "-" && !/^(?: |[\d%\]]-[\d$€£[])/.test(sentence.slice(start - 1, start + 2));
  if (isBreak(text) && !isHyphen) return { kind: "break", end };
  if (isOutsider(text)) return { kind: "stranger", end };
  const isCapitalised = sentence.slice(start, end) !== text;
  if (!isCapitalised || isFiller(text) || isHolder(text) || isNeutralName(text) || isOpener(text) || moveOf(text)) {
    return { kind: "word", end };
  }
  // "iPhone 16" is a name, but the capital in "Sold 16" proves nothing.
  const isName = start > 0 || /^.+\p{Lu}/u.test(sentence.slice(start, end));
  if (!isName && COMMON_ENDING.test(text)) return { kind: "word", end };
  const model = isName ? matchAt(MODEL_NUMBER, sentence, end) : undefined;
  return { kind: "stranger", end: end + (model?.[0].length ?? 0) };
}

function meaningAt(sentence: string, atoms: Atom[], index: number, atom: Atom, ledger: Ledger): Found {
  const { text, start } = atom;
  if (text.length > 1 && text.startsWith("[")) return { kind: "reference", ...resolve(text, ledger), end: atom.end };
  const phrase = phraseAt(sentence, atoms, index, ledger);
  const label = matchAt(LABEL, sentence, start);
  if (label && start + label[0].length > (phrase?.end ?? 0)) {
    return { kind: /^[A-Z][A-Za-z]{2}/.test(label[0]) ? "stranger" : "word", end: start + label[0].length };
  }
  const time = periodAt(sentence, start);
  const amount = figureAt(sentence, start);
  const longest = start + Math.max(time?.length ?? 0, amount?.length ?? 0);
  if (phrase && phrase.end >= longest) return phrase;
  // On a tie, "2020" is a year and "a quarter" is a part.
  if (time && start + time.length === longest && !amount?.figure.isLoose)
    return { kind: "period", period: time.period, end: longest };
  return amount ? { kind: "figure", figure: amount.figure, end: start + amount.length } : wordAt(sentence, atom);
}

/** Reads a sentence as figures, names of metrics and instruments, periods, and the words between them. */
export function tokenise(sentence: string, ledger: Ledger): Token[] {
  const atoms = atomsOf(sentence);
  const tokens: Token[] = [];
  let position = 0;
  atoms.forEach((atom, index) => {
    if (atom.end <= position) return;
    const meaning = meaningAt(sentence, atoms, index, atom, ledger);
    // A reading that stops inside a number, as in "33,51", would leave digits unchecked.
    let last = index;
    while ((atoms[last + 1]?.start ?? Number.POSITIVE_INFINITY) < meaning.end) last++;
    position = atoms[last]?.end ?? meaning.end;
    const isWhole = !/\d/.test(sentence.slice(meaning.end, position));
    const written = sentence.slice(atom.start, position);
    const place = { start: atom.start, end: position, written, text: written.toLowerCase() };
    if (!isWhole) tokens.push({ kind: "figure", figure: UNREADABLE, ...place });
    else if (place.text !== "-" || meaning.kind === "break") tokens.push({ ...meaning, ...place });
  });
  return tokens;
}
