import { expect, it } from "vitest";
import { mentionTest } from "../../src/reference/relevance.js";

const NAMES = {
  ALL: "The Allstate Corporation",
  TGT: "Target Corporation",
  NVDA: "NVIDIA Corporation",
  A: "Agilent Technologies, Inc.",
  OPEN: "Opendoor Technologies Inc.",
  "NESN.SW": "Nestlé S.A.",
};
const isAbout = (symbol, title) => mentionTest({ symbol, name: NAMES[symbol], type: "equity" })(title);

it.each([
  ["ALL", "Allstate's profit jumps"],
  ["ALL", "Insurer (NYSE:ALL) lifts its dividend"],
  ["ALL", "Why ALL stock fell"],
  ["TGT", "Target cuts prices"],
  ["TGT", "Why TGT fell"],
  ["NVDA", "NVDA tops forecasts"],
  ["A", "Traders pile into $A"],
  ["NESN.SW", "Nestle sells a brand"],
])("%s is the subject of “%s”", (symbol, title) => {
  expect(isAbout(symbol, title)).toBe(true);
});

it.each([
  ["ALL", "All eyes on the Fed"],
  ["ALL", "New therapy approved for ALL in children"],
  ["TGT", "Analyst lifts price target"],
  ["TGT", "Nvidia Price Target Raised By Analysts"],
  ["NVDA", "NVDAX is another thing"],
  ["A", "A stock to buy for $AAPL fans"],
  ["OPEN", "STOCKS OPEN HIGHER"],
])("%s is not the subject of “%s”", (symbol, title) => {
  expect(isAbout(symbol, title)).toBe(false);
});
