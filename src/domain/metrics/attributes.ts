import type { MetricInfo } from "./row.js";

/** What can be looked up about an instrument and is a word or a date, so it makes no fact. */
export const ATTRIBUTES = {
  description: {
    label: "Business",
    names: "business, {|business|company} {description|summary|overview|profile}, business model",
    formula: "What it does, in the vendor's words",
    source: "company",
  },
  sector: { label: "Sector", names: "sector", formula: "As the vendor classes it", source: "company" },
  industry: { label: "Industry", names: "industry", formula: "As the vendor classes it", source: "company" },
  chiefExecutive: {
    label: "Chief executive",
    names: "ceo, chief executive {|officer}, boss",
    formula: "As last reported",
    source: "company",
  },
  headquarters: {
    label: "Headquarters",
    names: "headquarters, headquartered, hq, head office, located",
    formula: "As last reported",
    source: "company",
  },
  website: { label: "Website", names: "website, web site, homepage", formula: "As last reported", source: "company" },
  exchange: { label: "Exchange", names: "{|stock} exchange", formula: "Where it is listed", source: "prices" },
  peers: {
    label: "Peers",
    names: "peers, competitors, rivals, peer group",
    formula: "Related companies of the same industry",
    source: "company",
  },
  nextEarnings: {
    label: "Next earnings date",
    names:
      "{|next} earnings {date|call|day|release}, {next|upcoming} {earnings|results} {|report}, {|next} {report|reporting|results} date",
    formula: "The next results, marked if the date is estimated",
    source: "company",
  },
  exDividendDate: {
    label: "Ex-dividend date",
    names:
      "{ex dividend|ex div|ex|exdiv} {date|}, next {ex dividend|ex div|ex} {date|}, next dividend {|date}, dividend date",
    formula: "The next that has been declared, or else the last",
    source: "company",
  },
  dividendPayDate: {
    label: "Dividend pay date",
    names: "{dividend|} {pay|payment} date",
    formula: "The next that has been declared, or else the last",
    source: "company",
  },
  consensus: {
    label: "Analysts' consensus",
    names: "consensus {rating|recommendation}",
    formula: "The analysts' mean rating",
    source: "analysts",
  },
  fundCategory: {
    label: "Fund category",
    names: "{fund|} category",
    formula: "As the vendor classes it",
    source: "fund",
  },
  fundFamily: {
    label: "Fund manager",
    names: "fund {manager|family|provider}, issuer",
    formula: "The firm that runs it",
    source: "fund",
  },
} as const satisfies Record<string, Omit<MetricInfo, "unit">>;

export type Attribute = keyof typeof ATTRIBUTES;
