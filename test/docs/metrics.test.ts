import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { METRICS_PAGE, metricsPage } from "../../scripts/list-metrics.js";
import { ALL_METRICS, METRICS } from "../../src/domain/metrics.js";
import { canLookUp } from "../../src/research/catalogue/index.js";
import { converse } from "../understand/conversation.js";

/** The formatter pads a table's cells. */
const unpadded = (text) => text.replace(/ +/g, " ").replace(/-{3,}/g, "---");
const page = unpadded(readFileSync(METRICS_PAGE, "utf8"));

it("is what scripts/list-metrics.ts writes", () => {
  expect(page).toBe(unpadded(metricsPage()));
});

it("has every metric that can be looked up", () => {
  expect(ALL_METRICS.filter((metric) => canLookUp(metric) && !page.includes(`| ${METRICS[metric].label} |`))).toEqual(
    [],
  );
});

it("has a guide whose commands are all read whole", async () => {
  const examples = [...readFileSync("docs/look-ups.md", "utf8").matchAll(/`((show|screen|quote) [^`]+)`/g)];
  expect(examples.length).toBeGreaterThan(10);
  for (const [, example, kind] of examples) {
    const { plan, unanswered } = await converse([`/${example}`], { today: "2025-02-21" });
    expect([example, plan.kind, unanswered]).toEqual([example, kind, undefined]);
  }
});
