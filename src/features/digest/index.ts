import { CLUB_OPTION } from "../../domain/command.js";
import type { Feature } from "../feature.js";
import type { DigestPlan } from "./plan.js";

export const digest: Feature<DigestPlan> = {
  commands: [
    {
      kind: "digest",
      spec: {
        name: "digest",
        description: "The market, your watchlist and coming earnings, now or on a schedule",
        text: {
          name: "schedule",
          description: "now, off, status, or every Monday at 9:00 Europe/London",
          required: false,
        },
        options: [CLUB_OPTION],
        example: "digest every Monday at 9:00 Europe/London",
      },
      menu: "digest now | digest every Monday at 9:00 Europe/London | digest off - a market and watchlist summary",
      traits: {
        answers: "digest",
        memory: "turn",
        opensThread: true,
        reusable: false,
        writes: ({ action }) => action !== "now" && action !== "status",
      },
      grammar: () => import("./grammar.js"),
      workflow: () => import("./run.js"),
    },
  ],
  tasks: { digest: async (schedule, services) => (await import("./scheduled.js")).writeScheduled(schedule, services) },
};
