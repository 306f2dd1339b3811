import type { About } from "../../domain/plan.js";

export interface HelpPlan extends About {
  kind: "help";
  /** The name of the one command to explain. */
  topic?: string;
}

export interface ResetPlan extends About {
  kind: "reset";
}

export interface ForgetPlan extends About {
  kind: "forget";
}

declare module "../../domain/plan.js" {
  interface Plans {
    help: HelpPlan;
    reset: ResetPlan;
    forget: ForgetPlan;
  }
}
