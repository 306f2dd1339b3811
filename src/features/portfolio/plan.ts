import type { IsoDate } from "../../domain/dates.js";
import type { About } from "../../domain/plan.js";
import type { Member } from "../../domain/request.js";

/** A trade as it was typed. */
export interface TypedTrade {
  /** `add` is a purchase whose date is not assumed. `own` says how many are held in all. */
  side: "buy" | "sell" | "add" | "own";
  symbol: string;
  /** `all` is for a sale: whatever is held on its day. */
  shares: number | "all";
  price?: number;
  /** Of the price. Pence are `GBX`. */
  currency?: string;
  fee?: number;
  feeCurrency?: string;
  date?: IsoDate;
}

/** What leads the card, in place of the value. */
export type Focus = "risk" | "concentration" | "dividends" | "realised";

export interface ShowAction {
  type: "show";
  focus?: Focus;
  period?: { start: IsoDate; end: IsoDate };
  /** The owner asked for others to see it. */
  shared?: true;
}

export type PortfolioAction =
  | ShowAction
  /** Holdings told in plain words, which are valued and not saved. */
  | { type: "told"; trades: TypedTrade[] }
  /** `anyway`: a price far from the day's range is right. */
  | { type: "record"; trades: TypedTrade[]; anyway?: true }
  | { type: "import"; dateOrder?: "day first" | "month first" }
  | { type: "confirmImport"; uploadId: string }
  /** With no id, the latest change. */
  | { type: "undo"; changeId?: string }
  | { type: "clear"; confirmed?: true }
  | { type: "export" }
  | { type: "history" }
  | { type: "editors"; change?: "allow" | "revoke"; members: Member[] };

export interface PortfolioPlan extends About {
  kind: "portfolio";
  action: PortfolioAction;
  club?: true;
  /** The reporting currency, if one was asked for. */
  currency?: string;
}

/** A plan of one action. It is personal unless it is the club's, or shows only what its asker chose to show. */
export function planOf(action: PortfolioAction, isClub: boolean | undefined): PortfolioPlan {
  const isOpen = action.type === "told" || (action.type === "show" && action.shared);
  const symbols = "trades" in action ? [...new Set(action.trades.map(({ symbol }) => symbol))] : [];
  return {
    kind: "portfolio",
    symbols,
    notes: [],
    action,
    ...(isClub ? { club: true } : !isOpen && { personal: true }),
  };
}

declare module "../../domain/plan.js" {
  interface Plans {
    portfolio: PortfolioPlan;
  }
}
