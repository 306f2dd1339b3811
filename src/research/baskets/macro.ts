import { ledgerOf } from "../../domain/ledger.js";
import { lookUp } from "../catalogue/index.js";
import type { Findings, ResearchContext } from "../inquiry.js";

/** With no vendor of economic data, Treasury yields are the nearest thing to a policy rate. */
export async function macro(context: ResearchContext): Promise<Findings> {
  const economy = await lookUp(context, { metrics: ["gdpGrowth", "policyRate", "inflation", "unemployment"] });
  if (economy.facts.length > 0) return economy;
  return ledgerOf(economy, await lookUp(context, { metrics: ["billYield", "bondYield"] }));
}
