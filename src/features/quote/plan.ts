import type { About } from "../../domain/plan.js";

export interface QuotePlan extends About {
  kind: "quote";
}

declare module "../../domain/plan.js" {
  interface Plans {
    quote: QuotePlan;
  }
}
