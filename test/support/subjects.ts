import { factsFrom, ledgerOf } from "../../src/domain/ledger.js";

const DAY = "2026-06-23";

/** What research might know of Acme, a made-up firm with fresh prices. */
export function acme(changes = {}) {
  return {
    instrument: { symbol: "ACME", name: "Acme Inc.", type: "equity" },
    currency: "USD",
    price: 100,
    priceDate: DAY,
    priceSource: "Test",
    isStale: false,
    profile: {},
    indicators: {},
    covered: ["financials", "valuation", "volatility", "macro", "news", "sentiment"],
    ...changes,
  };
}

export function acmeLedger(values, { currency = "USD", ...rest } = {}) {
  const facts = factsFrom(values, { symbol: "ACME", currency, asOf: DAY, source: { name: "Test" } });
  return ledgerOf({ facts, ...rest });
}
