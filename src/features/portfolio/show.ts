import type { Report } from "../../domain/answer.js";
import type { Block } from "../../domain/blocks.js";
import { capitalised, formatChange, formatDate, formatMoney, formatPercent } from "../../domain/format.js";
import { factsFrom, ledgerOf } from "../../domain/ledger.js";
import { BENCHMARK_SYMBOL } from "../../domain/market.js";
import { type Performance, performanceBetween } from "../../finance/portfolio/performance.js";
import { type Appraisal, appraise } from "../../holdings/appraisal.js";
import { entriesOf } from "../../holdings/portfolios.js";
import { appraisalReport, overview, riskBlocks, worthOf } from "./card.js";
import { chartOf } from "./chart.js";
import { hasPast } from "./figures.js";
import type { Focus, ShowAction } from "./plan.js";
import type { PortfolioRequest } from "./request.js";
import { formatGain } from "./wording.js";

export async function show(request: PortfolioRequest, { focus, period }: ShowAction): Promise<Report> {
  const { plan, run, name } = request;
  const entries = entriesOf(await request.load());
  if (entries.length === 0) return emptyReport(request);

  const appraisal = await appraise(entries, run, plan.currency);
  if (period) return periodReport(request, appraisal, period);
  const worth = worthOf(name, appraisal);
  const lead = focus && focusBlocks(focus, name, appraisal);
  const blocks: Block[] = lead
    ? [...lead, { type: "text", text: `${worth}.` }]
    : [{ type: "headline", text: worth }, ...overview(appraisal)];
  // On a shared card these would open the presser's own portfolio.
  const isOwnersView = plan.club || plan.personal;
  const offers = [
    request.offer("History", { type: "history" }, { who: "anyone" }),
    request.offer("Export", { type: "export" }, { who: "anyone" }),
  ];
  return {
    ...appraisalReport(request, appraisal, blocks),
    chart: focus ? undefined : chartOf(name, appraisal, appraisal.performance),
    offers: isOwnersView ? offers : [],
  };
}

export function emptyReport(request: PortfolioRequest): Report {
  const example = request.commandFor({
    type: "record",
    trades: [{ side: "buy", shares: 10, symbol: "AAPL", price: 180, date: "2024-03-01" }],
  });
  const file = request.hasButtons
    ? "attach a broker's CSV, xlsx or OFX export"
    : "import a broker's export with --file";
  const card: Block[] = [
    { type: "headline", text: `${capitalised(request.name)} is empty` },
    {
      type: "text",
      text: [
        `${request.plan.club ? "An admin can record" : "Record"} a trade with `,
        { code: example },
        `, or ${file}.`,
      ],
    },
  ];
  return request.reply(card, {
    results: { portfolio: { currency: request.plan.currency ?? "USD", value: 0, positions: [] } },
  });
}

function focusBlocks(focus: Focus, name: string, appraisal: Appraisal): Block[] {
  const { risk, currency, income, realisedGain } = appraisal;
  const headline = (text: string): Block => ({ type: "headline", text: capitalised(text) });
  if (focus === "risk") {
    const text = risk
      ? `${name} has a volatility of ${formatPercent(risk.volatility)} a year`
      : `${name} has too few prices to measure its risk`;
    return [headline(text), ...riskBlocks(appraisal)];
  }
  if (focus === "concentration") {
    const [largest] = appraisal.held;
    const text = largest?.weight
      ? `${largest.symbol} is the largest position in ${name}, at ${formatPercent(largest.weight)}`
      : `${name} has no priced position`;
    return [headline(text), ...riskBlocks(appraisal)];
  }
  if (!hasPast(appraisal))
    return [
      headline(
        `${name} has no dated trades, so its ${focus === "dividends" ? "dividends" : "realised gains"} are not known`,
      ),
    ];
  if (focus === "dividends") return [headline(`${name} has received ${formatMoney(income, currency)} in dividends`)];
  return [headline(`Sales from ${name} have realised ${formatGain(realisedGain, currency)}`)];
}

function periodReport(
  request: PortfolioRequest,
  appraisal: Appraisal,
  { start, end }: NonNullable<ShowAction["period"]>,
): Report {
  const { name } = request;
  const part = appraisal.performance && performanceBetween(appraisal.performance, start, end);
  const worth: Block = { type: "text", text: `${worthOf(name, appraisal)}.` };
  if (!part) {
    const text = `${capitalised(name)} has no return from ${formatDate(start)} to ${formatDate(end)}: its records show nothing held then`;
    return appraisalReport(request, appraisal, [{ type: "headline", text }, worth]);
  }
  const covers = { kind: "span" as const, start: part.dates[0] ?? start, end: part.dates.at(-1) ?? end };
  const report = appraisalReport(request, appraisal, [
    { type: "headline", text: `${capitalised(name)} returned ${formatChange(part.timeWeighted)}${beside(part)}` },
    {
      type: "text",
      text: `Time-weighted, with dividends, from ${formatDate(covers.start)} to ${formatDate(covers.end)}.`,
    },
    worth,
  ]);
  const provenance = { covers, asOf: covers.end, source: { name: appraisal.sources.join(", ") } };
  const facts = [
    ...factsFrom({ timeWeightedReturn: part.timeWeighted }, { ...provenance, symbol: "portfolio" }),
    ...factsFrom({ totalReturn: part.benchmark?.timeWeighted }, { ...provenance, symbol: BENCHMARK_SYMBOL }),
  ];
  return { ...report, chart: chartOf(name, appraisal, part), ledger: ledgerOf({ facts }, report.ledger) };
}

function beside({ benchmark }: Performance): string {
  return benchmark ? `, and ${BENCHMARK_SYMBOL} ${formatChange(benchmark.timeWeighted)}` : "";
}
