import { failedReport } from "../../answer/plain-reports.js";
import type { Report } from "../../domain/answer.js";
import type { Block } from "../../domain/blocks.js";
import { UsageError } from "../../domain/errors.js";
import { formatList, formatMoney } from "../../domain/format.js";
import type { Gap } from "../../domain/ledger.js";
import { type Entry, keyOf } from "../../finance/portfolio/entry.js";
import { type Appraisal, appraise } from "../../holdings/appraisal.js";
import { matchListings } from "../../holdings/listings.js";
import { entriesOf } from "../../holdings/portfolios.js";
import { DailyRates } from "../../holdings/rates.js";
import { fetchPrices } from "../../research/prices.js";
import { appraisalReport, overview, worthOf } from "./card.js";
import { chartOf } from "./chart.js";
import { type CheckedEntry, entryFor } from "./entries.js";
import type { PortfolioAction, TypedTrade } from "./plan.js";
import type { PortfolioRequest } from "./request.js";
import { refuseNewShortfall, withSalesOfAll } from "./shortfalls.js";
import { describeEntry, formatGain, formatMove, formatShares } from "./wording.js";

/** Saves typed trades: all of them, or none. */
export async function record(request: PortfolioRequest, trades: TypedTrade[], anyway = false): Promise<Report> {
  const { plan, run } = request;
  const stored = await request.load();
  request.requireEditor(stored);
  const recorded = entriesOf(stored);
  const { checked, gaps } = await check(request, trades);
  // An instrument that no vendor knows is most likely a slip, unless an import has already brought it in.
  const unknown = gaps.find(({ symbol, gap }) => gap.failed || !recorded.some((entry) => keyOf(entry) === symbol));
  if (unknown) return failedReport(plan, { ...unknown.gap, text: `${unknown.gap.text} Nothing was saved.` });
  const doubts = checked.flatMap(({ doubt }) => doubt ?? []);
  if (doubts.length > 0 && !anyway) return questioned(request, doubts, { type: "record", trades, anyway: true });

  const typed = checked.map(({ entry }) => entry);
  const listings = await matchListings([...recorded, ...typed], run.market, new DailyRates(run.market));
  const saved = await request.save((current) => {
    const before = entriesOf(current);
    const entries = withSalesOfAll(typed, before, listings);
    refuseNewShortfall({ before, after: [...before, ...entries], changed: entries }, listings, run.today);
    return { summary: formatList(entries.map(describeEntry)), entries };
  });

  const summary = saved.changes.find(({ id }) => id === run.request.id)?.summary;
  const appraisal = await appraise(entriesOf(saved), run);
  const sharesOf = (symbol: string): string => appraisal.held.find((each) => each.symbol === symbol)?.shares ?? "0";
  const holdings = [...new Set(typed.map(listings.symbolOf))].map(
    (symbol) => `${formatShares(sharesOf(symbol))} ${symbol}`,
  );
  const report = appraisalReport(request, appraisal, [
    { type: "headline", text: `Recorded: ${request.plan.club ? `the club ${summary}` : summary}` },
    {
      type: "text",
      text: `${worthOf(request.name, appraisal)}, with ${formatList(holdings)}.${plan.club ? ` Changed by ${request.actor}.` : ""}`,
    },
  ]);
  return {
    ...report,
    actions: [],
    details: undefined,
    offers: [request.undoOffer, request.offer("Show portfolio", { type: "show" }, { who: "anyone" })],
  };
}

