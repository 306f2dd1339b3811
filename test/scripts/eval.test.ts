import { execFile } from "node:child_process";
import { readdirSync } from "node:fs";
import { expect, it, onTestFinished } from "vitest";
import { INVENTED, limitBothModels } from "../features/scripts.js";
import { startModels } from "../stand-ins/models.js";
import { startYahoo } from "../stand-ins/yahoo.js";
import { compiled } from "../support/built.js";
import { temporaryFolder } from "../support/store.js";

const EVAL = await compiled("scripts/eval.ts");

/** Runs in an empty folder, so that no `.env` is read. */
function evaluate(env, ...args) {
  return new Promise((done) => {
    const options = { env, cwd: temporaryFolder() };
    execFile(process.execPath, [...EVAL, ...args], options, (error, stdout, stderr) =>
      done({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
}

it("says what to set, and exits with 2, when there is no model", async () => {
  expect(await evaluate({})).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining("GROQ_API_KEY") });
});

it("reports on a model through a rate limit, and leaves the operator's store alone", async () => {
  const [yahoo, models] = await Promise.all([startYahoo(), startModels({ prose: `Demand is steady. ${INVENTED}` })]);
  onTestFinished(() => Promise.all([yahoo.stop(), models.stop()]));
  models.failNext("bad_json");
  limitBothModels(models, ({ index }) => index > 3);
  const AKINATOR_DATA_DIR = temporaryFolder();
  const settings = { ...yahoo.env, ...models.env, AKINATOR_TODAY: yahoo.today, AKINATOR_DATA_DIR };
  const { code, stdout, stderr } = await evaluate(settings, "outlook", "panel", "readings", "swot");

  expect(stdout).toContain("Schema failures: 1\n");
  expect(stdout).toMatch(/Claims: 0 traced, [1-9]\d* removed/);
  expect(stdout).toContain("Stances: 2 bullish, 0 neutral, 0 bearish");
  expect(stdout).toMatch(new RegExp(`Tokens: [\\d,]+ in ${models.calls.length - 2} calls`));
  expect(stderr).toContain("Rate limited; waiting");
  expect([code, readdirSync(AKINATOR_DATA_DIR)]).toEqual([0, []]);
});

it("tells a right reading of the planner's from a wrong one, and every one of its questions needs it", async () => {
  const plan = { commands: ["show MSFT revenue FY2024"], unanswered: [], discuss: false };
  const [yahoo, models] = await Promise.all([startYahoo(), startModels({ fields: plan })]);
  onTestFinished(() => Promise.all([yahoo.stop(), models.stop()]));
  const { stdout } = await evaluate({ ...yahoo.env, ...models.env, AKINATOR_TODAY: yahoo.today }, "planner");
  expect(stdout).toMatch(/Planner: 1 right, .* [1-9] wrong/);
  expect(models.calls).toHaveLength(10);
});
