import { addDays, type IsoDate } from "../../domain/dates.js";
import { type Entry, keyOf } from "../../finance/portfolio/entry.js";
import { type DateOrder, readDate } from "../../tables/dates.js";
import { mapInTurns } from "../../tables/in-turns.js";
import { unitOf } from "../../tables/numbers.js";
import { quoted } from "../../tables/table.js";
import { moneyIn, pairAt } from "./coin-pairs.js";
import { type DateContext, dateOrderOf, dateTextAt } from "./dates.js";
import { conventionsOf, type Movement, movementOf } from "./movement.js";
import { noRows, type ParsedRows, RowError } from "./reading.js";
import { textOfRole } from "./sections.js";
import type { Survey, SurveyedRow } from "./survey.js";
import { termsOf, tidy } from "./terms.js";

/** One payment of more than this part of a share's price is no cash dividend. */
const HIGHEST_YIELD = 0.25;

interface Followed {
  surveyed: SurveyedRow;
  entry: Entry;
}

/** Reads a table of trades and other transactions. */
export async function readTransactions(
  survey: Survey,
  isOnlySection: boolean,
  context: DateContext,
): Promise<ParsedRows> {
  const reading = noRows();
  const conventions = conventionsOf(survey, isOnlySection);
  const { order, note } = dateOrderOf(survey.section, survey.figures.hasDecimalCommas, context);
  const skip = ({ row, identity }: SurveyedRow, cause: string): void => {
    reading.skipped.push({ line: row.line, reason: identity ? `${keyOf(identity)}: ${cause}` : cause });
  };

  const followed: Followed[] = [];
  await mapInTurns(survey.rows, (surveyed) => {
    try {
      refuseShiftedCells(surveyed, survey);
      const movement = movementOf(surveyed, survey, conventions);
      if (movement) followed.push({ surveyed, entry: entryOf(surveyed, movement, survey, order, context.today) });
      else if (surveyed.amount?.value) reading.cashLines.push(surveyed.row.line);
    } catch (error) {
      if (!(error instanceof RowError)) throw error;
      skip(surveyed, error.message);
    }
  });
  addSeparateFees(followed, survey);

  const doubts = new Map([...secondLegs(followed), ...dividendsInShares(followed, survey)]);
  for (const each of followed) {
    const doubt = doubts.get(each);
    if (doubt) skip(each.surveyed, doubt);
    else reading.entries.push({ line: each.surveyed.row.line, entry: each.entry });
  }
  if (followed.some(({ surveyed }) => hasFeeInCoins(surveyed, survey)))
    reading.notes.push("Some fees were paid in coins. They are not taken off the quantities.");
  if (note) reading.notes.push(note);
  if (conventions.isListOfPurchases)
    reading.notes.push("No column says buy or sell, so every row is read as a purchase.");
  return reading;
}

function hasFeeInCoins({ row }: SurveyedRow, { section }: Survey): boolean {
  const unit = pairAt(section, row) && unitOf(textOfRole(section, row, "fee"));
  return Boolean(unit && !moneyIn(unit));
}

function refuseShiftedCells({ row, identity }: SurveyedRow, { section }: Survey): void {
  const width = section.header.cells.length;
  if (row.cells.slice(width).some(Boolean) && (identity || /\d/.test(textOfRole(section, row, "date")))) {
    throw new RowError(
      `it has ${row.cells.length} cells, and the header has ${width}. A number may hold the separator`,
    );
  }
}