/** Values holdings that were told in plain words, and offers to save them. */
export async function told(request: PortfolioRequest, trades: TypedTrade[]): Promise<Report> {
  const { plan, run } = request;
  const { checked, gaps } = await check(request, trades);
  const [firstGap] = gaps;
  if (firstGap && gaps.length === trades.length) return failedReport(plan, firstGap.gap);

  const save: PortfolioAction = { type: "record", trades };
  const offers = [request.offer(`Save to ${plan.club ? "the club's" : "my"} portfolio`, save, { once: true })];
  const howToSave: Block = request.hasButtons
    ? { type: "note", text: "Nothing is saved unless you press the button." }
    : { type: "note", text: ["Nothing is saved. To keep it: ", { code: request.commandFor(save) }] };
  const appraisal = await appraise(
    checked.map(({ entry }) => entry),
    run,
    plan.currency,
  );
  const isOversold = [...appraisal.held, ...appraisal.closed].some(({ shortfalls }) => shortfalls.length > 0);
  if (isOversold || trades.some(({ shares }) => shares === "all")) {
    const text =
      "To work out the gain on a sale I need the purchase too. Tell me both, or save the sale to a portfolio that holds those shares.";
    return request.reply([{ type: "text", text }, howToSave], { offers });
  }

  const isDated = trades.every(({ date }) => date);
  // Returns over the dated part alone would pass for those of the whole.
  const known = isDated ? appraisal : { ...appraisal, performance: undefined };
  // A sale with no date cannot be held against a day's prices.
  const doubts = checked.flatMap(({ entry, doubt }) => (doubt && !entry.assumed?.includes("date") ? [doubt] : []));
  const lacking = trades.some(({ price, date }) => price === undefined && !date)
    ? "what was paid and when"
    : "the date";
  const report = appraisalReport(request, known, [
    { type: "headline", text: toldHeadline(known) },
    ...overview({ ...known, gain: undefined }),
    ...doubts.map((text): Block => ({ type: "warning", text })),
    ...(isDated
      ? assumptionsIn(checked.map(({ entry }) => entry))
      : [{ type: "text", text: `For returns and dividends I need ${lacking}.` } as const]),
    howToSave,
  ]);
  return { ...report, chart: chartOf("these holdings", known, known.performance), offers };
}

function toldHeadline({ held, value, gain, cost, realisedGain, currency }: Appraisal): string {
  const [only, other] = held;
  if (!only) return `Those trades realised ${formatGain(realisedGain, currency)}`;
  const subject = other
    ? "Those holdings are"
    : `${formatShares(only.shares)} ${only.symbol} ${only.shares === "1" ? "is" : "are"}`;
  const basis = cost === undefined ? " where the cost is known" : ` on a cost of ${formatMoney(cost, currency)}`;
  const onHeld = gain ? `: ${formatMove(gain, currency)}${basis}` : "";
  const onSold = realisedGain === 0 ? "" : `, and ${formatGain(realisedGain, currency)} on what was sold`;
  return `${subject} worth ${formatMoney(value, currency)}${onHeld}${onSold}`;
}

async function check(
  { run }: PortfolioRequest,
  trades: TypedTrade[],
): Promise<{ checked: CheckedEntry[]; gaps: { symbol: string; gap: Gap }[] }> {
  const rates = new DailyRates(run.market);
  const fetched = await Promise.all(
    trades.map(async (trade) => ({ trade, prices: await fetchPrices(run.market, trade.symbol) })),
  );
  const gaps = fetched.flatMap(({ trade, prices }) => (prices.ok ? [] : [{ symbol: trade.symbol, gap: prices.gap }]));
  const checked = fetched.map(({ trade, prices }) => {
    const needsClose = trade.price === undefined && (trade.date ?? ["buy", "sell"].includes(trade.side));
    if (!prices.ok && needsClose) throw new UsageError(`${prices.gap.text} Nothing was saved.`);
    return entryFor(trade, prices.ok ? prices.data : undefined, run.today, rates);
  });
  return { checked: await Promise.all(checked), gaps };
}

function questioned(request: PortfolioRequest, doubts: string[], anyway: PortfolioAction): Report {
  const confirm: Block[] = request.hasButtons
    ? []
    : [{ type: "text", text: ["If it is right: ", { code: request.commandFor(anyway) }] }];
  return request.reply(
    [
      { type: "headline", text: "Is that price right? Nothing was saved" },
      { type: "text", text: doubts.join(" ") },
      ...confirm,
    ],
    {
      accent: "caution",
      offers: [request.offer("Save anyway", anyway, { once: true })],
    },
  );
}

function assumptionsIn(entries: Entry[]): Block[] {
  const isAssumed = (part: "date" | "price"): boolean => entries.some(({ assumed }) => assumed?.includes(part));
  const parts = [isAssumed("date") && "today's date", isAssumed("price") && "that day's close as the price"].flatMap(
    (part) => part || [],
  );
  return parts.length > 0 ? [{ type: "note", text: `I assumed ${formatList(parts)}.` }] : [];
}
