import { setMaxListeners } from "node:events";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { MINUTE_MS, SECOND_MS } from "../../../src/domain/dates.js";
import { StoreUnavailable } from "../../../src/domain/errors.js";
import { JsonStore } from "../../../src/store/json-store.js";
import { eventually } from "../../support/deployments.js";
import { hasRedis, startRedis } from "../../support/redis.js";
import { PROSE, rateLimit, TESLA } from "../scenes.js";
import { skip } from "../time.js";
import { openDesk } from "./open-desk.js";

// Each restart adds its metrics to the same core.
setMaxListeners(100);

/** After `outage.writesLeft` more writes, every call of the store fails. */
function failingStore() {
  const outage = { writesLeft: Infinity };
  for (const method of ["get", "rows", "set", "update", "delete", "setRow", "addRow", "deleteRow"]) {
    const real = JsonStore.prototype[method];
    const spy = vi.spyOn(JsonStore.prototype, method).mockImplementation(function (...args) {
      if (method !== "get" && method !== "rows") outage.writesLeft--;
      return outage.writesLeft < 0
        ? Promise.reject(new StoreUnavailable("The store is down."))
        : real.apply(this, args);
    });
    onTestFinished(() => spy.mockRestore());
  }
  return outage;
}

/** Lets each pause between a job's attempts pass at once. */
const hurryUntil = (assertion) =>
  eventually(() => {
    skip(2 * SECOND_MS);
    return assertion();
  });

describe("recovery", () => {
  it("ends in the answer or a plain refusal, at whichever write the store and the process go down", async () => {
    const desk = await openDesk({ settings: { AKINATOR_USER_LIMIT: "1000" } });
    const outage = failingStore();
    const endings = [];
    for (let writes = 0, wasHit = true; wasHit; writes++) {
      const conversation = `dm-${writes}`;
      outage.writesLeft = writes;
      const asked = desk.send(`what if I had put $${100 + writes} in Tesla 1 year ago?`, { conversation });
      await asked.taken;
      await eventually(async () => expect(outage.writesLeft < 0 || (await desk.jobs()) === 0).toBe(true));
      wasHit = outage.writesLeft < 0;
      await desk.stop();
      outage.writesLeft = Infinity;
      skip(15 * SECOND_MS);
      await desk.restart();
      await asked.shows(new RegExp(`\\$${100 + writes} in Tesla.*${PROSE}|could not take that question`, "s"));
      await hurryUntil(async () => expect(await desk.jobs()).toBe(0));
      endings.push(asked.card.text.includes(PROSE) ? "answered" : "refused");
    }
    expect(endings.join(" ")).toMatch(/^(refused ){1,6}(answered ?){20,}$/);
  }, 120_000);

  it("resumes a half-done debate after a restart, and repeats no finished call", async () => {
    const desk = await openDesk({ settings: { AKINATOR_ANSWER_TTL_S: "0" } });
    await desk.ask("AAPL", { command: "debate" });
    const needed = desk.models.calls.length;
    let isLimited = true;
    desk.models.failNext("rate_limit", {
      times: Infinity,
      wait: "20s",
      when: ({ index }) => isLimited && index > needed + 4,
    });
    const debate = desk.send("AAPL", { command: "debate" });
    await debate.replied("countdown", "Work resumes");
    await desk.restart();
    isLimited = false;
    skip(21 * SECOND_MS);
    await desk.idle();
    expect(Object.keys(debate.replies)).toContain("argument-1");
    expect(desk.models.calls.filter(({ status }) => status === 200)).toHaveLength(2 * needed);
  });

  it("applies a follow-up once when its job is run twice", async () => {
    const desk = await openDesk({ model: false });
    const { thread: conversation } = await desk.ask(TESLA);
    const before = vi.fn().mockResolvedValueOnce().mockRejectedValueOnce(new Error("The platform is down."));
    const doubled = desk.send("double it", { conversation, before });
    await hurryUntil(() => expect(doubled.card?.text).toContain("20,000 in Tesla"));
  });

  it("keeps the figures and ends the countdown of a job that is given up", async () => {
    const desk = await openDesk();
    const lift = rateLimit(desk.models);
    const asked = desk.send(TESLA);
    await asked.replied("countdown", "Work resumes");
    let failures = 4;
    asked.before = () => {
      if (failures-- > 0) throw new Error("The platform is down.");
    };
    lift();
    await hurryUntil(() => expect(asked.card.text).toMatch(/in Tesla would be.*may be incomplete/s));
    await asked.replied("countdown", "could not be finished");
  });

  it("tells the asker once a platform is back from an outage that outlasted every retry", async () => {
    const desk = await openDesk();
    const backAtMs = Date.now() + 3 * MINUTE_MS;
    const asked = desk.send("help", {
      before(method) {
        if (method === "showCard" && Date.now() < backAtMs) throw new Error("The platform is down.");
      },
    });
    await hurryUntil(() => expect(asked.card?.text).toContain("Something went wrong on my side"));
  });

  it("keeps nothing of a job whose asker can never be told", async () => {
    const desk = await openDesk();
    await desk.send("help", { before: () => Promise.reject(new Error("The bot has been removed.")) }).taken;
    await hurryUntil(async () => expect(await desk.jobs()).toBe(0));
    expect(await desk.stored()).not.toContain("journal:");
  });

  it("shows the answer when its placeholder, its chart and its countdown are all refused", async () => {
    const desk = await openDesk();
    const lift = rateLimit(desk.models);
    const asked = desk.send(TESLA, {
      before(method, { chart }) {
        if (method === "showReply") lift();
        if (method !== "showCard" || chart) throw new Error("Missing permissions.");
      },
    });
    await hurryUntil(() => expect(asked.card?.text).toContain(PROSE));
  });

  it.skipIf(!hasRedis)("tells askers while Redis is down, and then finishes what was waiting", async () => {
    const redis = await startRedis("--appendfsync", "always");
    const desk = await openDesk({ settings: { REDIS_URL: redis.url } });
    const lift = rateLimit(desk.models, "1s");
    const waiting = await desk.send(TESLA).shows("in Tesla would be");
    await redis.stop();
    lift();
    await desk.send("AAPL", { command: "quote" }).shows("cannot reach my storage");
    const overheard = desk.send("what about nvidia", { conversation: "theirs", overheard: true });
    await overheard.taken;
    expect(overheard.cards).toEqual([]);
    await redis.start();
    await waiting.shows(PROSE);
    await desk.send("AAPL", { command: "quote" }).shows("Apple");
  });
});