function entryOf(surveyed: SurveyedRow, movement: Movement, survey: Survey, order: DateOrder, today: IsoDate): Entry {
  const { kind, shares, isExchanged } = movement;
  const terms = termsOf(surveyed, movement, survey);
  const entry = { kind, ...surveyed.identity, shares: shares.toFixed(), ...terms, ...(isExchanged && { isExchanged }) };
  const written = survey.section.columns.date?.map((column) => dateTextAt(surveyed.row, column)).find(Boolean) ?? "";
  // A row with no date, side or price of its own is more likely a subtotal.
  const isPurchase =
    kind === "buy" && (surveyed.action === "buy" || textOfRole(survey.section, surveyed.row, "price") !== "");
  if (written === "" && isPurchase) return { ...entry, kind: "transfer", date: today };
  if (written === "" && kind === "sell" && !survey.section.columns.date)
    return { ...entry, date: today, assumed: ["date"] };

  const date = readDate(written, order);
  if (!date) throw new RowError(written ? `${quoted(written)} is not a date` : "it has no date");
  // The broker's clock may be a day ahead of the market's.
  if (date > addDays(today, 1)) throw new RowError(`${quoted(written)} is in the future`);
  return { ...entry, date: date > today ? today : date };
}

/** Some statements give a trade's fee its own row, with the same order id. */
function addSeparateFees(followed: Followed[], { section, rows }: Survey): void {
  if (!section.columns.order) return;
  const orderOf = ({ row }: SurveyedRow): string => textOfRole(section, row, "order");
  const trades = followed.filter(({ entry }) => entry.kind === "buy" || entry.kind === "sell");
  const byOrder = new Map(trades.map(({ surveyed, entry }) => [orderOf(surveyed), entry]));
  for (const row of rows) {
    const entry = row.action === "fee" && orderOf(row) ? byOrder.get(orderOf(row)) : undefined;
    if (!entry || !row.amount || row.amount.value >= 0) continue;
    const { value, currency } = row.amount;
    if (!currency || currency === entry.currency) entry.fee = tidy((entry.fee ?? 0) - value);
    else if (currency === (entry.otherFee?.currency ?? currency)) {
      entry.otherFee = { amount: tidy((entry.otherFee?.amount ?? 0) - value), currency };
    }
  }
}

/** Double-entry statements list a trade twice, once for the shares and once for the cash, with opposite signs. */
function secondLegs(followed: Followed[]): [Followed, string][] {
  const unpaired = new Map<string, Followed[]>();
  const seconds: [Followed, string][] = [];
  for (const each of followed) {
    const { entry, surveyed } = each;
    const sign = Math.sign(surveyed.amount?.value ?? 0);
    if (sign === 0 || (entry.kind !== "buy" && entry.kind !== "sell")) continue;
    const trade = [entry.kind, entry.date, keyOf(entry), entry.shares].join();
    const first = unpaired.get(`${trade} ${-sign}`)?.pop();
    if (first) seconds.push([each, `it is the other side of the trade on line ${first.surveyed.row.line}`]);
    else if (!unpaired.get(`${trade} ${sign}`)?.push(each)) unpaired.set(`${trade} ${sign}`, [each]);
  }
  return seconds;
}

/** A dividend's quantity is usually the shares that earned it, but some brokers give the shares that it was paid in. */
function dividendsInShares(followed: Followed[], { section }: Survey): [Followed, string][] {
  const trades = new Map(followed.flatMap(({ entry }) => (entry.price ? [[keyOf(entry), entry] as const] : [])));
  const dividends = followed.filter(({ entry }) => entry.kind === "dividend");
  const areOthersUncounted = dividends.some(({ surveyed }) => !surveyed.quantity);
  const isInShares = ({ entry, surveyed }: Followed): boolean => {
    const count = surveyed.quantity?.toNumber();
    // Some brokers put a quantity of 1 on every row of cash.
    if (!count || count === 1) return false;
    const hasPrice = /[1-9]/.test(textOfRole(section, surveyed.row, "price"));
    if (areOthersUncounted || (!hasPrice && /^distribution/i.test(surveyed.label))) return true;
    const trade = trades.get(keyOf(entry));
    const perShare = Math.abs((entry.amount ?? 0) / count);
    const isComparable = !trade?.currency || !entry.currency || trade.currency === entry.currency;
    return trade?.price !== undefined && isComparable && perShare > trade.price * HIGHEST_YIELD;
  };
  const cause = "this dividend may have been paid in shares. If so, list it as a purchase";
  return dividends.filter(isInShares).map((each) => [each, cause]);
}
