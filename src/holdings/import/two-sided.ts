import type { Row } from "../../tables/table.js";
import { coinSymbol, moneyIn } from "./coin-pairs.js";
import { meaningsOf, type Role } from "./column-names.js";
import { type Section, sectionOf, textOfRole } from "./sections.js";

const HEADER = ["Date", "Action", "Symbol", "Quantity", "Amount", "Currency", "Status"];

interface Side {
  quantity: string;
  asset: string;
}

/** Rewrites a ledger of what was sent and received as one of trades. A swap of coins is a sale and a purchase. */
export function withSidesAsRows(section: Section): Section {
  const { columns, headings } = section;
  const has = (...roles: Role[]): boolean =>
    roles.every((role) => headings.some((heading) => meaningsOf(heading).some((meaning) => meaning.role === role)));
  // With only a receiving side, the plain amount is the other, and its sign gives its direction.
  const isSigned = !has("gaveQuantity", "gaveAsset");
  const isTwoSided = has("gotQuantity", "gotAsset") && (!isSigned || has("amount", "currency"));
  if (!isTwoSided || (columns.quantity ?? columns.symbol ?? columns.code ?? columns.name)) return section;
  const rows = section.rows.flatMap((row): Row[] => {
    const text = (role: Role): string => textOfRole(section, row, role);
    const sideOf = (count: Role, asset: Role): Side | undefined =>
      /[^\s0.,-]/.test(text(count)) ? { quantity: text(count).replace(/^-/, ""), asset: text(asset) } : undefined;
    const first = isSigned ? sideOf("amount", "currency") : sideOf("gaveQuantity", "gaveAsset");
    const second = sideOf("gotQuantity", "gotAsset");
    const [got, gave] = isSigned && !second && !text("amount").startsWith("-") ? [first] : [second, first];
    // Some ledgers repeat a deposit's coin on both sides, so only the row's own word gives its direction.
    const isRepeated = got !== undefined && got.asset === gave?.asset;
    const rowFor = (side: Side | undefined, action: string, other?: Side): Row[] => {
      if (!side || moneyIn(side.asset)) return [];
      const currency = other && moneyIn(other.asset);
      const symbol = side.asset && coinSymbol(side.asset.toUpperCase());
      const cash = currency ? [other.quantity, currency] : ["", ""];
      return [{ line: row.line, cells: [text("date"), action, symbol, side.quantity, ...cash, text("status")] }];
    };
    if (isRepeated) return rowFor(got, text("action") || "Transfer");
    return [...rowFor(gave, got ? "Sell" : "Transfer out", got), ...rowFor(got, gave ? "Buy" : "Transfer in", gave)];
  });
  return sectionOf({ line: section.header.line, cells: HEADER }, rows);
}
