import fc from "fast-check";
import { expect, it } from "vitest";
import { isIsoDate } from "../../src/domain/dates.js";
import { MAX_TEXT_LENGTH } from "../../src/domain/request.js";
import { plainText } from "../../src/understand/text/markup.js";
import { converse, TODAY } from "./conversation.js";

const PIECES =
  `what if i put|in|and|vs|sold|since|until|as of|ago|for|a month|daily|years|weeks|shares of|rebalanced|half|double it
|add|without|tesla|KO|$ALL|btc|zorblat|ipo|covid|$|€|k|m|%|/|-|.|,|0|1|0.5|31|60/40|100/0|2015|2024|2099|0000|9999|1e999
|13/13/2020|1900-00-00|99/99/9999|february|next|last|end of|constructor|__proto__|ASSET|SUM|swot|should i buy|call|up|<@1>|🚀`.split(
    /\n?\|/,
  );

const words = fc.array(fc.constantFrom(...PIECES), { maxLength: 14 }).map((pieces) => pieces.join(" "));
const command = fc.constantFrom("", "", "/whatif ", "/predict ", "/debate ", "/call ", "/explain ");
const message = fc
  .tuple(command, fc.oneof({ arbitrary: words, weight: 6 }, fc.string({ unit: "binary" })))
  .map((parts) => parts.join(""));

function expectSound(plan) {
  expect(JSON.parse(JSON.stringify(plan))).toEqual(plan);
  for (const date of [plan.start, plan.end, plan.until, plan.asOf])
    expect(date === undefined || isIsoDate(date)).toBe(true);
  if (["swot", "debate", "call"].includes(plan.kind)) expect(plan.symbols).toHaveLength(1);
  if (plan.kind !== "whatif") return;
  expect(plan.symbols.length).toBeGreaterThan(0);
  expect(plan.symbols.length).toBeLessThanOrEqual(10);
  expect(plan.amount ?? plan.shares).toBeGreaterThan(0);
  expect(plan.start <= (plan.end ?? TODAY) && (plan.end ?? TODAY) <= TODAY).toBe(true);
  if (!plan.weights) return;
  expect(plan.weights).toHaveLength(plan.symbols.length);
  expect(plan.weights.reduce((sum, weight) => sum + weight)).toBeCloseTo(1);
}

it("makes a sound plan of any conversation", async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(message, { minLength: 1, maxLength: 3 }), async (messages) => {
      const { plan } = await converse(messages);
      expectSound(plan);
    }),
    { numRuns: 600 },
  );
});

it("gives no figure for any piece repeated to the longest length", async () => {
  const kinds = new Set();
  for (const piece of [...PIECES, "<", "[", "a.", "1,", "ﷺ"]) {
    for (const gap of ["", " "]) {
      const { plan } = await converse([(piece + gap).repeat(MAX_TEXT_LENGTH).slice(0, MAX_TEXT_LENGTH)]);
      kinds.add(plan.kind);
    }
  }
  expect(["declined", "clarify", "chatter"]).toEqual(expect.arrayContaining([...kinds]));
});

it("quotes back only words that were typed, and never more than a line of them", async () => {
  await fc.assert(
    fc.asyncProperty(words, async (text) => {
      const { unanswered = [] } = await converse([`should I buy KO ${text}`]);
      for (const quoted of unanswered) expect(plainText(`should I buy KO ${text}`)).toContain(quoted.replace(/…$/, ""));
      expect(unanswered.join("").length).toBeLessThan(400);
    }),
    { numRuns: 200 },
  );
});

it("takes the name of an object's own machinery as a word like any other", async () => {
  expect((await converse(["1k in KO for 2 years constructor"])).plan).toMatchObject({ start: "2022-12-31" });
});
