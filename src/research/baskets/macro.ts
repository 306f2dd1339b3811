import { factsFrom, ledgerOf } from "../../domain/ledger.js";
import { collect, type Findings, type Vantage } from "../inquiry.js";
import { lastBar } from "../price-facts.js";

const SERIES = ["gdpGrowth", "policyRate", "inflation", "unemployment"] as const;

/** Quoted as per cent. With no vendor of economic data, they are the nearest thing to a policy rate. */
const TREASURY_YIELDS = [
  ["billYield", "^IRX"],
  ["bondYield", "^TNX"],
] as const;

export async function macro(vantage: Vantage): Promise<Findings> {
  const { market, asOf } = vantage;
  const parts = await Promise.all(
    SERIES.map((series) =>
      collect("US economy", market.get("macro", { series }, asOf), (observations, source) => {
        const latest = observations.at(-1);
        if (!latest) return {};
        const period = `${series === "gdpGrowth" ? "quarter from" : "month of"} ${latest.date.slice(0, 7)}`;
        return { facts: factsFrom({ [series]: latest.value }, { period, asOf: latest.date, source }) };
      }),
    ),
  );
  const economy = ledgerOf(...parts);
  return economy.facts.length > 0 ? economy : ledgerOf(economy, ...(await treasuryYields(vantage)));
}

function treasuryYields({ market, asOf }: Vantage): Promise<Findings[]> {
  return Promise.all(
    TREASURY_YIELDS.map(([metric, symbol]) =>
      collect("Treasury yields", market.get("prices", { symbol }, asOf), (history, source) => {
        const { date, price } = lastBar(history);
        return { facts: factsFrom({ [metric]: price / 100 }, { asOf: date, source }) };
      }),
    ),
  );
}
