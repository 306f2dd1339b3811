import type { Entry } from "../finance/portfolio/entry.js";
import { writeCsv } from "../tables/write-csv.js";

const HEADER = [
  "Date",
  "Action",
  "Symbol",
  "Security ID",
  "Name",
  "Quantity",
  "Price",
  "Amount",
  "Fee",
  "Currency",
  "Other fee",
  "Currency (Other fee)",
  "Assumed",
];

/** The records as a CSV that imports again to the same portfolio. */
export function exportCsv(entries: Entry[]): string {
  const rows = entries.map((entry) => {
    const { date, symbol, code, name, shares, price, amount, fee, currency, otherFee, assumed } = entry;
    const quantity = entry.kind === "dividend" ? undefined : shares.replace("-", "");
    return [
      date,
      actionOf(entry),
      symbol,
      code,
      name,
      quantity,
      price,
      amount,
      fee,
      currency,
      otherFee?.amount,
      otherFee?.currency,
      assumed?.join(" and "),
    ];
  });
  return writeCsv(HEADER, rows);
}

function actionOf({ kind, shares, isExchanged }: Entry): string {
  const direction = shares.startsWith("-") ? "out" : "in";
  return {
    buy: "Buy",
    sell: "Sell",
    dividend: "Dividend",
    holding: "Holding",
    transfer: `${isExchanged ? "Merger" : "Transfer"} ${direction}`,
    split: `Split ${direction}`,
  }[kind];
}
