const CODES = new Set(
  `AED ARS AUD BGN BRL CAD CHF CLP CNH CNY CZK DKK EUR GBP GBX HKD HUF IDR ILA ILS INR ISK JPY KRW MXN MYR NOK NZD PHP PLN
  RON RUB SAR SEK SGD THB TRY TWD USD ZAC ZAR`.split(/\s+/),
);

/** What a sign can mean, the likeliest first. */
const SIGNS = new Map([
  ["$", ["USD", "AUD", "BRL", "CAD", "HKD", "MXN", "NZD", "SGD", "TWD"]],
  ["¥", ["JPY", "CNY"]],
  ...Object.entries({ US$: "USD", C$: "CAD", CA$: "CAD", A$: "AUD", AU$: "AUD", HK$: "HKD", NZ$: "NZD", R$: "BRL" })
    .concat(Object.entries({ "£": "GBP", "€": "EUR", "₹": "INR", "₩": "KRW", euro: "EUR", zł: "PLN" }))
    .concat(Object.entries({ p: "GBX", pence: "GBX", GBp: "GBX" }))
    .map(([sign, code]): [string, string[]] => [sign, [code]]),
]);

const HUNDREDTHS = new Map([
  ["GBX", { currency: "GBP", name: "pence" }],
  ["ILA", { currency: "ILS", name: "agorot" }],
  ["ZAC", { currency: "ZAR", name: "South African cents" }],
]);

/** The codes that a currency sign or code may stand for, the likeliest first. Pence are `GBX`. */
export function currenciesMeant(written: string): string[] {
  const meanings = SIGNS.get(written) ?? SIGNS.get(written.toLowerCase());
  return meanings ?? (CODES.has(written.toUpperCase()) ? [written.toUpperCase()] : []);
}

/** For a code that counts hundredths, such as `GBX`: the currency that they are hundredths of, and their name. */
export function hundredthOf(code: string): { currency: string; name: string } | undefined {
  return HUNDREDTHS.get(code);
}
