import { describe, expect, it } from "vitest";
import { toMarkdown } from "../../../src/answer/markdown.js";
import { findFact } from "../../../src/domain/ledger.js";
import { run } from "../../../src/features/calc/report.js";
import { planOf, TODAY } from "../../understand/conversation.js";

const calc = async (text) => run(await planOf(`/calc ${text}`), { today: TODAY });

/** Works a card's formula out as a calculator would. */
function evaluate({ card }) {
  const [, { code }] = card.find(({ text }) => text?.[0] === "Formula: ").text;
  const source = code
    .replace(/ payments.*/, "")
    .replaceAll("×", "*")
    .replaceAll("÷", "/")
    .replaceAll("−", "-")
    .replaceAll("^", "**");
  return new Function("ln", "e", `return ${source}`)(Math.log, Math.E);
}

describe("a calculation", () => {
  it.each([
    ["$1000 at 7% for 10 years", "finalValue", 1967.15, "$1,000 at 7% a year grows to $1,967.15 in 10 years"],
    ["1000 at -5% for 2 years", "finalValue", 902.5, "1,000 at -5% a year comes to 902.50 in 2 years"],
    ["1000 at 5% for 10 years compounded continuously", "finalValue", 1648.72, "grows to 1,648.72"],
    ["500 plus 300 a month at 8% for 25 years paid at the start", "finalValue", 290_880.06, "grows to 290,880"],
    ["100 a year at 10% for 30 months", "finalValue", 220.25, "grows to 220.25 in 30 months"],
    ["how much a month to reach $500,000 in 20 years at 7%", "contribution", 959.83, "It takes $959.83 a month"],
    ["how long to double at 6%", "yearsOfGrowth", 11.9, "It takes 11.9 years for money to double"],
    ["what rate turns 10,000 into 25,000 in 8 years", "statedRate", 0.12, "It takes 12.14% a year"],
    ["present value of €20,000 in 5 years at 4%", "presentValue", 16_438.54, "is worth €16,438.54 today"],
    ["present value of 100 a year for 3 years at 5%", "presentValue", 272.32, "is worth 272.32 today"],
  ])("gives %s, with a formula that comes to the same", async (text, metric, value, headline) => {
    const report = await calc(text);
    const found = findFact(report.ledger, metric).value;
    expect(found).toBeCloseTo(value, 2);
    expect(report.card[0].text).toContain(headline);
    expect(evaluate(report) / found).toBeCloseTo(1, 5);
  });

  it("counts whole payments to a goal, and says when they fall", async () => {
    const report = await calc("how long for $5000 plus $250 a month to reach $100,000 at 8%");
    expect(Math.ceil(evaluate(report))).toBe(177);
    expect(toMarkdown(report.card)).toMatch(
      /14\.8 years.*Payments \*\*177.*Compounded monthly, with payments at the end of each month/s,
    );
  });

  it("charts and tabulates the years up to the result", async () => {
    const { chart, details } = await calc("$1000 at 7% for 10 years");
    expect(chart.lines[0].values.at(-1)).toBeCloseTo(1967.15, 2);
    expect(details[0].table.rows.at(-1)).toEqual(["10", "$1,000", "$1,967"]);
  });

  it.each([
    ["how long for 100 to reach 200 at 0%", "never reached"],
    ["1000 at 900% for 200 years", "too large"],
    ["how much a year to reach 1000 at 5% in 6 months", "No payment falls due"],
  ])("gives no figure for %s", async (text, cause) => {
    expect(await calc(text)).toMatchObject({ failed: true, card: [{ text: expect.stringContaining(cause) }] });
  });

  it.each([
    ["", "What sum"],
    ["1000 for 10 years", "what yearly rate"],
    ["1000 at 5%", "how many years"],
    ["1000 at 5000% for 2 years", "at most 1,000%"],
    ["$1000 plus €50 a month at 5% for 2 years", "one currency"],
  ])("asks back about “%s”", async (text, question) => {
    expect((await planOf(`/calc ${text}`)).question).toContain(question);
  });
});
