import type { IsoDate, Period } from "./dates.js";

export type TimeUnit = "day" | Period;

/** A period as it was asked. Years and quarters are fiscal for accounts, and those of the calendar for all else. */
export type AskedPeriod =
  | { kind: "day"; date: IsoDate }
  /** "In 2022", "2020 to 2023". */
  | { kind: "years"; first: number; last: number }
  /** Without a year, the latest such quarter. */
  | { kind: "quarter"; quarter: number; year?: number }
  /** Whole days, such as "in March 2020". A return runs from the last close before `start`. */
  | { kind: "calendar"; start: IsoDate; end?: IsoDate }
  /** "Since 3 March 2020". A return runs from the last close on or before `start`. */
  | { kind: "between"; start: IsoDate; end?: IsoDate }
  /** "The last 3 years": rolling for prices, and the newest three for accounts. */
  | { kind: "last"; count: number; unit: TimeUnit }
  /** "This week", "year to date". */
  | { kind: "current"; unit: TimeUnit }
  /** "Last year", "yesterday": the newest that is complete. */
  | { kind: "previous"; unit: TimeUnit }
  | { kind: "trailingYear" }
  | { kind: "all" };
