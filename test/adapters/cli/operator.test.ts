import { readdirSync } from "node:fs";
import { describe, expect, it, onTestFinished } from "vitest";
import { LARGE, SMALL } from "../../models/rig.js";
import { TESLA } from "../../runtime/scenes.js";
import { startDiscord } from "../../stand-ins/discord/index.js";
import { eventually } from "../../support/deployments.js";
import { temporaryFolder } from "../../support/store.js";
import { openMachine } from "./run.js";

describe("doctor", () => {
  it("passes what works", async () => {
    const { run, models } = await openMachine();
    const { code, stdout } = await run(["doctor"], models.env);
    expect(stdout).toMatch(/^Akinator \d.*^ok {4}Store.*^ok {4}Yahoo.*^warn {2}Chat/ms);
    expect([code, models.calls]).toEqual([0, []]);
  });

  it("exits with 1 and names the setting to fix, without its value", async () => {
    const { run, models } = await openMachine();
    const { code, stdout, stderr } = await run(["doctor"], { ...models.env, GROQ_API_KEY: "gsk_not_the_right_one" });
    expect(stdout).toMatch(/^FAIL.*GROQ_API_KEY/m);
    expect(stdout + stderr).not.toContain("gsk_not_the_right_one");
    expect(code).toBe(1);
  });

  it("names a misspelt setting beside the invalid one that it explains, and says each once", async () => {
    const { run } = await openMachine();
    const { code, stdout } = await run(["doctor", "--live"], { SLACK_BOT_TOKEN: "xoxb-1", SLACK_APP_TOKN: "xapp-1" });
    expect(stdout).toMatch(/^warn.*SLACK_APP_TOKN.*\nFAIL.*Slack needs SLACK_APP_TOKEN.*\n$/m);
    expect([code, stdout.match(/FAIL/g).length]).toEqual([1, 1]);
  });
});

describe("doctor --live", () => {
  it("tries each vendor and each model alone, and leaves nothing on the record", async () => {
    const { run, models, env } = await openMachine();
    const TMPDIR = temporaryFolder();
    const { code, stdout } = await run(["doctor", "--live"], { ...models.env, TMPDIR });
    expect(stdout).toMatch(/Live data from Yahoo Finance: Got .*prices/);
    for (const model of [LARGE, SMALL]) {
      for (const step of ["what-if", "outlook", "tool call"])
        expect(stdout).toContain(`ok    Live ${step} on groq:${model}`);
      expect(models.calls.filter((call) => call.model === model).map(({ tools }) => tools.length)).toEqual([0, 0, 1]);
    }
    expect([code, readdirSync(TMPDIR), models.violations]).toEqual([0, [], []]);
    expect(JSON.parse((await run(["record", "--json"], env)).stdout).record?.calls ?? []).toEqual([]);
  });

  it("fails on a model that is listed but refuses, quotes its provider, and only warns of one without tools", async () => {
    const { run, models } = await openMachine({ skipsTools: true });
    models.failNext("model_decommissioned", { model: SMALL, times: Infinity });
    const { code, stdout, stderr } = await run(["doctor", "--live"], models.env);
    expect(stdout).toMatch(new RegExp(`^warn  Live tool call on groq:${LARGE}.*without looking things up`, "m"));
    expect(stdout).toMatch(new RegExp(`^FAIL  Live outlook on groq:${SMALL}.*retired`, "m"));
    expect(stdout).toMatch(/^FAIL {2}Live tool call.*The provider said.*decommissioned/m);
    expect(stdout + stderr).not.toContain(models.env.GROQ_API_KEY);
    expect(code).toBe(1);
  });

  it("fails when no prices arrive, and still tries the channel that it is given", async () => {
    const [{ run, yahoo }, discord] = await Promise.all([openMachine(), startDiscord()]);
    onTestFinished(() => discord.stop());
    yahoo.failNext("server-error", Infinity);
    const { code, stdout } = await run(["doctor", "--channel", discord.ids.channel], discord.env);
    expect(stdout).toMatch(/^FAIL {2}Live data from Yahoo.*^FAIL {2}Live what-if with no model.*^ok {4}Discord/ms);
    expect([code, discord.messages().length > 0]).toEqual([1, true]);
  });

  it("fails on a channel that no platform has", async () => {
    const { run } = await openMachine();
    expect(await run(["doctor", "--channel", "general"])).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/^FAIL {2}Channel/m),
    });
  });
});

it("warns as `serve` starts of a retired model and a misspelt setting, and serves all the same", async () => {
  const { start, models } = await openMachine();
  const faults = { AKINATOR_MODEL_DEEP: "groq:llama-3.3-70b-versatile", AKINATOR_USER_LIMT: "5" };
  const { output, ready } = start(["serve"], { ...models.env, ...faults, AKINATOR_HTTP_PORT: "0" });
  await ready();
  await eventually(() => expect(output.stderr).toMatch(/"warn".*AKINATOR_USER_LIMT.*"warn"[^\n]*AKINATOR_MODEL_DEEP/s));
});

it("counts usage with limits off, failed requests included, and carries it through a backup", async () => {
  const { run, models, yahoo } = await openMachine();
  const settings = { ...models.env, AKINATOR_USER_LIMIT: "0" };
  expect((await run(["usage"])).stdout).toBe("Nothing was used in the last 30 days.\n");
  models.failNext("bad_json");
  await run(["ask", TESLA], settings);
  await run(["help"], settings);

  expect((await run(["backup", "club.backup"])).stdout).toMatch(/^Saved \d+ items? to club\.backup/);
  const elsewhere = { AKINATOR_DATA_DIR: temporaryFolder() };
  expect((await run(["restore", "club.backup"], elsewhere)).stdout).toMatch(/^Restored \d+/);
  expect(await run(["restore", "club.backup"], elsewhere)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("--force"),
  });

  const modelTokens = models.calls.reduce((sum, call) => sum + call.promptTokens + call.completionTokens, 0);
  expect(JSON.parse((await run(["usage", "--json"], elsewhere)).stdout)).toEqual([
    { day: expect.any(String), workspace: "local", questions: 2, modelTokens, vendorCalls: yahoo.calls.length },
  ]);
  expect((await run(["usage"])).stdout).toMatch(/Questions +Model tokens +Vendor calls\n.*local +2 .*\n *Total +2 /s);
});

it("exports a workspace's record as CSV, and lists the workspaces for a name that has none", async () => {
  const { run } = await openMachine();
  await run(["call", "NVDA up"]);
  expect((await run(["export-record"])).stdout).toMatch(/^[^\n]*symbol[^\n]*\n[^\n]*NVDA[^\n]*\n$/i);
  expect(await run(["export-record", "slack:T1"])).toMatchObject({
    code: 2,
    stdout: "",
    stderr: expect.stringContaining("local"),
  });
});
