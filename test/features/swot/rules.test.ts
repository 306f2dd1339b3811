import { expect, it } from "vitest";
import { swotByRules } from "../../../src/features/swot/rules.js";
import { acmeLedger } from "../../support/subjects.js";

const rulesOn = (ledger) => swotByRules(ledger, "ACME");

it("tells a thriving firm from a failing one, and cites the fact behind each point", () => {
  const thriving = rulesOn(acmeLedger({ netMargin: 0.3, netDebt: -2e9, freeCashFlow: 5e9 }));
  const failing = rulesOn(acmeLedger({ netMargin: -0.3, revenueGrowth: -0.12, debtToEquity: 3 }));

  expect([thriving.strengths.length, thriving.weaknesses.length]).toEqual([3, 0]);
  expect([failing.strengths.length, failing.weaknesses.length]).toEqual([0, 3]);
  expect(thriving.strengths.at(-1)).toMatchObject({
    text: "It holds $2.00 billion more cash than debt.",
    facts: ["ACME.netDebt"],
  });
  expect(failing.weaknesses[1].text).toBe("Revenue shrank by 12.0% in the latest year.");
});

it("leaves a quadrant empty when nothing points to it", () => {
  expect(Object.values(rulesOn(acmeLedger({ netMargin: 0.12 }))).flat()).toEqual([]);
});

it("does not take a small firm priced in yen for a giant", () => {
  const strengthsIn = (currency) => rulesOn(acmeLedger({ marketCap: 3e11 }, { currency })).strengths;
  expect([strengthsIn("USD").length, strengthsIn("JPY").length]).toEqual([1, 0]);
});

it("gives a headline as its publisher's claim", () => {
  const headlines = [
    { symbol: "ACME", title: "Acme is sued", publisher: "Wire", date: "2026-06-20", tone: "negative" },
  ];
  expect(rulesOn(acmeLedger({}, { headlines }))).toMatchObject({
    strengths: [],
    threats: [{ text: "Wire reports: “Acme is sued”", headlines: ["Acme is sued"] }],
  });
});

it("judges the firm by its own newest figures, and not by an earlier year's or a peer's", () => {
  const [newest] = acmeLedger({ netMargin: 0.12 }).facts;
  const others = [
    { ...newest, id: "earlier", value: -0.2 },
    { ...newest, id: "peer", symbol: "PEER", metric: "debtToEquity", value: 4 },
  ];
  expect(rulesOn({ ...acmeLedger({}), facts: [newest, ...others] }).weaknesses).toEqual([]);
});
