import type { IsoDate } from "../../domain/dates.js";
import type { About } from "../../domain/plan.js";

export type Form = "10-K" | "10-Q" | "8-K";

/** One symbol. With no topic, it asks for the list of filings. */
export interface FilingPlan extends About {
  kind: "filing";
  topic?: string;
  form?: Form;
  /** The year in which the period reported on ends. */
  year?: number;
  asOf?: IsoDate;
}

declare module "../../domain/plan.js" {
  interface Plans {
    filing: FilingPlan;
  }
}
