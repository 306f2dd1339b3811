import { lookUp } from "../../../src/research/catalogue/index.js";
import { marketWith } from "../fake-market.js";

export const TODAY = "2025-02-21";
export const ACME = { symbol: "ACME", name: "Acme", type: "equity" };

/** Looks up one metric of a made-up company, whose vendors have only `offers`. */
export async function ask(offers, metric, scope = {}, today = TODAY) {
  const { facts, gaps } = await lookUp(
    { market: marketWith(offers), today },
    { metrics: [metric], instrument: ACME, ...scope },
  );
  return {
    facts,
    values: facts.map(({ value }) => Number(value.toPrecision(10))),
    gaps: gaps.map(({ text }) => text).join(" "),
  };
}

export const inYears = (first, last = first) => ({ period: { kind: "years", first, last } });
export const onDay = (date) => ({ period: { kind: "day", date } });
export const last = (count, unit) => ({ period: { kind: "last", count, unit } });
