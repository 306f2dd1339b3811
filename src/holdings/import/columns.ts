import { LISTINGS, withoutLegalSuffix } from "../../reference/listings.js";
import { currenciesMeant } from "../../tables/currencies.js";
import { isDate } from "../../tables/dates.js";
import type { Heading } from "../../tables/headings.js";
import { readNumber } from "../../tables/numbers.js";
import { findAction, saysCarriedOut } from "./action-words.js";
import { meaningsOf, type Role, rolesOfWords } from "./column-names.js";

/** The columns of each role that hold anything, best first. */
export type Columns = Partial<Record<Role, number[]>>;

const LONGEST_SIDE = 30;
const LINK = /^(of|the|de|del|della|des|du|do|da|la|l|van)$/;
const TOLD_BY_A_WORD: Role[] = ["quantity", "price", "amount"];
const FIGURE_ROLES: Role[] = [...TOLD_BY_A_WORD, "fee", "held"];
/** Shorter ones are also codes for sides, accounts and markets. */
const KNOWN_TICKERS = new Set(
  LISTINGS.map(({ symbol }) => symbol.replace(/[.-].*/, "")).filter(({ length }) => length > 2),
);

/** Goes by whole headings, then by their words, then by what the columns hold. */
export function columnsOf(headings: Heading[], samples: string[][]): Columns {
  const named = withFiguresToldByWords(namedColumns(headings, samples), headings, samples);
  return withInstrument(withColumnsToldByContent(named, headings, samples), headings, samples);
}

/** A role that no heading names goes to the one column of figures whose heading has its word, and no other figure's. */
function withFiguresToldByWords(named: Columns, headings: Heading[], samples: string[][]): Columns {
  const columns = { ...named };
  const roles = headings.map((heading, column) =>
    mostly(samples[column], isFigure) && !isAboutExchange(heading) ? rolesOfWords(heading) : [],
  );
  for (const role of TOLD_BY_A_WORD) {
    const rivals = FIGURE_ROLES.filter((other) => other !== role);
    const found = [...roles.keys()].filter(
      (column) => roles[column]?.includes(role) && !rivals.some((other) => roles[column]?.includes(other)),
    );
    // Of "Quantity ordered" and "Quantity executed", the second happened.
    const done = found.filter((column) => saysCarriedOut(headings[column]?.words.join(" ") ?? "", false));
    columns[role] ??= [done, found].find(({ length }) => length === 1);
  }
  return columns;
}

/** A heading must say both halves and no more, since "Account name" or "Stock exchange code" would merge every row. */
function withInstrument(columns: Columns, headings: Heading[], samples: string[][]): Columns {
  if (columns.symbol ?? columns.code) return columns;
  const only = (test: (heading: Heading, sample: string[]) => boolean): number[] | undefined => {
    const found = [...headings.entries()].filter(([at, heading]) => samples[at]?.length && test(heading, samples[at]));
    return found.length === 1 ? found.map(([at]) => at) : undefined;
  };
  const says = (heading: Heading, ...roles: Role[]): boolean =>
    heading.words.filter((word) => !LINK.test(word)).length === roles.length &&
    roles.every((role) => rolesOfWords(heading).includes(role));
  const headedSymbol = only((heading) => says(heading, "name", "symbol"));
  if (columns.name) return { ...columns, symbol: headedSymbol };

  const holdsTickers = (heading: Heading, sample: string[]): boolean =>
    meaningsOf(heading).every(({ role }) => role === "assetClass") &&
    mostly([...new Set(sample)], (text) => KNOWN_TICKERS.has(text) || /^[A-Z]+USD[CT]$/.test(text));
  // A column of the broker's own name has one value.
  const holdsFirms = (heading: Heading, sample: string[]): boolean =>
    meaningsOf(heading).length === 0 &&
    new Set(sample).size > 1 &&
    sample.filter((text) => withoutLegalSuffix(text) !== text).length >= sample.length / 2;
  const holdsOtherText = (heading: Heading, sample: string[]): boolean =>
    meaningsOf(heading).length === 0 &&
    new Set(sample).size > 1 &&
    mostly(
      sample,
      (text) =>
        /\p{L}{2}/u.test(text) && !isSpeltDate(text) && !isFigure(text) && !isCurrency(text) && !findAction(text),
    );
  const isUnnamed = !columns.label && !columns.description;
  const symbol = headedSymbol ?? (columns.label ? undefined : only(holdsTickers));
  const name =
    only((heading) => says(heading, "name", "label") || says(heading, "symbol", "label")) ??
    (isUnnamed ? only(holdsFirms) : undefined);
  // As a label, it is read only if the rows say that they are trades.
  const label = isUnnamed && !symbol && !name && !columns.priceCurrency ? only(holdsOtherText) : columns.label;
  return { ...columns, symbol, name, label };
}

