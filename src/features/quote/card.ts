import { factList, figuresOf, gapList } from "../../answer/evidence.js";
import { footer, readAs, staleWarning } from "../../answer/footer.js";
import { pricedName } from "../../answer/names.js";
import { failedReport } from "../../answer/plain-reports.js";
import { priceChart } from "../../answer/price-chart.js";
import { defineTerms, termsUsedIn } from "../../answer/terms.js";
import type { Report } from "../../domain/answer.js";
import type { Block } from "../../domain/blocks.js";
import { capitalised, formatChange, formatDate, formatFact, formatPrice } from "../../domain/format.js";
import { type Fact, factsFrom, findFact, type Ledger, ledgerOf } from "../../domain/ledger.js";
import { compileDossier, type Subject } from "../../research/dossier.js";
import { spanOfDayChange } from "../../research/price-facts.js";
import type { Run } from "../../workflow/run.js";
import { chartReport } from "./chart.js";
import { write } from "./grammar.js";
import type { QuotePlan } from "./plan.js";
import { priceTables } from "./tables.js";

const KEY_FIGURES = ["return1y", "low52w", "high52w", "marketCap", "pe", "dividendYield"] as const;

export async function run(plan: QuotePlan, run: Run): Promise<Report> {
  if (plan.period) return chartReport(plan, plan.period, run);
  const found = await compileDossier(run, plan.symbols, ["valuation"]);
  if (!found.ok) return failedReport(plan, found.gap);
  const { subjects, histories } = found;
  const [first] = subjects;
  const worth = worthOf(first, plan.shares);
  const ledger = ledgerOf(found.ledger, { facts: worth });
  const worthLines = worth.map(
    (fact): Block => ({
      type: "text",
      text: [
        `${plan.shares} ${first.instrument.type === "crypto" ? "coins" : "shares"} at that price: `,
        { bold: formatFact(fact) },
      ],
    }),
  );
  const figures =
    subjects.length > 1 && worth.length === 0
      ? priceTables(subjects, ledger)
      : subjects.flatMap((subject) => priceBlocks(subject, ledger)).toSpliced(1, 0, ...worthLines);
  const caveats = histories.flatMap(({ notes }) => notes).map((text): Block => ({ type: "note", text }));
  const isCompany = subjects.length === 1 && first.instrument.type === "equity";
  return {
    plan,
    card: [...figures, ...caveats, ...footer(ledger, readAs(write(plan), subjects, plan))],
    chart: priceChart(histories),
    actions: ["details", "terms", "predict", ...(isCompany ? (["swot"] as const) : [])],
    details: [...factList("Figures", ledger.facts), ...gapList(ledger)],
    terms: defineTerms(termsUsedIn(figures)),
    ledger,
  };
}

function worthOf({ instrument, price, currency, priceDate, priceSource }: Subject, shares?: number): Fact[] {
  const about = {
    symbol: instrument.symbol,
    currency,
    asOf: priceDate,
    source: { name: `Computed from ${priceSource}` },
  };
  return factsFrom({ sharesWorth: shares && shares * price }, about);
}

function priceBlocks({ instrument, price, currency, priceDate, isStale }: Subject, ledger: Ledger): Block[] {
  const dayChange = findFact(ledger, "dayChange", instrument.symbol);
  const move = dayChange ? ` (${formatChange(dayChange.value)} ${spanOfDayChange(dayChange)})` : "";
  return [
    {
      type: "headline",
      text: `${capitalised(pricedName(instrument))}: ${formatPrice(price, currency, instrument.symbol)} on ${formatDate(priceDate)}${move}`,
    },
    ...figuresOf(ledger, instrument.symbol, KEY_FIGURES),
    ...staleWarning({ isStale, priceDate }),
  ];
}
