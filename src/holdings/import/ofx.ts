import Big from "big.js";
import type { IsoDate } from "../../domain/dates.js";
import { type Entry, type Identity, keyOf } from "../../finance/portfolio/entry.js";
import { readDate } from "../../tables/dates.js";
import { readDecimal } from "../../tables/numbers.js";
import { quoted, TableError } from "../../tables/table.js";
import { type OfxRecord, ofxRecordsOf } from "./ofx-elements.js";
import { noRows, RowError } from "./reading.js";
import type { SectionReading } from "./tables.js";
import { tidy } from "./terms.js";

const CASH_RECORDS = /^(INVBANKTRAN|INVEXPENSE|MARGININTEREST|RETOFCAP|JRNLFUND|JRNLSEC)$/;

/** An investment statement's transactions, and its positions. */
export function readOfx(text: string, today: IsoDate, maxRecords: number): SectionReading[] {
  if (!/<INVSTMTRS>/i.test(text)) throw new TableError("it is a bank or card statement, and lists no investments.");
  const records = ofxRecordsOf(text, maxRecords);
  const securities = new Map(
    records.filter(({ tag }) => tag === "SECINFO").map((record) => [value(record, "UNIQUEID"), record]),
  );
  const transactions: SectionReading = { kind: "transactions", ...noRows() };
  const positions: SectionReading = { kind: "positions", ...noRows() };

  for (const record of records.filter(({ tag }) => tag !== "SECINFO")) {
    const { tag, line } = record;
    const reading = tag.startsWith("POS") ? positions : transactions;
    const identity = identityOf(record, securities.get(value(record, "UNIQUEID")));
    try {
      const entries = CASH_RECORDS.test(tag) ? [] : entriesOf(record, identity, today);
      if (entries.length === 0) reading.cashLines.push(line);
      reading.entries.push(...entries.map((entry) => ({ line, entry })));
    } catch (error) {
      if (!(error instanceof RowError)) throw error;
      reading.skipped.push({ line, reason: `${keyOf(identity)}: ${error.message}` });
    }
  }
  return [transactions, positions];
}

function identityOf(record: OfxRecord, security: OfxRecord | undefined): Identity {
  const code = value(record, "UNIQUEID");
  const [ticker, name] = security ? [value(security, "TICKER"), value(security, "SECNAME")] : [];
  return {
    symbol: (ticker !== code && ticker?.toUpperCase()) || undefined,
    code: code || undefined,
    name: name || undefined,
  };
}

function entriesOf(record: OfxRecord, identity: Identity, today: IsoDate): Entry[] {
  const { tag } = record;
  const isShort = /SHORT|COVER/.test(value(record, "SELLTYPE") + value(record, "BUYTYPE") + value(record, "POSTYPE"));
  if (tag.endsWith("OPT")) throw new RowError("options are not followed");
  if (isShort) throw new RowError("short sales are not followed");
  if (keyOf(identity) === "") throw new RowError("it names no instrument");

  const written = value(record, tag.startsWith("POS") ? "DTASOF" : "DTTRADE");
  const date = readDate(written.slice(0, 8), "year first");
  if (!date) throw new RowError(`${quoted(written)} is not a date`);
  if (date > today && !tag.startsWith("POS")) throw new RowError("its date is in the future");
  // With ORIGCURRENCY the sums have already been converted to the statement's currency.
  const ownCurrency = "ORIGCURRENCY" in record.values ? "" : value(record, "CURSYM");
  const shared = {
    ...identity,
    date: date > today ? today : date,
    currency: ownCurrency || value(record, "CURDEF") || undefined,
  };
  const units = figure(record, "UNITS");
  const total = figure(record, "TOTAL").abs().toNumber();
  const dividend: Entry = { ...shared, kind: "dividend", shares: "0", amount: total };

  if (tag === "INCOME")
    return value(record, "INCOMETYPE") === "INTEREST"
      ? []
      : [{ ...dividend, amount: figure(record, "TOTAL").toNumber() }];
  if (tag === "SPLIT")
    return [
      { ...shared, kind: "split", shares: figure(record, "NEWUNITS").minus(figure(record, "OLDUNITS")).toFixed() },
    ];
  if (units.eq(0)) return [];
  if (tag === "TRANSFER") {
    const isOut = value(record, "TFERACTION") === "OUT" || units.lt(0);
    return [{ ...shared, kind: "transfer", shares: (isOut ? units.abs().neg() : units).toFixed() }];
  }
  if (units.lt(0) && !tag.startsWith("SELL")) throw new RowError("its quantity is negative");
  const shares = units.abs().toFixed();
  if (tag.startsWith("POS")) return [{ ...shared, kind: "holding", shares }];

  const fee = ["COMMISSION", "FEES", "TAXES", "LOAD"].reduce(
    (sum, name) => sum + figure(record, name).abs().toNumber(),
    0,
  );
  // A bond's price is for 100 of face value.
  const price = figure(record, "UNITPRICE").toNumber() / (tag.endsWith("DEBT") ? 100 : 1) || total / Number(shares);
  const trade: Entry = {
    ...shared,
    kind: tag.startsWith("SELL") ? "sell" : "buy",
    shares,
    price: tidy(price),
    fee: tidy(fee) || undefined,
  };
  return tag === "REINVEST" ? [dividend, trade] : [trade];
}

function value({ values }: OfxRecord, tag: string): string {
  return values[tag]?.trim().slice(0, 100) ?? "";
}

/** OFX has no thousands separators, and allows either decimal mark. */
function figure(record: OfxRecord, tag: string): Big {
  const text = value(record, tag) || "0";
  const decimal = readDecimal(text.replace(",", "."), ".");
  if (decimal === undefined) throw new RowError(`${quoted(text)} is not a number`);
  return new Big(decimal);
}
