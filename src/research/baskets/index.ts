import type { BasketName } from "../../domain/baskets.js";
import type { Findings, Inquiry } from "../inquiry.js";
import { financials } from "./financials.js";
import { macro } from "./macro.js";
import { news } from "./news.js";
import { sentiment } from "./sentiment.js";
import { valuation } from "./valuation.js";
import { volatility } from "./volatility.js";

/** Each turns vendor data into facts. None rejects: what fails becomes a named gap. */
export const BASKETS: Record<BasketName, (inquiry: Inquiry) => Promise<Findings>> = {
  financials,
  valuation,
  volatility,
  macro,
  news,
  sentiment,
};
