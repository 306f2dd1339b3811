import { readNumber } from "../../tables/numbers.js";
import { type Row, textAt } from "../../tables/table.js";
import { meaningsOf, type Role, rolesOfWords } from "./column-names.js";
import { isAboutExchange } from "./columns.js";
import type { Section } from "./sections.js";

const SAMPLED_ROWS = 50;
/** With more columns to choose from, some would agree by chance. */
const MOST_RIVALS = 4;
/** Fees make a row's total differ from its quantity times its price. */
const TOLERANCE = 0.02;

/** Settles which column holds the quantity, where no name says so plainly. */
export function withQuantity(section: Section): Section {
  const { columns } = section;
  const quantity = columns.quantity ? undefined : quantityColumnOf(section);
  if (quantity === undefined) return section;
  // Coin exchanges call the coin "Currency", and the money "Quote currency".
  const hasInstrument = columns.symbol ?? columns.code ?? columns.name ?? columns.label;
  const symbol = !hasInstrument && columns.priceCurrency ? columns.currency : columns.symbol;
  const amount = columns.amount?.filter((column) => column !== quantity);
  return { ...section, columns: { ...columns, quantity: [quantity], amount, symbol } };
}

function quantityColumnOf(section: Section): number | undefined {
  const { columns, headings } = section;
  const counted = [...(columns.volume ?? []), ...(columns.held ?? [])].find((column) => holdsFigures(section, column));
  if (!columns.date && counted !== undefined) return counted;

  const calledAmount = [...headings.keys()].filter((column) => headings[column]?.name === "amount");
  const proven = provenColumnOf(section, [...(columns.volume ?? []), ...calledAmount]);
  if (proven !== undefined || !columns.date || !columns.action || !columns.price) return proven;

  // With no total to check against, the name is all that there is to go by.
  const hasTotal = columns.amount?.some((column) => !calledAmount.includes(column));
  const isCoinExchange = columns.priceCurrency && !columns.description && !hasTotal;
  const volume = columns.volume?.find((column) => headings[column]?.name !== "number");
  return volume ?? (isCoinExchange ? calledAmount[0] : undefined);
}

/** The column that a price multiplies into a sum on most rows. `likely` are tried before those of unknown name. */
function provenColumnOf(section: Section, likely: number[]): number | undefined {
  const { columns, headings, rows } = section;
  const unknown = [...headings.entries()].filter(
    ([column, heading]) =>
      meaningsOf(heading).length === 0 && !isAboutExchange(heading) && holdsFigures(section, column),
  );
  const worded = (...roles: Role[]): number[] =>
    unknown.flatMap(([column, heading]) => (rolesOfWords(heading).some((role) => roles.includes(role)) ? column : []));
  const prices = columns.price?.slice(0, 1) ?? worded("price").slice(0, MOST_RIVALS);
  const sums = [columns.amount, columns.debit, columns.credit, columns.marketValue].flatMap((some) => some ?? []);
  const others = unknown.map(([column]) => column).filter((column) => !worded("price").includes(column));
  const totals = [...new Set([...sums, ...worded("amount", "marketValue", "volume"), ...others])].slice(
    0,
    MOST_RIVALS * 2,
  );
  const candidates = new Set([...likely, ...worded("quantity"), ...others]);

  const priced = rows.filter((row) => readingsAt(row, prices[0]).length > 0).slice(0, SAMPLED_ROWS);
  const agrees = (row: Row, column: number): boolean => {
    const at = (among: number[]): number[] => among.flatMap((each) => (each === column ? [] : readingsAt(row, each)));
    const products = readingsAt(row, column).flatMap((count) => at(prices).map((price) => count * price));
    return products.length > 0 && at(totals).some((sum) => products.some((one) => Math.abs(one / sum - 1) < TOLERANCE));
  };
  return [...candidates].find((column) => priced.filter((row) => agrees(row, column)).length > priced.length / 2);
}

function holdsFigures({ rows }: Section, column: number): boolean {
  return rows.slice(0, SAMPLED_ROWS).some((row) => readingsAt(row, column).length > 0);
}

/** A cell's size with either decimal mark, unless it is zero. */
function readingsAt(row: Row, column: number | undefined): number[] {
  const text = textAt(row, column);
  return [readNumber(text, "."), readNumber(text, ",")].flatMap((value) => (value ? [Math.abs(value)] : []));
}
