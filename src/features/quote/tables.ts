import type { Block } from "../../domain/blocks.js";
import { formatDate, formatFact, formatList } from "../../domain/format.js";
import { findFact, type Ledger } from "../../domain/ledger.js";
import type { Metric } from "../../domain/metrics.js";
import { tableBlock } from "../../domain/table.js";
import type { Subject } from "../../research/dossier.js";

/** Two tables, because one would not fit a phone. */
const TABLES: [head: string, metric: Metric][][] = [
  [
    ["Price", "price"],
    ["Change", "dayChange"],
    ["1 year", "return1y"],
  ],
  [
    ["Market cap", "marketCap"],
    ["P/E", "pe"],
    ["Yield", "dividendYield"],
  ],
];

/** Several instruments side by side. A row or column with no figure is left out. */
export function priceTables(subjects: readonly Subject[], ledger: Ledger): Block[] {
  const symbols = subjects.map(({ instrument }) => instrument.symbol);
  const latest =
    subjects
      .map(({ priceDate }) => priceDate)
      .sort()
      .at(-1) ?? "";
  const tables = TABLES.flatMap((all): Block[] => {
    const columns = all.filter(([, metric]) => symbols.some((symbol) => findFact(ledger, metric, symbol)));
    const rows = symbols.flatMap((symbol) => {
      const facts = columns.map(([, metric]) => findFact(ledger, metric, symbol));
      return facts.some(Boolean) ? [[symbol, ...facts.map((fact) => (fact ? formatFact(fact) : "n/a"))]] : [];
    });
    return rows.length > 0 ? [tableBlock({ columns: ["", ...columns.map(([head]) => head)], rows })] : [];
  });
  const otherDays = subjects.flatMap((subject) => otherDaysOf(subject, ledger, latest));
  return [{ type: "headline", text: `${formatList(symbols)} on ${formatDate(latest)}` }, ...tables, ...otherDays];
}

/** Says where a row is not the latest day's price and move. */
function otherDaysOf({ instrument: { symbol }, priceDate, isStale }: Subject, ledger: Ledger, latest: string): Block[] {
  const date = formatDate(priceDate);
  if (isStale) return [{ type: "warning", text: `${symbol}'s prices stop on ${date}, so they are out of date.` }];
  const covers = findFact(ledger, "dayChange", symbol)?.covers;
  const notes = [
    ...(priceDate < latest ? [`${symbol}'s price is of ${date}.`] : []),
    ...(covers?.kind === "span" ? [`${symbol}'s change is since ${formatDate(covers.start)}.`] : []),
  ];
  return notes.map((text) => ({ type: "note", text }));
}
