import type { About } from "../../domain/plan.js";

/** One symbol. */
export interface CallPlan extends About {
  kind: "call";
  view: "bullish" | "bearish";
  /** The bot's view, when the call was made by agreeing or disagreeing with it. */
  verdict?: "bullish" | "bearish";
}

/** At most one symbol. */
export interface RecordPlan extends About {
  kind: "record";
  /** Whose calls to show. A name that was typed, and not mentioned, has no id and may turn out to be a company's. */
  whose?: "asker" | "bot" | { id?: string; name: string };
  /** Shows what the debate's roles have learnt, in place of the calls. */
  lessons?: true;
}

declare module "../../domain/plan.js" {
  interface Plans {
    call: CallPlan;
    record: RecordPlan;
  }
}

declare module "../../domain/answer.js" {
  interface Actions {
    agree: true;
    disagree: true;
  }
}
