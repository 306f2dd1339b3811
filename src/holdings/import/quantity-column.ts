import { readNumber } from "../../tables/numbers.js";
import { type Row, textAt } from "../../tables/table.js";
import { meaningsOf } from "./column-names.js";
import type { Section } from "./sections.js";

const SAMPLED_ROWS = 50;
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
  if (!columns.date)
    return [...(columns.volume ?? []), ...(columns.held ?? [])].find((column) => holdsFigures(section, column));

  const calledAmount = [...headings.keys()].filter((column) => headings[column]?.name === "amount");
  const unknown = [...headings.entries()].flatMap(([column, heading]) =>
    meaningsOf(heading).length === 0 ? [column] : [],
  );
  const candidates = [...(columns.volume ?? []), ...calledAmount, ...unknown];
  const proven = candidates.find((column) => timesPriceGivesTotal(section, column));
  if (proven !== undefined || !columns.action || !columns.price) return proven;

  // With no total to check against, the name is all that there is to go by.
  const hasTotal = columns.amount?.some((column) => !calledAmount.includes(column));
  const isCoinExchange = columns.priceCurrency && !columns.description && !hasTotal;
  const volume = columns.volume?.find((column) => headings[column]?.name !== "number");
  return volume ?? (isCoinExchange ? calledAmount[0] : undefined);
}

function timesPriceGivesTotal({ columns, rows }: Section, column: number): boolean {
  const totals = [...(columns.amount ?? []), ...(columns.debit ?? []), ...(columns.credit ?? [])].filter(
    (each) => each !== column,
  );
  const priced = rows.filter((row) => readingsAt(row, columns.price?.[0]).length > 0).slice(0, SAMPLED_ROWS);
  const agrees = (row: Row): boolean => {
    const sums = totals.flatMap((total) => readingsAt(row, total));
    const products = readingsAt(row, column).flatMap((count) =>
      readingsAt(row, columns.price?.[0]).map((price) => count * price),
    );
    return products.some((product) => sums.some((sum) => Math.abs(product / sum - 1) < TOLERANCE));
  };
  return priced.filter(agrees).length > priced.length / 2;
}

function holdsFigures({ rows }: Section, column: number): boolean {
  return rows.slice(0, SAMPLED_ROWS).some((row) => readingsAt(row, column).length > 0);
}

/** A cell's size with either decimal mark, unless it is zero. */
function readingsAt(row: Row, column: number | undefined): number[] {
  const text = textAt(row, column);
  return [readNumber(text, "."), readNumber(text, ",")].flatMap((value) => (value ? [Math.abs(value)] : []));
}
