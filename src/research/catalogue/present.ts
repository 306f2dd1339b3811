import type { AskedPeriod } from "../../domain/asked-period.js";
import type { IsoDate } from "../../domain/dates.js";
import { type Fact, factsFrom, type Source } from "../../domain/ledger.js";
import { nounOf } from "../../domain/metrics.js";
import type { Data, Query } from "../../domain/vendor.js";
import { collect, dayOfInquiry, type Findings, type Inquiry } from "../inquiry.js";
import { type Measure, type MetricQuery, notKnown, type Scope } from "./measure.js";

/** What vendors give only as it stands today. */
type PresentCapability = "ratios" | "profile" | "ratings" | "targets" | "fund" | "options" | "earnings" | "peers";

export interface Dated {
  source: Source;
  asOf: IsoDate;
}

/** Whether a period means the present, as "today" and "the trailing twelve months" do for a ratio. */
export function isPresent({ period, by }: Scope, today: IsoDate): boolean {
  const isNow = (asked: AskedPeriod): boolean =>
    asked.kind === "trailingYear" ||
    (asked.kind === "current" && asked.unit === "day") ||
    (asked.kind === "day" && asked.date === today);
  return !by && (!period || isNow(period));
}

function onlyKnownToday(symbol: string, noun: string): Findings {
  return notKnown(`I have ${symbol}'s ${noun} only as it stands today, not for another date or period.`);
}

export function fetchPresent<C extends PresentCapability>(
  inquiry: Inquiry,
  capability: C,
  noun: string,
  read: (data: Data<C>, dated: Dated) => Findings,
): Promise<Findings> {
  const { symbol } = inquiry.instrument;
  const query: Query<PresentCapability> = { symbol };
  return collect(`${symbol} ${noun}`, inquiry.market.get(capability, query, inquiry.asOf), (data, source, copiedOn) =>
    read(data, { source, asOf: copiedOn ?? dayOfInquiry(inquiry) }),
  );
}

/** A measure of today's value, which declines any other date. */
export function presentFacts<C extends PresentCapability>(
  capability: C,
  read: (data: Data<C>, query: MetricQuery, dated: Dated) => Fact[],
): Measure {
  return async (query) => {
    const { symbol } = query.instrument;
    const noun = nounOf(query.metric);
    if (!isPresent(query, dayOfInquiry(query))) return onlyKnownToday(symbol, noun);
    return fetchPresent(query, capability, noun, (data, dated) => {
      const facts = read(data, query, dated);
      return facts.length > 0 ? { facts } : notKnown(`${dated.source.name} gives no ${noun} for ${symbol}.`);
    });
  };
}

export function presentFigure<C extends PresentCapability>(
  capability: C,
  read: (data: Data<C>) => number | undefined,
): Measure {
  return presentFacts(capability, (data, { metric, instrument: { symbol } }, dated) => {
    const currency = "currency" in data ? data.currency : undefined;
    return factsFrom({ [metric]: read(data) }, { symbol, currency, ...dated });
  });
}

/** Tells apart the facts of one metric that are rows of a list, such as a fund's holdings. */
export function asListItem(fact: Fact, label: string, index: number): Fact {
  return { ...fact, id: `${fact.id}.${index + 1}`, label };
}
