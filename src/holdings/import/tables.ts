import { readHeading } from "../../tables/headings.js";
import { quoted, type Table, TableError } from "../../tables/table.js";
import { findAction } from "./action-words.js";
import { isAboutQuantity } from "./column-names.js";
import { type DateContext, dateInTitles } from "./dates.js";
import { readPositions } from "./positions.js";
import { withQuantity } from "./quantity-column.js";
import { noRows, type ParsedRows } from "./reading.js";
import { type Section, sectionsOf, textOfRole } from "./sections.js";
import { type Survey, survey } from "./survey.js";
import { readTransactions } from "./transactions.js";
import { withSidesAsRows } from "./two-sided.js";

export interface SectionReading extends ParsedRows {
  kind: "transactions" | "described" | "positions";
}

/** Of a statement's many sections, the others are summaries and accruals. */
const WANTED_TITLES =
  /^(trades|transaction history|corporate actions|transfers|dividends|open positions|transaktionen|dividenden)$/i;
const MAX_SECTIONS = 200;
const MOST_NAMED = 5;
const NEEDED = "I need a column for the instrument (such as Symbol or ISIN) and one for the quantity";

/** Reads each section that lists transactions or positions. Throws a `TableError` if there is none. */
export async function readSections(tables: Table[], context: DateContext): Promise<SectionReading[]> {
  const found = tables.flatMap((table) =>
    sectionsOf(table).map((section) => ({ table, section: withQuantity(withSidesAsRows(section)) })),
  );
  if (found.length > MAX_SECTIONS)
    throw new TableError(`it has over ${MAX_SECTIONS} tables. Keep those with the trades.`);
  const wanted = found.filter(({ section }) => !section.title || WANTED_TITLES.test(section.title));
  const surveys: { table: Table; survey: Survey }[] = [];
  for (const { table, section } of wanted) surveys.push({ table, survey: await survey(section, table.separator) });
  const usable = surveys.filter((each) => isAboutSecurities(each.survey));
  if (usable.length === 0) {
    throw refusalOf(found[0]?.section);
  }

  const readings = surveys.map(async ({ table, survey: each }): Promise<SectionReading> => {
    const { section } = each;
    if (!usable.some((one) => one.survey === each)) return { kind: "transactions", ...unreadTrades(section) };
    if (!listsPositions(each)) {
      const kind = section.columns.quantity ? "transactions" : "described";
      return { kind, ...(await readTransactions(each, usable.length === 1, context)) };
    }
    const firstHeader = section.title ? section.header.line : Math.min(...found.map((one) => one.section.header.line));
    const titles = table.rows.slice(0, 10).filter(({ line }) => line < firstHeader);
    return {
      kind: "positions",
      ...(await readPositions(each, dateInTitles(titles, context.today) ?? context.today, context.today)),
    };
  });
  return Promise.all(readings);
}

function refusalOf(section: Section | undefined): TableError {
  const counts = section?.header.cells.filter((cell) => isAboutQuantity(readHeading(cell))) ?? [];
  const cause =
    counts.length > 1 && !section?.columns.quantity
      ? `the quantity could be ${counts
          .slice(0, MOST_NAMED)
          .map((cell) => quoted(cell.replace(/[()]/g, "")))
          .join(" or ")}. Head the right column "Quantity"`
      : `it does not look like a list of trades or holdings. ${NEEDED}`;
  return new TableError(`${cause}.`, section?.header.line);
}

/** A list of names and quantities could be of any goods. */
function isAboutSecurities({ section: { columns, headings }, rows }: Survey): boolean {
  const named = rows.filter(({ identity }) => identity);
  if (named.some(({ action, amount }) => action === "dividend" && amount)) return true;
  const counted = named.filter(({ quantity, unreadable }) => quantity ?? (columns.quantity && unreadable));
  const hasFinancialColumn = Boolean(
    columns.symbol ?? columns.code ?? columns.name ?? columns.averageCost ?? columns.marketValue,
  );
  // An export of holdings that have only names leaves its column of tickers empty.
  const hasTickerHeading = headings.some(({ name }) => name === "symbol");
  return counted.some(
    ({ action, identity }) =>
      hasFinancialColumn || hasTickerHeading || identity?.symbol || action === "buy" || action === "sell",
  );
}

function listsPositions({ section: { columns, title }, rows }: Survey): boolean {
  if (title) return /positions/i.test(title);
  const hasTrades = rows.some(
    ({ action, label, described }) => (label || described) && (action === "buy" || action === "sell"),
  );
  if (hasTrades || !columns.quantity) return false;
  return (
    !columns.date ||
    (Boolean(columns.marketValue) && !rows.some(({ quantity, label }) => label && quantity?.lt(0)) && !columns.debit)
  );
}

/** A table that cannot be read is passed over, but not the rows in it that say they are trades. */
function unreadTrades(section: Section): ParsedRows {
  const trades = section.rows.filter((row) =>
    ["buy", "sell"].includes(findAction(textOfRole(section, row, "action"))?.action ?? ""),
  );
  return { ...noRows(), skipped: trades.map(({ line }) => ({ line, reason: `for its table ${NEEDED}` })) };
}
