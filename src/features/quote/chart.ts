import { factList, figuresOf, gapList } from "../../answer/evidence.js";
import { footer, readAs } from "../../answer/footer.js";
import { pricedName } from "../../answer/names.js";
import { failedReport } from "../../answer/plain-reports.js";
import { periodChart } from "../../answer/price-chart.js";
import type { Report } from "../../domain/answer.js";
import type { AskedPeriod } from "../../domain/asked-period.js";
import type { Block } from "../../domain/blocks.js";
import { capitalised, formatChange, formatPeriod } from "../../domain/format.js";
import { findFact, type Ledger, ledgerOf } from "../../domain/ledger.js";
import type { Instrument } from "../../domain/market.js";
import { lookUp } from "../../research/catalogue/index.js";
import { fetchPrices } from "../../research/prices.js";
import type { Run } from "../../workflow/run.js";
import { write } from "./grammar.js";
import type { QuotePlan } from "./plan.js";

const FIGURES = ["totalReturn", "lowestClose", "highestClose"] as const;

/** The prices of one period, under the figures that sum it up. */
export async function chartReport(plan: QuotePlan, period: AskedPeriod, run: Run): Promise<Report> {
  const fetched = await Promise.all(plan.symbols.map((symbol) => fetchPrices(run.market, symbol)));
  const found = fetched.filter((each) => each.ok);
  const lookups = found.map(({ data: { instrument } }) =>
    lookUp(run, { metrics: ["priceReturn", ...FIGURES], instrument, period }),
  );
  const ledger = ledgerOf(
    {
      instruments: found.map(({ data }) => data.instrument),
      gaps: fetched.flatMap((each) => (each.ok ? [] : { ...each.gap, failed: true })),
    },
    ...(await Promise.all(lookups)),
  );
  const charted = found.flatMap(({ data: history, source }) => {
    const covers = findFact(ledger, "priceReturn", history.instrument.symbol)?.covers;
    return covers?.kind === "span"
      ? { history, covers, instrument: history.instrument, priceDate: covers.end, priceSource: source.name }
      : [];
  });
  const [first, ...others] = charted;
  if (!first)
    return failedReport(plan, ledger.gaps[0] ?? { text: "I have no prices for that period.", failed: false }, ledger);

  const caveats = ledger.gaps.filter(({ failed }) => !failed).map(({ text }): Block => ({ type: "warning", text }));
  const start = charted.map(({ covers }) => covers.start).sort()[0] ?? first.covers.start;
  const end =
    charted
      .map(({ covers }) => covers.end)
      .sort()
      .at(-1) ?? first.covers.end;
  return {
    plan,
    card: [
      ...charted.flatMap(({ instrument }) => summaryOf(instrument, ledger)),
      ...caveats,
      ...footer(ledger, readAs(write(plan), charted, plan)),
    ],
    chart: periodChart([first.history, ...others.map(({ history }) => history)], { start, end }),
    actions: ["details", "predict"],
    details: [...factList("Figures", ledger.facts), ...gapList(ledger)],
    ledger,
  };
}

function summaryOf(instrument: Instrument, ledger: Ledger): Block[] {
  const change = findFact(ledger, "priceReturn", instrument.symbol);
  if (!change?.covers) return [];
  const text = `${capitalised(pricedName(instrument))}: ${formatChange(change.value)} in price from ${formatPeriod(change.covers)}`;
  return [{ type: "headline", text }, ...figuresOf(ledger, instrument.symbol, FIGURES)];
}
