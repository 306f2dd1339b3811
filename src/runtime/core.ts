import type { EventEmitter } from "node:events";
import type { Answer } from "../domain/answer.js";
import type { DeclinedPlan } from "../domain/plan.js";
import type { Services } from "../workflow/run.js";
import type { CommandTable } from "./commands.js";
import type { Conversations } from "./conversations.js";
import type { Limits } from "./limits.js";
import type { StoredOutbox } from "./outbox/outbox.js";
import type { StoredSchedules } from "./outbox/schedules.js";
import type { Reuse } from "./reuse.js";
import type { UsageMeter } from "./usage.js";

/** What the core announces, for the metrics. */
export interface Signals {
  answered: [answer: Pick<Answer, "kind" | "status" | "verification">, elapsedMs: number];
  waiting: [waitMs: number];
  declined: [cause: DeclinedPlan["cause"]];
  refused: [];
  tokens: [model: string, tokens: number];
  vendorError: [vendor: string];
}

/** The wired parts that the runtime works with. */
export interface Core extends Services {
  signals: EventEmitter<Signals>;
  commands: CommandTable;
  conversations: Conversations;
  limits: Limits;
  reuse: Reuse;
  outbox: StoredOutbox;
  schedules: StoredSchedules;
  usage: UsageMeter;
}
