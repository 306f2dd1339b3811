/** One line of `akinator doctor`. It never holds a secret. */
export interface Diagnosis {
  /** What was tried, such as "Discord token". */
  subject: string;
  /** A warning is worth fixing, but the bot runs. */
  outcome: "ok" | "warning" | "failed";
  /** What was found; for a fault, also the setting and the fix. */
  detail: string;
}
