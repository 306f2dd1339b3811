import { describe, expect, it } from "vitest";
import { readConfig } from "../../src/config.js";
import { checkModels } from "../../src/models/index.js";
import { startScripted } from "../stand-ins/models/scripted.js";
import { rig } from "./rig.js";

const check = (settings) => checkModels(readConfig(settings));
const faults = async (settings) => (await check(settings)).filter(({ outcome }) => outcome !== "ok");
const fault = (outcome, words) => [{ outcome, detail: expect.stringContaining(words) }];

describe("checkModels", () => {
  it("passes the key and each model without a chat request", async () => {
    const { models } = await rig();
    expect((await check(models.env)).map(({ outcome }) => outcome)).toEqual(["ok", "ok", "ok"]);
    expect(models.calls).toEqual([]);
  });

  it.each([
    ["GROQ_API_KEY", "mistyped"],
    ["AKINATOR_MODEL_DEEP", "groq:llama-3.3-70b-versatile"],
    ["AKINATOR_MODEL_QUICK", "nonsense"],
  ])("names a bad %s", async (setting, value) => {
    const { models } = await rig();
    expect(await faults({ ...models.env, [setting]: value })).toMatchObject(fault("failed", setting));
  });

  it("names the address when the server is down or is something else", async () => {
    const { models } = await rig();
    const other = await startScripted(() => ({ body: "Welcome" }));
    await models.stop();
    for (const url of [models.url, other.url]) {
      expect(await faults({ ...models.env, GROQ_BASE_URL: url })).toMatchObject(fault("failed", "GROQ_BASE_URL"));
    }
  });

  it("only warns when there is no model", async () => {
    expect(await check({})).toMatchObject(fault("warning", "GROQ_API_KEY"));
    expect(await check({ XAI_API_KEY: "key" })).toMatchObject(fault("warning", "AKINATOR_MODEL_DEEP=xai:"));
  });

  it.each([
    ["google", { models: [{ name: "models/mine" }] }, "failed"],
    ["ollama", { data: [{ id: "mine:latest" }] }, "failed"],
    ["anthropic", { data: [{ id: "mine" }] }, "warning"],
  ])("reads %s's list", async (provider, body, outcome) => {
    const { url } = await startScripted(() => ({ body }));
    const prefix = provider.toUpperCase();
    const list = `${provider}:mine,${provider}:other`;
    const found = await faults({
      [`${prefix}_API_KEY`]: "key",
      [`${prefix}_BASE_URL`]: url,
      AKINATOR_MODEL_DEEP: list,
    });
    expect(found).toMatchObject([{ subject: `Model ${provider}:other`, outcome }]);
  });

  it("tries OpenRouter's key apart, as its list is public", async () => {
    const { url } = await startScripted((request) => ({
      status: request.url === "/key" ? 401 : 200,
      body: { data: [] },
    }));
    const settings = { OPENROUTER_API_KEY: "key", OPENROUTER_BASE_URL: url, AKINATOR_MODEL_DEEP: "openrouter:mine" };
    expect(await check(settings)).toMatchObject(fault("failed", "OPENROUTER_API_KEY"));
  });
});
