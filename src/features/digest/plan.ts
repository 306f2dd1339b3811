import type { About } from "../../domain/plan.js";
import type { ScheduleSpec } from "../../domain/schedule.js";

/** When a digest is posted. */
export interface Timing {
  /** From 0 for Sunday, in order. */
  days: number[];
  hour: number;
  minute: number;
  /** An IANA name. */
  timeZone: string;
}

export interface DigestPlan extends About {
  kind: "digest";
  /** `resume` undoes the last change to the schedule. */
  action: "now" | "schedule" | "status" | "off" | "resume";
  club?: true;
  /** Whole for `schedule`, except in a plan that is still pending. */
  timing?: Partial<Timing>;
  /** For `resume`. */
  earlier?: ScheduleSpec;
}

declare module "../../domain/plan.js" {
  interface Plans {
    digest: DigestPlan;
  }
}
