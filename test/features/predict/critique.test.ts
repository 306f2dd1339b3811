import { expect, it } from "vitest";
import { penaltiesFor, warningsOn } from "../../../src/features/predict/critique.js";
import { acme } from "../../support/subjects.js";

function warnings({ titles = [], label = "Mixed", stance = "neutral", ...subject }) {
  const sentiment = { score: 50, label, headlines: titles.map((title) => ({ title, tone: "neutral" })) };
  return warningsOn({ subject: acme(subject), stance, sentiment, day: "2026-06-23" });
}
const typesOf = (draft) => warnings(draft).map(({ type }) => type);

it.each([
  ["bullish", "Bearish", ["contradiction"]],
  ["bearish", "Bullish", ["contradiction"]],
  ["bullish", "Bullish", []],
  ["bullish", "Mixed", []],
  ["neutral", "Bearish", []],
  ["bearish", "No news", []],
])("a %s stance on %s news raises %j", (stance, label, types) => {
  expect(typesOf({ stance, label })).toEqual(types);
});

it.each(["Acme waits for the Fed's move", "War closes Acme's plant", "Acme hit by tariffs"])("flags “%s”", (title) => {
  expect(typesOf({ titles: [title] })).toEqual(["event"]);
});

it.each(["Acme picks FedEx", "Acme wins an award", "Acme staff are Fed Up", "Acme makes Star Wars toys"])(
  "does not flag “%s”",
  (title) => {
    expect(typesOf({ titles: [title] })).toEqual([]);
  },
);

it.each([
  ["2026-06-22", []],
  ["2026-06-23", ["event"]],
  ["2026-07-07", ["event"]],
  ["2026-07-08", []],
])("earnings on %s raise %j", (nextEarnings, types) => {
  expect(typesOf({ profile: { nextEarnings } })).toEqual(types);
});

it("takes confidence once for each kind of warning", () => {
  const twoEvents = warnings({ titles: ["Fed meets"], profile: { nextEarnings: "2026-06-24" } });
  expect(twoEvents).toHaveLength(2);
  expect(penaltiesFor(twoEvents).map(({ points }) => Math.sign(points))).toEqual([-1]);
});
