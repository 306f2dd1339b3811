export interface Term {
  name: string;
  /** Other names for it, in the singular. Spacing, case and punctuation do not matter. */
  aliases?: string[];
  /** Two plain sentences at most. */
  meaning: string;
  /** Its figures are illustrations, never market data. */
  example: string;
}
