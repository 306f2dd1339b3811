import { type Identity, keyOf } from "../../finance/portfolio/entry.js";
import { currenciesMeant } from "../../tables/currencies.js";
import type { Row } from "../../tables/table.js";
import { findAction } from "./action-words.js";
import { coinCountedIn, pairAt } from "./coin-pairs.js";
import type { DescribedTrade } from "./described-trade.js";
import { type Section, textOfRole, textsOfRole } from "./sections.js";

const ISIN = /\b[A-Z]{2}(?=[A-Z]*\d[A-Z]*\d)[A-Z\d]{9}\d\b/i;
const CUSIP = /^\d{3}[A-Z\d]{5}\d$/;
const TICKER = /^(?:[A-Z]{2,8}:)?[A-Z\d^][A-Z\d&]{0,5}(?:[.:/-][A-Z]{1,4})?$/;
const SHARE_OF_TICKERS = 0.7;
/** Only the largest currencies, because others share their codes with tickers, as NOK does with Nokia. */
const MONEY = /^(cash|USD|EUR|GBP|CHF|CAD|AUD|JPY)$/i;
/** Some tables of positions list each lot under its holding, with its date in place of the ticker. */
const LOT_DATE = /^\d\d?\/\d\d?\/\d{2,4}$/;
/** Where descriptions put a ticker: "AAPL(US0378331005) Split", "NKE/USD", "VFV - Vanguard", "DIV: FOO.XLON.GB". */
const LEADING_TICKER = /^([A-Z][A-Z\d.]{0,9})(?: ?\([A-Z\d]{12}\)|\/[A-Z]{3}\b| - )|^DIV: ([A-Z\d]{1,6})\.X/i;
const BRACKETED_TICKER = /\s\(([A-Z][A-Z\d.]{0,6})\)$/i;
const NOT_TICKERS = /^(ACC|DIST?|INC|ADR|ETF|THE|NEW|CASH|MARGIN|UK|US|DE|ACH|DIV|[A-D])$/;
const HAS_TERMS = /@|^\p{Sc}\d|\d\.\d{5}/u;
const MAX_NAME_LENGTH = 100;

/** `inDescription`: look there even though the section has columns for the instrument. */
type IdentityReader = (row: Row, described?: DescribedTrade, options?: { inDescription: true }) => Identity | undefined;

/** Returns what each row of a section names, which may be nothing. */
export function identityReader(section: Section): IdentityReader {
  const { columns, rows } = section;
  const nameOf = (row: Row): string => {
    const name = unescaped(textOfRole(section, row, "name") || textOfRole(section, row, "label"));
    return (columns.action ?? columns.symbol ?? columns.code) ? name : withoutSide(name);
  };
  const isTicker = columns.symbol || columns.code ? () => false : tickerTest(rows.map(nameOf).filter(Boolean));
  const hasOwnColumn = Boolean(columns.symbol ?? columns.code ?? columns.name ?? columns.label);

  return (row, described, options) => {
    const written = unescaped(textOfRole(section, row, "symbol"))
      .toUpperCase()
      .replace(/^[*$]+|\*+$/g, "")
      .replace(/\s+/g, " ");
    const name = nameOf(row);
    const coin = hasOwnColumn ? undefined : coinCountedIn(textOfRole(section, row, "quantity"));
    if (coin) return { symbol: coin };
    const codes = textsOfRole(section, row, "code").map((code) => code.toUpperCase());
    const description = hasOwnColumn && !options?.inDescription ? "" : textOfRole(section, row, "description");

    const isin = [...codes, written, name, description]
      .map((text) => ISIN.exec(text)?.[0])
      .find(Boolean)
      ?.toUpperCase();
    const isCode = written === isin || CUSIP.test(written);
    const code = isin ?? (isCode ? written : codes[0]);
    const subject = name || (description && (described?.subject || (columns.quantity ? nameIn(description) : "")));
    const leading = LEADING_TICKER.exec(description);
    const inText = leading?.[1] ?? leading?.[2] ?? (code ? undefined : BRACKETED_TICKER.exec(subject)?.[1]);
    const inColumn = isCode || LOT_DATE.test(written) ? "" : (pairAt(section, row)?.symbol ?? written);
    const symbol = inColumn || (isTicker(name) ? name.toUpperCase() : plausibleTicker(inText));

    const identity = {
      symbol: symbol?.slice(0, MAX_NAME_LENGTH) || undefined,
      code: code?.slice(0, MAX_NAME_LENGTH),
      name: cleanName(subject, symbol),
    };
    const key = keyOf(identity);
    const isMoney = !code && MONEY.test(key) && !name.includes(" ");
    return key === "" || isMoney ? undefined : identity;
  };
}

/** A description with a trade's own figures differs from row to row, so it would split one holding into many. */
function nameIn(description: string): string {
  return HAS_TERMS.test(description) ? "" : withoutSide(description);
}

/** "Achat comptant LVMH" and "Vente comptant LVMH" are one instrument. */
function withoutSide(text: string): string {
  const [, first = "", rest = ""] = /^(\p{L}{3,}):?\s+(?:(?:of|de|von|van|di|comptant|-)\s+)?(.+)/iu.exec(text) ?? [];
  const side = findAction(first)?.action;
  return side === "buy" || side === "sell" ? rest : text;
}

/** A column such as "Instrument" holds tickers if most of it looks like them. */
function tickerTest(names: string[]): (name: string) => boolean {
  const isAllLowerCase = names.every((name) => name === name.toLowerCase());
  const looksLikeTicker = (name: string): boolean => TICKER.test(isAllLowerCase ? name.toUpperCase() : name);
  return names.filter(looksLikeTicker).length > names.length * SHARE_OF_TICKERS ? looksLikeTicker : () => false;
}

function plausibleTicker(text: string | undefined): string | undefined {
  const ticker = text?.toUpperCase();
  return ticker && !NOT_TICKERS.test(ticker) && currenciesMeant(ticker).length === 0 ? ticker : undefined;
}

function cleanName(name: string, symbol: string | undefined): string | undefined {
  const bare = name
    .replace(/\s*\/?\s*ISIN:? ?\w{12}$/i, "")
    .replace(/[–—]/g, "-")
    .replace(/\s+/g, " ");
  return bare && bare.toUpperCase() !== symbol ? bare.slice(0, MAX_NAME_LENGTH) : undefined;
}

/** Takes off the apostrophe that keeps a cell from running as a formula. */
function unescaped(text: string): string {
  return text.replace(/^'(?=[=+@-])/, "");
}

/** Gives a row that has only a code or a name the ticker, or the code, that other rows give beside it. */
export function completeIdentities(identities: Identity[]): void {
  const fullest = new Map<string, Identity | "several">();
  for (const identity of identities) {
    const { symbol, code, name } = identity;
    for (const alias of [symbol && code, (symbol ?? code) && name?.toUpperCase()]) {
      if (!alias) continue;
      const known = fullest.get(alias) ?? identity;
      const agrees = known !== "several" && (known.symbol ?? known.code) === (symbol ?? code);
      fullest.set(alias, agrees ? known : "several");
    }
  }
  for (const identity of identities) {
    const known = identity.symbol ? undefined : fullest.get(identity.code ?? identity.name?.toUpperCase() ?? "");
    if (known && known !== "several")
      Object.assign(identity, { symbol: known.symbol, code: identity.code ?? known.code });
  }
}
