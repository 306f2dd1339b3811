/** `money` is in the fact's currency, `fraction` is shown as a percentage, and `number` is shown as it is. */
export type Unit = "money" | "fraction" | "number" | "count";

/** The kind of data that a metric is read or worked out from. */
export type MetricSource =
  | "prices"
  | "options"
  | "accounts"
  | "company"
  | "analysts"
  | "insiders"
  | "fund"
  | "economy"
  | "news"
  | "forecast"
  | "what-if"
  | "calc"
  | "portfolio";

/** One row of the catalogue. */
export interface MetricInfo {
  label: string;
  /**
   * What people call it: lower-case phrases split by commas, where `{a|b}` is a choice and `{|a}` is optional.
   * Plurals and hyphens need not be listed. The first is the name that "Read as" gives.
   */
  names: string;
  unit: Unit;
  /** A rise or a fall, so it is shown with its sign and prose must give the right direction. */
  signed?: true;
  /**
   * `large` is scaled ($394.3 billion), `sum` is whole from 100 up ($14,872), and `exact` keeps two decimals (4.33%, $0.97).
   * Without it, money is shown as a price ($256.60).
   */
  shown?: "large" | "sum" | "exact";
  /** What it is, or how it is worked out, in words. */
  formula: string;
  source: MetricSource;
}

export type MetricRows = Record<string, MetricInfo>;

/** Spells out a list such as "{gross|net} margin, markup". */
export function expandNames(phrases: string): string[] {
  const spellOut = (phrase: string): string[] => {
    // Fixed text is a choice of one.
    const parts = phrase.split(/[{}]/).map((part) => part.split("|"));
    const spellings = parts.reduce((starts, options) =>
      starts.flatMap((start) => options.map((option) => start + option)),
    );
    return spellings.map((spelling) => spelling.trim().replace(/\s\s+/g, " "));
  };
  return [...new Set(phrases.split(",").flatMap(spellOut))];
}
