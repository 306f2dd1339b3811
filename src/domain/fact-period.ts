import type { IsoDate } from "./dates.js";

/** What a fact's value covers. A fiscal year is named after the calendar year in which it ends. */
export type FactPeriod =
  | { kind: "day"; end: IsoDate }
  /** A return runs from the close of `start` to the close of `end`. */
  | { kind: "span"; start: IsoDate; end: IsoDate }
  | { kind: "fiscalYear"; year: number; end: IsoDate }
  /** `year` and `quarter` are fiscal, and are absent when the company's year end is not known. */
  | { kind: "quarter"; year?: number; quarter?: number; end: IsoDate }
  | { kind: "trailingYear"; end: IsoDate };

/** The period as the published `Fact.period` spells it. */
export function periodText(period: FactPeriod): string {
  switch (period.kind) {
    case "day":
      return period.end;
    case "span":
      return `${period.start} to ${period.end}`;
    case "fiscalYear":
      return `year to ${period.end}`;
    case "quarter":
      return `quarter to ${period.end}`;
    case "trailingYear":
      return `twelve months to ${period.end}`;
  }
}
