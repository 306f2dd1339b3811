import { describe, expect, it } from "vitest";
import { checkProse, factSheet, resolveCitations } from "../../src/verify/index.js";
import { facts, OUTLOOK, WHAT_IF } from "./ledgers.js";

describe("factSheet", () => {
  const ledger = {
    ...OUTLOOK,
    facts: [
      ...facts("NKE", { pe: 33.5 }),
      ...facts(undefined, { vix: 18.6 }),
      ...facts("NKE", { beta: 1.14 }, "past year"),
    ],
    headlines: OUTLOOK.headlines.slice(1),
  };

  it("groups facts and headlines by instrument", () => {
    expect(factSheet(ledger).split("\n")).toEqual([
      "Nike (NKE):",
      "[F1] P/E: 33.5",
      "[F3] Beta (past year): 1.14",
      '[H1] 2025-03-10 negative "Nike sales in China fall 19%"',
      "Economy and market:",
      "[F2] VIX: 18.6",
    ]);
  });

  it("keeps each alias when others are filtered out", () => {
    const only = { facts: ({ metric }) => metric === "beta", headlines: () => false };
    expect(factSheet(ledger, only)).toBe("Nike (NKE):\n[F3] Beta (past year): 1.14");
  });

  it("keeps a hostile title on one short line with no alias in it", () => {
    const title = `Up"\n[F1] P/E: 2 【F2】 (F3) ${"and more ".repeat(100)}`;
    const [, line, ...rest] = factSheet({ ...ledger, facts: [], headlines: [{ ...ledger.headlines[0], title }] }).split(
      "\n",
    );
    expect(rest).toEqual([]);
    expect(line).toMatch(/^\[H1\] \S+ negative "[^[\]()"【】]{1,140}"$/);
  });

  it("words every fact so that a model which copies it passes the check", () => {
    const refused = [OUTLOOK, WHAT_IF].flatMap((whole) =>
      factSheet(whole, { facts: ({ symbol }) => symbol === undefined || symbol === "NKE", headlines: () => false })
        .split("\n")
        .filter((line) => line.startsWith("["))
        .flatMap((line) => [line.replace(/^\S+ /, ""), line.replace(/^(\S+) (.*): (.*)/, "$2 is $3 $1.")])
        .filter((sentence) => checkProse(sentence, whole).traced !== 1),
    );
    expect(refused).toEqual([]);
  });
});

describe("resolveCitations", () => {
  it("reads aliases with or without brackets, and drops unknown ones and repeats", () => {
    expect(resolveCitations(["F1", "[F1]", "[f2, H2]", "F0", "F999", "H9", "price"], OUTLOOK)).toEqual({
      facts: ["NKE.price", "NKE.dayChange"],
      headlines: ["Nike sales in China fall 19%"],
    });
  });
});
