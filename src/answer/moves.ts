import type { Block, Span } from "../domain/blocks.js";
import { formatChange, formatDate, formatFact } from "../domain/format.js";
import type { Fact, Headline } from "../domain/ledger.js";
import { tableBlock } from "../domain/table.js";

/** A price and its change, under the name that a card gives them. */
interface MoveRow {
  label: string;
  price: Fact;
  change?: Fact;
}

/** A row whose price is from another day than the first row's says which. */
export function moveTable(rows: readonly MoveRow[], title?: string): Block[] {
  const day = rows[0]?.price.asOf;
  const cells = rows.map(({ label, price, change }) => [
    price.asOf === day ? label : `${label}, ${formatDate(price.asOf).slice(0, -" 2000".length)}`,
    formatFact(price),
    change ? formatChange(change.value) : "",
  ]);
  return rows.length > 0 ? [tableBlock({ title, columns: ["", "Last", "Change"], rows: cells })] : [];
}

/** Some wires end a title with its companies: " - Apple ( NASDAQ:AAPL ) , Chevron ( NYSE:CVX )". */
const TICKER_TAGS = / - (?:(?:(?! - )[^()]){1,50}\( [\w ]{1,20}:[\w./-]{1,12} \)){1,6}$/;

export function linkedTitle({ title, url }: Headline): Span {
  const shown = title.replace(TICKER_TAGS, "");
  return url ? { link: shown, url } : shown;
}

/** The linked title, its publisher and its date. */
export function headlineLine(headline: Headline): Span[] {
  return [linkedTitle(headline), ` (${headline.publisher}, ${formatDate(headline.date)})`];
}
