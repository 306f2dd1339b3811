/** Yahoo's suffix for each way that brokers name a market: by country, by exchange, or by its MIC. */
const MARKETS = Object.entries({
  "": "US USD NASDAQ NYSE NYSEARCA AMEX ARCA XNAS XNYS ARCX XASE BATS",
  ".L": "UK GB LN LON LSE XLON GBX GBP",
  ".DE": "GY GR ETR XETRA XETR",
  ".PA": "FR FP EPA XPAR",
  ".AS": "NL NA AMS XAMS",
  ".MI": "IT IM BIT XMIL",
  ".MC": "ES SM BME XMAD",
  ".SW": "CH SWX XSWX CHF",
  ".ST": "SE STO XSTO",
  ".OL": "NO XOSL",
  ".CO": "DK CPH XCSE",
  ".HE": "FI HEL XHEL",
  ".WA": "PL WSE XWAR",
  ".TO": "CA TSX XTSE",
  ".AX": "AU ASX XASX",
  ".NS": "NSE",
}).map(([suffix, names]) => ({ suffix, names: names.split(" ") }));

/** Where a bare ticker that is traded in a currency may be listed. */
const SUFFIXES_BY_CURRENCY: Record<string, string[]> = {
  GBP: [".L"],
  EUR: [".DE", ".PA", ".AS", ".MI", ".MC"],
  CHF: [".SW"],
  SEK: [".ST"],
  NOK: [".OL"],
  DKK: [".CO"],
  PLN: [".WA"],
  CAD: [".TO"],
  AUD: [".AX"],
  INR: [".NS"],
  JPY: [".T"],
};

/** How Yahoo may spell a broker's ticker, likeliest first: `VOD.UK` is `VOD.L`, and `BRK B` is `BRK-B`. */
export function spellingsOf(ticker: string, currency: string | undefined): string[] {
  const [, head = "", tail = ""] = /^(.+)[.:/ ](.+)$/.exec(ticker) ?? [];
  const marketOf = (name: string): string | undefined => MARKETS.find(({ names }) => names.includes(name))?.suffix;
  const withClass = (bare: string): string => bare.replace(/[. /]([A-C])$/, "-$1").replace(/\.$/, "");

  const [byPrefix, byTail] = [ticker.includes(":") ? marketOf(head) : undefined, marketOf(tail)];
  if (byPrefix !== undefined) return [withClass(tail) + byPrefix];
  if (byTail !== undefined) return [withClass(head) + byTail, ...(tail === "USD" ? [`${head}-USD`] : [])];
  const bare = withClass(ticker);
  if (!/^[A-Z\d&]+(-[A-C])?$/.test(bare)) return /^[\w.^=&-]{1,20}$/.test(bare) ? [bare] : [];
  const local = (SUFFIXES_BY_CURRENCY[currency ?? ""] ?? []).map((suffix) => bare + suffix);
  return [...local, bare, `${bare}-USD`, ...(currency ? [] : [`${bare}.L`])];
}
