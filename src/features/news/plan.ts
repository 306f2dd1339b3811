import type { MoverList } from "../../domain/market.js";
import type { About } from "../../domain/plan.js";
import type { Days } from "../../research/moves.js";

/** With no symbols, it is about the market. */
export interface NewsPlan extends About {
  kind: "news";
  days?: Days;
  /** The asker wants the cause of a move, and may have said which way it went. */
  why?: "up" | "down" | "moved";
  /** Only these lists of the day's movers are wanted. */
  movers?: MoverList[];
  /** The asker wants to know whether the market is open. */
  hours?: true;
  /** Headlines are wanted on these words, and not on the market. */
  topic?: string;
}

declare module "../../domain/plan.js" {
  interface Plans {
    news: NewsPlan;
  }
}
