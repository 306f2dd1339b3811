import { currenciesMeant } from "../../tables/currencies.js";
import { unitOf } from "../../tables/numbers.js";
import { type Row, textAt } from "../../tables/table.js";
import type { Section } from "./sections.js";

/** A coin and what it was paid for in. */
interface CoinPair {
  symbol: string;
  /** Absent in a swap for another coin. */
  currency?: string;
}

const DOLLAR_COINS = "USDT|USDC|BUSD|FDUSD";
const PAIR = new RegExp(`^([A-Z\\d]{2,8}?)[/_-]?(${DOLLAR_COINS}|USD|EUR|GBP|CHF|CAD|AUD|JPY|BTC|XBT|ETH|BNB)$`);
/** Kraken's older pairs put X before a coin and Z before money. */
const PREFIXED = /^X([A-Z]{3})[XZ]([A-Z]{3})$/;
const OTHER_NAMES: Record<string, string> = { XBT: "BTC", XDG: "DOGE" };

/** Reads `BTCUSDT`, `ETH/EUR` or `XXBTZUSD`. Outside a column of pairs, only the first is surely one. */
export function pairAt({ columns, headings }: Section, row: Row): CoinPair | undefined {
  const column = columns.symbol?.[0] ?? -1;
  const text = textAt(row, column).toUpperCase();
  if (!/pair$/.test(headings[column]?.name ?? "") && !/.USD[CT]$/.test(text)) return undefined;
  const [, coin, quote] = PAIR.exec(text.replace(PREFIXED, "$1/$2")) ?? [];
  if (!coin || !quote || currenciesMeant(coin).length > 0) return undefined;
  return { symbol: coinSymbol(coin), currency: moneyIn(quote) };
}

/** The coin in a quantity such as `0.1 BTC`, unless the letters only mean "pieces". */
export function coinCountedIn(quantity: string): string | undefined {
  const unit = unitOf(quantity) ?? "";
  return /^(?!STK|SHS|PCS)[A-Z]{3}$/.test(unit) && !moneyIn(unit) ? coinSymbol(unit) : undefined;
}

/** Coins that track the dollar count as dollars. */
export function moneyIn(asset: string): string | undefined {
  return DOLLAR_COINS.split("|").includes(asset.toUpperCase()) ? "USD" : currenciesMeant(asset)[0];
}

/** As the vendors list it, since a bare `BTC` is also a fund's ticker. */
export function coinSymbol(coin: string): string {
  return `${OTHER_NAMES[coin] ?? coin}-USD`;
}
