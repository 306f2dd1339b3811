import { gapList } from "../../answer/evidence.js";
import { footer, readAsCommand } from "../../answer/footer.js";
import type { Report } from "../../domain/answer.js";
import type { Block } from "../../domain/blocks.js";
import {
  capitalised,
  formatChange,
  formatCount,
  formatDate,
  formatMoney,
  formatNumber,
  formatPercent,
} from "../../domain/format.js";
import { BENCHMARK_SYMBOL } from "../../domain/market.js";
import { tableBlock } from "../../domain/table.js";
import type { Returns } from "../../finance/portfolio/performance.js";
import { DAYS_A_YEAR } from "../../finance/portfolio/returns.js";
import type { ValuedPosition } from "../../finance/portfolio/valuation.js";
import type { Appraisal } from "../../holdings/appraisal.js";
import { daysCovered, hasPast, ledgerFor, summaryOf } from "./figures.js";
import { write } from "./grammar.js";
import type { PortfolioRequest } from "./request.js";
import { formatGain, formatMove, formatShares, shortSymbol } from "./wording.js";

const POSITIONS_ON_CARD = 12;
const LARGEST_COUNTED = 3;

/** A report whose card is `blocks`, with the appraisal's warnings, small print, details and figures. */
export function appraisalReport({ plan, run }: PortfolioRequest, appraisal: Appraisal, blocks: Block[]): Report {
  const ledger = ledgerFor(appraisal, run.today);
  const { sources, asOf, warnings } = appraisal;
  const source = asOf && `${sources.join(", ")}, ${formatDate(asOf)}.`;
  const smallPrint = [...readAsCommand(write(plan)), [...plan.notes, source].filter(Boolean).join(" ")];
  const details = [...detailsOf(appraisal), ...gapList({ ...ledger, gaps: appraisal.gaps })];
  return {
    plan,
    card: [...blocks, ...warnings.map(({ text }): Block => ({ type: "warning", text })), ...footer(ledger, smallPrint)],
    actions: details.length > 0 ? ["details"] : [],
    details,
    ledger,
    results: { portfolio: summaryOf(appraisal) },
  };
}

/** "Your portfolio is worth $8,031". */
export function worthOf(name: string, { value, currency, asOf, held }: Appraisal): string {
  if (held.length === 0) return `${capitalised(name)} holds nothing now`;
  if (!asOf) return `I have no prices for ${name}`;
  const isPart = held.some((position) => position.value === undefined);
  return `${capitalised(name)} is worth ${formatMoney(value, currency)}${isPart ? ", counting what has a price" : ""}`;
}

export function overview(appraisal: Appraisal): Block[] {
  const { currency, dayChange, gain, held } = appraisal;
  const isPart = held.some(({ value, cost }) => value !== undefined && cost === undefined);
  const figures = [
    dayChange && { label: "Day", value: formatMove(dayChange, currency) },
    gain && {
      label: isPart ? "Gain where the cost is known" : "Gain on what is held",
      value: formatMove(gain, currency),
    },
  ].flatMap((figure) => figure ?? []);
  return [
    ...(figures.length > 0 ? [{ type: "figures", figures } as const] : []),
    ...positionTable(appraisal),
    ...returnTable(appraisal),
  ];
}

function positionTable({ held, currency }: Appraisal): Block[] {
  if (held.length === 0) return [];
  const rows = held
    .slice(0, POSITIONS_ON_CARD)
    .map(({ symbol, shares, value, weight }) => [
      shortSymbol(symbol),
      formatShares(shares),
      value === undefined ? "no price" : formatMoney(value, currency),
      weight === undefined ? "" : formatPercent(weight),
    ]);
  const more = held.length - rows.length;
  return [
    tableBlock({ columns: ["", "Shares", "Value", "Weight"], rows }),
    ...(more > 0 ? [{ type: "note", text: `Details lists ${formatCount(more, "more position")}.` } as const] : []),
  ];
}

