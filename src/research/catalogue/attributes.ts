import type { IsoDate } from "../../domain/dates.js";
import { formatDate, formatList } from "../../domain/format.js";
import type { Gap, Source } from "../../domain/ledger.js";
import type { Profile } from "../../domain/market.js";
import { ATTRIBUTES, type Attribute } from "../../domain/metrics/attributes.js";
import type { Data, Query } from "../../domain/vendor.js";
import { shortName } from "../../reference/listings.js";
import { dayOfInquiry, gapsOf, type Inquiry } from "../inquiry.js";

/** An attribute of one instrument. */
export interface Description {
  symbol: string;
  attribute: Attribute;
  label: string;
  text: string;
  asOf: IsoDate;
  source: Source;
}

export interface Described {
  description?: Description;
  gaps: Gap[];
}

type AttributeCapability = "profile" | "ratings" | "fund" | "peers" | "prices";
type Wording = string | { label: string; text: string } | undefined;
type Describe = (inquiry: Inquiry, attribute: Attribute) => Promise<Described>;

function from<C extends AttributeCapability>(
  capability: C,
  read: (data: Data<C>, today: IsoDate) => Wording,
): Describe {
  return async (inquiry, attribute) => {
    const { symbol } = inquiry.instrument;
    const { label } = ATTRIBUTES[attribute];
    const today = dayOfInquiry(inquiry);
    const query: Query<AttributeCapability> = { symbol };
    const fetched = await inquiry.market.get(capability, query, inquiry.asOf);
    const gaps = gapsOf(`${symbol} ${label.toLowerCase()}`, fetched);
    if (!fetched.ok) return { gaps };
    const { data, source, copiedOn = today } = fetched;
    const wording = read(data, today);
    if (!wording)
      return {
        gaps: [...gaps, { text: `${source.name} gives no ${label.toLowerCase()} for ${symbol}.`, failed: false }],
      };
    const words = typeof wording === "string" ? { label, text: wording } : wording;
    return { description: { symbol, attribute, ...words, asOf: copiedOn, source }, gaps };
  };
}

function nextEarnings({ nextEarnings: date, nextEarningsConfirmed }: Profile, today: IsoDate): Wording {
  if (!date || date < today) return undefined;
  return `${formatDate(date)} (${nextEarningsConfirmed ? "confirmed" : "estimated"})`;
}

function nextOrLast(noun: string, date: IsoDate | undefined, today: IsoDate): Wording {
  if (!date) return undefined;
  return date >= today
    ? { label: `Next ${noun}`, text: formatDate(date) }
    : { label: `Last ${noun}`, text: `${formatDate(date)} (the next has not been declared)` };
}

const DESCRIBERS: Record<Attribute, Describe> = {
  description: from("profile", ({ description }) => description),
  sector: from("profile", ({ sector, industry }) => sector && (industry ? `${sector} (${industry})` : sector)),
  industry: from("profile", ({ sector, industry }) => industry && (sector ? `${industry} (${sector})` : industry)),
  chiefExecutive: from("profile", ({ chiefExecutive }) => chiefExecutive),
  headquarters: from("profile", ({ headquarters, country }) => headquarters ?? country),
  website: from("profile", ({ website }) => website),
  exchange: from("prices", ({ instrument }) => instrument.exchange),
  peers: from("peers", ({ companies }) => formatList(companies.map((each) => `${shortName(each)} (${each.symbol})`))),
  nextEarnings: from("profile", nextEarnings),
  exDividendDate: from("profile", ({ exDividendDate }, today) => nextOrLast("ex-dividend date", exDividendDate, today)),
  dividendPayDate: from("profile", ({ dividendPayDate }, today) =>
    nextOrLast("dividend pay date", dividendPayDate, today),
  ),
  consensus: from("ratings", ({ consensus }) => consensus),
  fundCategory: from("fund", ({ category }) => category),
  fundFamily: from("fund", ({ family }) => family),
};

/** An attribute as it stands today, or a named gap. Never rejects. */
export function describe(inquiry: Inquiry, attribute: Attribute): Promise<Described> {
  return DESCRIBERS[attribute](inquiry, attribute);
}
