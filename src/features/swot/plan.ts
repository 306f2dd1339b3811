import type { About } from "../../domain/plan.js";

/** One symbol. */
export interface SwotPlan extends About {
  kind: "swot";
  focus?: string;
}

declare module "../../domain/plan.js" {
  interface Plans {
    swot: SwotPlan;
  }
}

declare module "../../domain/answer.js" {
  interface Actions {
    swot: true;
  }
}
