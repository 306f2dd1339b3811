import type { IsoDate } from "./dates.js";

/** One submission to the SEC. */
export interface Filing {
  /** Such as 10-K, 10-Q, 8-K or 4. An amendment ends in /A. */
  form: string;
  filed: IsoDate;
  /** The end of the period reported on, or the day of the event. */
  period?: IsoDate;
  /** An 8-K's item numbers, such as 2.02. */
  items: string[];
  /** The main document. */
  url: string;
}

/** One item of a 10-K or 10-Q. */
export interface FilingSection {
  /** Such as 1A. Absent for a document that could not be split into items. */
  item?: string;
  title: string;
  paragraphs: string[];
}
