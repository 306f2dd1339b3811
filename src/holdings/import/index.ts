import { setImmediate } from "node:timers/promises";
import Big from "big.js";
import { MAX_ATTACHMENT_BYTES } from "../../domain/request.js";
import { type Entry, keyOf, signedShares } from "../../finance/portfolio/entry.js";
import { readDelimited } from "../../tables/delimited.js";
import { isWorkbook, readTables } from "../../tables/read-tables.js";
import { TableError } from "../../tables/table.js";
import { textOf } from "../../tables/text.js";
import { withoutRecorded } from "../duplicates.js";
import type { DateContext } from "./dates.js";
import { completeIdentities } from "./identity.js";
import { readOfx } from "./ofx.js";
import type { FileEntry, SkippedRow } from "./reading.js";
import { isHeader } from "./sections.js";
import { readSections, type SectionReading } from "./tables.js";
import { tidy } from "./terms.js";

const MAX_ROWS = 50_000;

/** What a broker's file holds. */
export interface BrokerStatement {
  entries: Entry[];
  /** As the file states them, by ticker, or else code, or else name. */
  netQuantities: Record<string, number>;
  skipped: SkippedRow[];
  /** Deposits, interest, tax and other rows that move no shares. */
  cashLines: number[];
  notes: string[];
}

/** Reads CSV, xlsx or OFX. Rejects with a `TableError` if the file as a whole cannot be trusted. */
export async function readStatement(bytes: Buffer, context: DateContext): Promise<BrokerStatement> {
  if (bytes.length > MAX_ATTACHMENT_BYTES) throw new TableError(`it is over ${MAX_ATTACHMENT_BYTES / 2 ** 20} MB.`);
  const readings = await readingsOf(bytes, context);
  const all = readings.flatMap(({ entries }) => entries);
  completeIdentities(all.map(({ entry }) => entry));
  joinSplitLegs(all.map(({ entry }) => entry));

  await setImmediate();
  const { kept, passedOver, notes } = reconcile(readings);
  const entries = kept.map(({ entry }) => entry);
  const net = netOf(entries);
  return {
    entries,
    netQuantities: Object.fromEntries([...net].map(([key, shares]) => [key, shares.toNumber()])),
    skipped: [...readings.flatMap(({ skipped }) => skipped), ...passedOver].sort((a, b) => a.line - b.line),
    cashLines: readings.flatMap(({ cashLines }) => cashLines),
    notes: [...new Set([...readings.flatMap((reading) => reading.notes), ...notes])],
  };
}

async function readingsOf(bytes: Buffer, context: DateContext): Promise<SectionReading[]> {
  const options = { isHeader, maxRows: MAX_ROWS };
  if (isWorkbook(bytes)) return readSections(await readTables(bytes, options), context);
  const text = textOf(bytes);
  if (/<OFX>/i.test(text.slice(0, 2000))) return readOfx(text, context.today, MAX_ROWS);
  return readSections([await readDelimited(text, options)], context);
}

/** A file may tell the same shares twice: in a cash table and a trade table, or as trades and as positions. */
function reconcile(readings: SectionReading[]): { kept: FileEntry[]; passedOver: SkippedRow[]; notes: string[] } {
  const ofKind = (kind: SectionReading["kind"]): FileEntry[] =>
    readings.flatMap((reading) => (reading.kind === kind ? reading.entries : []));
  const movesShares = ({ entry }: FileEntry): boolean => entry.kind !== "dividend";
  const passOver = (entries: FileEntry[], cause: string): SkippedRow[] =>
    entries.map(({ line, entry }) => ({ line, reason: `${keyOf(entry)}: ${cause}` }));

  const { firsts: listed, copies } = withoutCopies(readings.filter(({ kind }) => kind === "transactions"));
  const [described, positions] = [ofKind("described"), withPartsAdded(ofKind("positions"))];
  const repeated = listed.some(movesShares) ? described.filter(movesShares) : [];
  const transactions = [
    ...listed,
    ...(repeated.length > 0 ? described.filter((each) => !movesShares(each)) : described),
  ];
  const passedOver = passOver([...copies, ...repeated], "another table in the file is used in place of this row");
  if (positions.length === 0) return { kept: transactions, passedOver, notes: [] };

  const byTrades = netOf(transactions.map(({ entry }) => entry));
  const stated = netOf(positions.map(({ entry }) => entry));
  const agrees = (key: string): boolean => (byTrades.get(key) ?? new Big(0)).eq(stated.get(key) ?? 0);
  if ([...byTrades.keys(), ...stated.keys()].every(agrees)) return { kept: transactions, passedOver, notes: [] };
  const partial =
    "The file's transactions are a partial history that does not add up to its positions, so I took the positions.";
  return {
    kept: positions,
    passedOver: [
      ...passedOver,
      ...passOver(transactions, "the file's positions are used in place of its transactions"),
    ],
    notes: transactions.length > 0 ? [partial] : [],
  };
}

/** A workbook may have a sheet of all trades, and more for each year or kind. */
function withoutCopies(readings: SectionReading[]): { firsts: FileEntry[]; copies: FileEntry[] } {
  const firsts: FileEntry[] = [];
  const copies: FileEntry[] = [];
  const entriesIn = (rows: FileEntry[]): Entry[] => rows.map(({ entry }) => entry);
  for (const { entries } of readings) {
    const fresh = new Set(withoutRecorded(entriesIn(entries), entriesIn(firsts)));
    for (const row of entries) (fresh.has(row.entry) ? firsts : copies).push(row);
  }
  return { firsts, copies };
}

/** Some brokers put a reverse split's old shares under a code that appears nowhere else. */
function joinSplitLegs(entries: Entry[]): void {
  const traded = new Set(entries.filter(({ kind }) => kind !== "split").map(keyOf));
  const splits = entries.filter(({ kind }) => kind === "split");
  const arrivals = new Map<string, Entry[]>();
  for (const split of splits.filter(({ shares }) => !shares.startsWith("-"))) {
    if (!arrivals.get(split.date)?.push(split)) arrivals.set(split.date, [split]);
  }
  for (const old of splits.filter(
    (split) => split.shares.startsWith("-") && !split.symbol && !traded.has(keyOf(split)),
  )) {
    const [only, other] = arrivals.get(old.date) ?? [];
    if (only?.symbol && !other) Object.assign(old, { symbol: only.symbol, code: only.code, name: only.name });
  }
}

/** One holding may be listed for each account or lot. Its cost is known only if every part's is. */
function withPartsAdded(positions: FileEntry[]): FileEntry[] {
  const holdings = new Map<string, FileEntry>();
  const costOf = ({ price = Number.NaN, shares }: Entry): number => price * Number(shares);
  for (const { line, entry } of positions) {
    const key = `${keyOf(entry)} ${entry.date}`;
    const first = holdings.get(key)?.entry;
    if (!first) {
      holdings.set(key, { line, entry });
      continue;
    }
    const shares = new Big(first.shares).plus(entry.shares);
    const cost = costOf(first) + costOf(entry);
    first.price = cost > 0 && first.currency === entry.currency ? tidy(cost / shares.toNumber()) : undefined;
    first.shares = shares.toFixed();
  }
  return [...holdings.values()];
}

function netOf(entries: Entry[]): Map<string, Big> {
  const net = new Map<string, Big>();
  for (const entry of entries.filter(({ kind }) => kind !== "dividend")) {
    const before = entry.kind === "holding" ? undefined : net.get(keyOf(entry));
    net.set(keyOf(entry), new Big(signedShares(entry)).plus(before ?? 0));
  }
  return net;
}