function namedColumns(headings: Heading[], samples: string[][]): Columns {
  const fits = (role: Role, sample: string[]): boolean => {
    if (role === "date") return sample.some(isDate);
    // "Valor" heads a security in Spain and a sum in Portugal.
    if (role === "name" && mostly(sample, isFigure)) return false;
    if (role === "amount" && mostly(sample, (text) => !/\d/.test(text) && !isCurrency(text))) return false;
    // "Executed" and "Operazione" head dates as well as quantities and actions.
    return sample.length > 0 && !((role === "action" || role === "quantity") && mostly(sample, isSpeltDate));
  };
  const columns: Columns = {};
  const meanings = headings.flatMap((heading, column) =>
    meaningsOf(heading).map((meaning) => ({ ...meaning, column })),
  );
  for (const { role, column } of meanings.sort((a, b) => a.rank - b.rank)) {
    if (fits(role, samples[column] ?? [])) columns[role] = [...(columns[role] ?? []), column];
  }
  // Some statements head a sum's currency, and leave the sum beside it unnamed.
  columns.amount &&= columns.amount.map((column) => (mostly(samples[column], isCurrency) ? column + 1 : column));
  return columns;
}

/** Sides, ISINs and dates can be told under any heading. */
function withColumnsToldByContent(named: Columns, headings: Heading[], samples: string[][]): Columns {
  const unknown = [...headings.entries()].flatMap(([column, heading]) =>
    meaningsOf(heading).length === 0 ? [column] : [],
  );
  const holding = (test: (text: string) => boolean, among = unknown): number[] | undefined => {
    const found = among.filter((column) => mostly(samples[column], test));
    return found.length > 0 ? found : undefined;
  };
  // One letter is too little to overrule a column that is named for the action.
  const isSide = (text: string): boolean =>
    text.length < LONGEST_SIDE &&
    (text.length > 1 || !named.action) &&
    ["buy", "sell"].includes(findAction(text)?.action ?? "");
  const sides = holding(isSide);
  const worded = unknown.filter((column) => {
    const heading = headings[column];
    return heading && rolesOfWords(heading).includes("action");
  });
  const action = sides
    ? [...(named.action ?? []), ...sides]
    : (named.action ?? holding((text) => findAction(text) !== undefined, worded));
  const code = named.code ?? holding(isIsin);
  const date = named.date ?? (action && !named.marketValue ? holding(isSpeltDate, [...headings.keys()]) : undefined);
  return { ...named, action, code, date };
}

function mostly(sample: string[] | undefined, test: (text: string) => boolean): boolean {
  return sample !== undefined && sample.filter(test).length > sample.length / 2;
}

/** "Exchange rate" is no price. */
export function isAboutExchange({ name }: Heading): boolean {
  return /^fx|exch|conver|devis|valut|currenc|wechsel|wissel|change/.test(name);
}

function isFigure(text: string): boolean {
  return (readNumber(text, ".") ?? readNumber(text, ",")) !== undefined;
}

function isCurrency(text: string): boolean {
  return currenciesMeant(text).length > 0;
}

/** Not a bare number, which could be a spreadsheet's date or anything else. */
function isSpeltDate(text: string): boolean {
  return !/^\d+([.,]\d+)?$/.test(text) && isDate(text);
}

/** Its last digit is a Luhn sum over the others, with A as 10. */
function isIsin(isin: string): boolean {
  if (!/^[A-Z]{2}[A-Z\d]{9}\d$/i.test(isin)) return false;
  const digits = [...isin].flatMap((character) => [...String(Number.parseInt(character, 36))]).reverse();
  const doubled = digits.map((digit, index) => Number(digit) * (index % 2 === 0 ? 1 : 2));
  return doubled.reduce((sum, each) => sum + (each > 9 ? each - 9 : each), 0) % 10 === 0;
}
