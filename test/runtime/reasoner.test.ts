import { describe, expect, it, vi } from "vitest";
import { RateLimited, StoreUnavailable } from "../../src/domain/errors.js";
import { Journal } from "../../src/runtime/journal.js";
import { JournalledReasoner } from "../../src/runtime/reasoner.js";
import { LARGE, question, rig, sizeOf, stopClock } from "../models/rig.js";
import { openWorld } from "../support/akinator.js";

const POLICY = { mayCall: true, patientUntilMs: Infinity };
const HOOKS = { asker: { workspace: "club", askedAtMs: 0 }, beforeCall: async () => {}, onSpent: async () => {} };

it("remembers a call's failed requests across a wait, and reports what they cost", async () => {
  stopClock();
  const options = { reasoningTokens: 100_000, limits: { rpm: 1 } };
  const { gateway, models, store } = await rig(options, { AKINATOR_MODEL_DEEP: `groq:${LARGE}` });
  const resume = async () => new JournalledReasoner(gateway, await Journal.open(store, "job"), POLICY, HOOKS);

  const wait = await (await resume()).generate("step", question).catch((error) => error);
  expect(wait).toBeInstanceOf(RateLimited);
  vi.setSystemTime(wait.resumeAtMs);
  const second = await resume();
  expect(await second.generate("step", question)).toMatchObject({ ok: false, gap: { failed: true } });

  const ran = models.calls.filter(({ status }) => status === 400);
  expect([ran.length, second.usage.modelCalls]).toEqual([2, 2]);
  expect(second.usage.tokens).toBeGreaterThanOrEqual(sizeOf(ran[0]) + sizeOf(ran[1]));
});

it("makes no call when the check before it fails", async () => {
  const { gateway, models } = await rig();
  const beforeCall = () => Promise.reject(new StoreUnavailable("Full"));
  const reasoner = new JournalledReasoner(gateway, Journal.inMemory(), POLICY, { ...HOOKS, beforeCall });
  await expect(reasoner.generate("step", question)).rejects.toThrow(StoreUnavailable);
  expect(models.calls).toEqual([]);
});

describe("a model that reasons", () => {
  it("finishes a debate at 600 tokens a call, with none wasted", async () => {
    const { akinator, models } = await openWorld({ model: { reasoningTokens: 600 } });
    const { status, debate } = await akinator.ask("AAPL", { command: "debate" });
    expect([status, debate.turns.length >= 12]).toEqual(["ok", true]);
    expect(models.calls.filter((call) => call.status !== 200)).toEqual([]);
  });

  it("is stopped by the daily cap within a debate, though every request fails", async () => {
    const settings = { AKINATOR_DAILY_TOKENS: "3000" };
    const { akinator, models } = await openWorld({ model: { reasoningTokens: 100_000 }, settings });
    const { gaps } = await akinator.ask("AAPL", { command: "debate", limited: true });
    const made = models.calls.length;
    await akinator.ask("MSFT", { command: "predict", limited: true });
    expect(gaps.join(" ")).toContain("used its model tokens for the day");
    // The four analysts start together, and each may be asked twice.
    expect(made).toBeLessThanOrEqual(8);
    expect(models.calls).toHaveLength(made);
  });
});
