/** The vendors' suffix for each exchange. */
const SUFFIXES =
  "L|T|V|DE|PA|AS|BR|MI|MC|SW|ST|OL|CO|HE|LS|VI|IR|WA|TO|AX|NZ|HK|SS|SZ|KS|KQ|TW|SI|NS|BO|SA|MX|JO|TA|SR|JK";

/** The suffixes of other sites, and what each is to the vendors. */
const OTHER_SUFFIXES: Record<string, string> = { SH: ".SS", LON: ".L", UK: ".L", US: "", OQ: "" };

/** The prefixes of Google Finance and TradingView, by the vendors' suffix. */
const PREFIXES_BY_SUFFIX = {
  "": "NASDAQ NYSE NYSEARCA NYSEAMERICAN AMEX BATS OTC OTCMKTS BINANCE COINBASE KRAKEN FX OANDA",
  ".L": "LON LSE",
  ".DE": "ETR XETR XETRA",
  ".PA": "EPA",
  ".AS": "AMS",
  ".MI": "BIT MIL",
  ".MC": "BME",
  ".SW": "SWX SIX",
  ".ST": "STO",
  ".CO": "CPH",
  ".TO": "TSX TSE",
  ".T": "TYO",
  ".HK": "HKG HKEX SEHK",
  ".SS": "SHA SSE",
  ".SZ": "SHE SZSE",
  ".KS": "KRX",
  ".TW": "TPE TWSE",
  ".NS": "NSE",
  ".BO": "BOM BSE",
  ".AX": "ASX",
};
const PREFIXES = new Map(
  Object.entries(PREFIXES_BY_SUFFIX).flatMap(([suffix, names]) => names.split(" ").map((name) => [name, suffix])),
);

const CURRENCIES = "USD|EUR|GBP|JPY|CHF|CAD|AUD|NZD|INR|CNY|HKD|SEK|NOK|MXN";
const METALS: Record<string, string> = { XAU: "GC=F", XAG: "SI=F", XPT: "PL=F" };
const ISIN = String.raw`[A-Z]{2}[A-Z\d]{3}(?=[A-Z]{0,5}\d)[A-Z\d]{6}\d`;

/** The spellings that can only be a symbol, as a pattern that ignores case. */
export const PASTED_SYMBOL = [
  String.raw`(?:${[...PREFIXES.keys()].join("|")}):[a-z\d&]{1,12}(?:[.-][a-z])?`,
  String.raw`\$?[a-z\d][a-z\d&]{0,11}(?:-[a-z])?\.(?:${SUFFIXES}|${Object.keys(OTHER_SUFFIXES).join("|")})(?!\.[a-z])`,
  String.raw`\$?[a-z]{2,6}\d{0,6}(?:=[xf]|-(?:usd|eur|gbp))`,
  String.raw`\$?(?:[a-z]{2,5}\/?usd[tc]?|(?:${CURRENCIES}|btc|eth)\/?(?:${CURRENCIES}))`,
  String.raw`\$?\^[a-z][a-z\d]{1,9}`,
  String.raw`\$[a-z][a-z\d]{0,11}(?:[.-][a-z])?`,
  "[a-z]{2,4}[.-][ab](?!-)",
  ISIN,
].join("|");

export function isIsin(text: string): boolean {
  return new RegExp(`^${ISIN}$`).test(text);
}

/** A symbol from any site, in capitals, as the vendors spell it. */
export function vendorSpelling(pasted: string): string {
  const [prefix = "", code] = pasted.split(":");
  const withSuffix = code ? code + PREFIXES.get(prefix) : pasted;
  const symbol = withSuffix
    .replace(/\.([A-Z]+)$/, (suffix, name: string) => OTHER_SUFFIXES[name] ?? suffix)
    .replace(/\.([AB])(?=\.|$)/, "-$1")
    .replace(/^\d+(?=\.HK$)/, (digits) => String(Number(digits)).padStart(4, "0"));
  return pairSpelling(symbol) ?? symbol;
}

/** `XAUUSD` is gold, `EURUSD` an exchange rate, and `BTCUSDT` a coin. */
function pairSpelling(symbol: string): string | undefined {
  const [, base = "", quote] = new RegExp(`^([A-Z]{2,5}?)/?(${CURRENCIES})[TC]?$`).exec(symbol) ?? [];
  if (!quote || symbol.length < 6) return undefined;
  return METALS[base] ?? (CURRENCIES.split("|").includes(base) ? `${base}${quote}=X` : `${base}-${quote}`);
}
