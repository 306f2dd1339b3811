import type { Entry } from "../finance/portfolio/entry.js";

/** A spreadsheet that saves a file again may round a long price. */
const PRICE_DIGITS = 6;

/**
 * The incoming entries that are not yet recorded. Each recorded entry accounts for one incoming entry at most, so two
 * identical fills stay two.
 */
export function withoutRecorded(incoming: Entry[], recorded: Entry[]): Entry[] {
  if (recorded.length === 0 || incoming.length === 0) return incoming;
  const byFingerprint = new Map<string, Entry[]>();
  for (const entry of recorded) {
    for (const print of fingerprintsOf(entry))
      if (!byFingerprint.get(print)?.push(entry)) byFingerprint.set(print, [entry]);
  }
  const matched = new Set<Entry>();
  const takeTwin = (print: string): boolean => {
    const twins = byFingerprint.get(print) ?? [];
    for (let twin = twins.pop(); twin; twin = twins.pop()) {
      if (matched.has(twin)) continue;
      matched.add(twin);
      return true;
    }
    return false;
  };
  return incoming.filter((entry) => !fingerprintsOf(entry).some(takeTwin));
}

/** One for each way that the entry names its instrument. */
function fingerprintsOf({ kind, date, shares, price, amount, symbol, code, name }: Entry): string[] {
  const names = (symbol ?? code) ? [symbol ?? [], code ?? []].flat() : [name?.toUpperCase()];
  const sum = (price ?? amount)?.toPrecision(PRICE_DIGITS);
  return names.map((each) => `${kind} ${date} ${shares} ${sum} ${each}`);
}
