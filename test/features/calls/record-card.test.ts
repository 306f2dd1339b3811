import { expect, it } from "vitest";
import { toMarkdown } from "../../../src/answer/markdown.js";
import { layOutRecord } from "../../../src/features/calls/record-card.js";

const score = { entryDate: "2025-02-24", exitDate: "2025-03-25", return: 0.05, benchmarkReturn: 0.01 };
const callBy = (name, view) => ({
  symbol: "KO",
  view,
  caller: { member: { id: name, name } },
  madeOn: "2025-02-21",
  score,
});

it("gives equal scores one place, and the same call one line", () => {
  const { card } = layOutRecord([callBy("ann", "bullish"), callBy("bo", "bearish"), callBy("cy", "bullish")]);
  const text = toMarkdown(card).replaceAll(/[\\*]/g, "");
  expect(text.match(/#\d \w+/g)).toEqual(["#1 ann", "#1 cy", "#3 bo"]);
  expect(text.match(/KO .*/g)).toEqual([
    "KO bullish, ann and cy, 21 Feb 2025: +5.0% against SPY's +1.0%, right",
    "KO bearish, bo, 21 Feb 2025: +5.0% against SPY's +1.0%, wrong",
  ]);
});