/** A few weeks' return says nothing of a year's, so under a year the money-weighted one covers just those days. */
function returnTable({ performance }: Appraisal): Block[] {
  if (!performance) return [];
  const years = daysCovered(performance) / DAYS_A_YEAR;
  const compared: Returns[] = [performance, ...(performance.benchmark ? [performance.benchmark] : [])];
  const moneyWeighted = ({ moneyWeighted: rate }: Returns): string =>
    rate === undefined ? "n/a" : formatChange((1 + rate) ** Math.min(1, years) - 1);
  return [
    tableBlock({
      title: `Returns from ${formatDate(performance.dates[0] ?? "")}, with dividends`,
      columns: ["", "Own", ...(performance.benchmark ? [BENCHMARK_SYMBOL] : [])],
      rows: [
        ["Time-weighted", ...compared.map(({ timeWeighted }) => formatChange(timeWeighted))],
        [years < 1 ? "Money-weighted" : "Money-weighted/yr", ...compared.map(moneyWeighted)],
      ],
    }),
  ];
}

export function riskBlocks({ risk, held }: Appraisal): Block[] {
  const weights = held.flatMap(({ weight }) => weight ?? []);
  const [largest] = held;
  const inLargest = weights.slice(0, LARGEST_COUNTED).reduce((sum, weight) => sum + weight, 0);
  const items = [
    largest?.weight !== undefined &&
      `Largest position: ${shortSymbol(largest.symbol)}, ${formatPercent(largest.weight)}`,
    weights.length > LARGEST_COUNTED && `Largest ${LARGEST_COUNTED} of ${weights.length}: ${formatPercent(inLargest)}`,
    risk && `Volatility: ${formatPercent(risk.volatility)} a year`,
    risk?.beta !== undefined && `Beta to ${BENCHMARK_SYMBOL}: ${formatNumber(risk.beta)}`,
    risk && `Worst fall: ${formatPercent(risk.maxDrawdown)}`,
  ].flatMap((item) => item || []);
  const basis = risk?.basis === "holdings" ? ", had today's holdings been held" : "";
  const title = risk ? `Risk from ${formatDate(risk.start)} to ${formatDate(risk.end)}${basis}` : "Concentration";
  return items.length > 0 ? [{ type: "list", title, items }] : [];
}

function detailsOf(appraisal: Appraisal): Block[] {
  const { held, closed, currency, cost, realisedGain, income, performance } = appraisal;
  const money = (sum: number | undefined): string => (sum === undefined ? "unknown" : formatMoney(sum, currency));
  const gainOf = ({ value, cost: paid }: ValuedPosition): string =>
    value === undefined || paid === undefined ? "" : formatGain(value - paid, currency);
  const earners = [...held, ...closed].filter((position) => position.realisedGain || position.income);
  const uncosted = [...held, ...closed].some(({ hasUncostedSales }) => hasUncostedSales);
  const totals = [
    { label: "Cost of what is held", value: money(cost) },
    {
      label: uncosted ? "Realised where the cost is known" : "Realised gain",
      value: formatGain(realisedGain, currency),
    },
    { label: "Dividends", value: money(income) },
  ];

  const blocks: (Block | false)[] = [
    hasPast(appraisal) && { type: "figures", figures: totals },
    ...riskBlocks(appraisal),
    held.length > POSITIONS_ON_CARD &&
      tableBlock({
        title: "The other positions",
        columns: ["", "Shares", "Value"],
        rows: held
          .slice(POSITIONS_ON_CARD)
          .map(({ symbol, shares, value }) => [shortSymbol(symbol), formatShares(shares), money(value)]),
      }),
    held.some((position) => position.cost !== undefined) &&
      tableBlock({
        title: "Held",
        columns: ["", "Cost", "Gain"],
        rows: held.map((position) => [shortSymbol(position.symbol), money(position.cost), gainOf(position)]),
      }),
    earners.length > 0 &&
      tableBlock({
        title: "Taken out",
        columns: ["", "Realised", "Dividends"],
        rows: earners.map((each) => [
          shortSymbol(each.symbol),
          formatGain(each.realisedGain ?? 0, currency),
          money(each.income),
        ]),
      }),
    performance !== undefined && {
      type: "note",
      text: `The time-weighted return judges the holdings, whenever the money came. The money-weighted return counts its timing too, and ${BENCHMARK_SYMBOL}'s is that of the same payments. Cost is first in, first out, with fees.`,
    },
  ];
  return blocks.filter((block) => block !== false);
}
