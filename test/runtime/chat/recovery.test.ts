import { setMaxListeners } from "node:events";
import { join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { readConfig } from "../../../src/config.js";
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from "../../../src/domain/dates.js";
import { StoreUnavailable } from "../../../src/domain/errors.js";
import { PlatformUnavailable } from "../../../src/domain/surface.js";
import { EmbeddedLane } from "../../../src/queue/embedded-lane.js";
import { DEFAULT_TIMING } from "../../../src/queue/timing.js";
import { backUpStore, restoreStore } from "../../../src/store/index.js";
import { JsonStore } from "../../../src/store/json-store.js";
import { eventually } from "../../support/deployments.js";
import { hasRedis, startRedis } from "../../support/redis.js";
import { temporaryFolder } from "../../support/store.js";
import { PROSE, rateLimit, TESLA } from "../scenes.js";
import { skip } from "../time.js";
import { openDesk } from "./open-desk.js";

// Each restart adds its metrics to the same core.
setMaxListeners(100);

const READS = ["get", "row", "rows"];

/** After `outage.writesLeft` more writes, every call of the store fails. */
function failingStore() {
  const outage = { writesLeft: Infinity };
  for (const method of [...READS, "set", "update", "delete", "setRow", "addRow", "updateRow", "deleteRow"]) {
    const real = JsonStore.prototype[method];
    const spy = vi.spyOn(JsonStore.prototype, method).mockImplementation(function (...args) {
      if (!READS.includes(method)) outage.writesLeft--;
      return outage.writesLeft < 0
        ? Promise.reject(new StoreUnavailable("The store is down."))
        : real.apply(this, args);
    });
    onTestFinished(() => spy.mockRestore());
  }
  return outage;
}

const down = () => new PlatformUnavailable("The platform is down.", Date.now());

describe("recovery", () => {
  it("ends in the answer or a plain refusal, at whichever write the store and the process go down", async () => {
    const desk = await openDesk({ settings: { AKINATOR_USER_LIMIT: "1000" } });
    const outage = failingStore();
    const endings = [];
    for (let writes = 0, wasHit = true; wasHit; writes++) {
      const conversation = `dm-${writes}`;
      outage.writesLeft = writes;
      const asked = desk.send(`what if I had put $${100 + writes} in Tesla 1 year ago?`, { conversation });
      const isDone = async () => asked.card?.text.includes(PROSE) && (await desk.jobs()) === 0;
      await eventually(async () => expect(outage.writesLeft < 0 || (await isDone())).toBe(true));
      wasHit = outage.writesLeft < 0;
      await desk.stop();
      await asked.taken;
      outage.writesLeft = Infinity;
      skip(15 * SECOND_MS);
      await desk.restart();
      const ending = new RegExp(`\\$${100 + writes} in Tesla.*${PROSE}|could not take that question`, "s");
      await desk.hurryUntil(async () =>
        expect([asked.card?.text, await desk.jobs()]).toEqual([expect.stringMatching(ending), 0]),
      );
      endings.push(asked.card.text.includes(PROSE) ? "answered" : "refused");
    }
    expect(endings.join(" ")).toMatch(/^(refused ){1,8}(answered ?){20,}$/);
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
    await desk.hurryUntil(async () => expect(await desk.jobs()).toBe(0));
    expect(Object.keys(debate.replies)).toContain("argument-1");
    expect(desk.models.calls.filter(({ status }) => status === 200)).toHaveLength(2 * needed);
  });

  it("applies a follow-up once when its job is run twice", async () => {
    const desk = await openDesk({ model: false });
    const { thread: conversation } = await desk.ask(TESLA);
    const before = vi.fn().mockResolvedValueOnce().mockRejectedValueOnce(new Error("The platform is down."));
    const doubled = desk.send("double it", { conversation, before });
    await desk.hurryUntil(() => expect(doubled.card?.text).toContain("20,000 in Tesla"));
  });

  it("keeps the figures and ends the countdown of a job that is given up", async () => {
    const desk = await openDesk();
    const lift = rateLimit(desk.models);
    const asked = desk.send(TESLA);
    await asked.replied("countdown", "Work resumes");
    asked.before = (method, { blocks }) => {
      if (method === "showCard" && !JSON.stringify(blocks).includes("may be incomplete")) throw new Error("A bug.");
    };
    lift();
    await desk.hurryUntil(() => expect(asked.card.text).toMatch(/in Tesla would be.*may be incomplete/s));
    await asked.replied("countdown", "could not be finished");
  });

  it.for(["showCard", "showReply"])("finishes a debate once, after %s has failed for an hour", async (failing) => {
    const desk = await openDesk({ settings: { AKINATOR_ANSWER_TTL_S: "0" } });
    const calm = await desk.ask("AAPL", { command: "debate" });
    const needed = desk.models.calls.length;
    const backAtMs = Date.now() + HOUR_MS;
    let refusals = 0;
    const debate = desk.send("AAPL", {
      command: "debate",
      before(method, { passing }) {
        if (method !== failing || passing || desk.models.calls.length < 2 * needed || Date.now() >= backAtMs) return;
        throw new PlatformUnavailable("The platform is down.", Date.now() + (++refusals > 9 ? HOUR_MS : 0));
      },
    });
    await debate.taken;
    await desk.hurryUntil(async () => expect([refusals, await desk.jobs()]).toEqual([10, 0]));
    expect(debate.card.text).toBe(calm.card.text);
    expect(Object.keys(debate.replies)).toEqual(Object.keys(calm.replies));
    expect(desk.models.calls).toHaveLength(2 * needed);
  });

  it("gives up on a platform that stays down for a day", async () => {
    const desk = await openDesk();
    await desk.send("help", { before: () => Promise.reject(down()) }).taken;
    await desk.wait(DAY_MS);
    await desk.idle();
    expect(await desk.stored()).not.toMatch(/journal:|unfinished/);
  });

  it("finishes a waiting question from a backup, which holds no queue", async () => {
    const old = await openDesk();
    rateLimit(old.models);
    const asked = old.send(TESLA);
    await asked.replied("countdown", "Work resumes");
    await old.stop(MINUTE_MS);
    const [path, settings] = [join(temporaryFolder(), "backup"), { AKINATOR_DATA_DIR: temporaryFolder() }];
    await backUpStore(readConfig(old.settings), path);
    await restoreStore(readConfig(settings), path);
    await openDesk({ settings, exchanges: old.exchanges });
    await asked.shows(PROSE);
  });

  it("holds what is asked while the store is down, and then answers it in order, in the same messages", async () => {
    const desk = await openDesk({ model: false });
    const { thread: conversation } = await desk.ask(TESLA);
    const outage = failingStore();
    outage.writesLeft = -1;
    const overheard = desk.send("what about nvidia", { conversation, overheard: true });
    const addressed = await desk.send("make it 5k", { conversation }).shows("cannot reach my storage");
    expect(overheard.cards).toEqual([]);
    outage.writesLeft = Infinity;
    await Promise.all([overheard.shows(/10,000 in Nvidia/i), addressed.shows(/5,000 in Nvidia/i)]);
  });

  it("keeps a follow-up whose thread a worker could not record until after the outage", async () => {
    const desk = await openDesk({ model: false });
    const outage = failingStore();
    const followUps = [];
    desk.send(TESLA, {
      landsIn: "elsewhere",
      before(method) {
        if (method !== "showCard" || followUps.length > 0) return;
        outage.writesLeft = -1;
        const acknowledge = async () => void setImmediate(() => (outage.writesLeft = Infinity));
        followUps.push(desk.send("make it 5k", { conversation: "elsewhere", overheard: true, acknowledge }));
      },
    });
    await eventually(() => expect([followUps.length, outage.writesLeft]).toEqual([1, Infinity]));
    skip(DEFAULT_TIMING.leaseMs);
    await desk.hurryUntil(() => expect(followUps[0]?.card?.text).toContain("5,000 in Tesla"));
  });

  it("keeps a follow-up that comes between a card with no placeholder and the record of its thread", async () => {
    const desk = await openDesk({ model: false });
    const underCard = { conversation: "elsewhere", overheard: true, isUnderOwnMessage: true };
    let followUp = null;
    desk.send(TESLA, {
      landsIn: "elsewhere",
      async before(method) {
        if (method === "acknowledge") throw new Error("There are no edits to spare.");
        if (followUp) return;
        await new Promise((acknowledge) => {
          followUp = desk.send("make it 5k", { ...underCard, acknowledge: async () => acknowledge() });
        });
      },
    });
    await eventually(() => expect(followUp?.card?.text).toContain("5,000 in Tesla"));
  });

  it("asks for the question again when the store stays down", async () => {
    const desk = await openDesk({ model: false });
    failingStore().writesLeft = -1;
    const asked = await desk.send(TESLA).shows("will keep trying");
    skip(3 * MINUTE_MS);
    await asked.shows("could not take that question");
  });

  it("leaves a finished answer alone when the queue took its job but the reply was lost", async () => {
    const desk = await openDesk({ model: false });
    const { add } = EmbeddedLane.prototype;
    const spy = vi.spyOn(EmbeddedLane.prototype, "add").mockImplementationOnce(async function (job) {
      await add.call(this, job);
      await desk.idle();
      throw new StoreUnavailable("The reply is late.");
    });
    onTestFinished(() => spy.mockRestore());
    const asked = await desk.ask(TESLA);
    expect(asked.cards.map(({ text }) => text).join()).not.toContain("storage");
    expect(asked.card.text).toContain("in Tesla would be");
  });

  it("keeps nothing of a job whose asker can never be told", async () => {
    const desk = await openDesk();
    await desk.send("help", { before: () => Promise.reject(new Error("The bot has been removed.")) }).taken;
    await desk.hurryUntil(async () => expect(await desk.jobs()).toBe(0));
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
    await desk.hurryUntil(() => expect(asked.card?.text).toContain(PROSE));
  });

  it.skipIf(!hasRedis)("tells askers while Redis is down, and then finishes what was waiting", async () => {
    const redis = await startRedis("--appendfsync", "always");
    const desk = await openDesk({ settings: { REDIS_URL: redis.url } });
    const lift = rateLimit(desk.models, "1s");
    const waiting = await desk.send(TESLA).shows("in Tesla would be");
    await redis.stop();
    lift();
    const held = await desk.send("AAPL", { command: "quote" }).shows("cannot reach my storage");
    const overheard = desk.send("what about nvidia", { conversation: "theirs", overheard: true });
    await redis.start();
    await Promise.all([waiting.shows(PROSE), held.shows("Apple")]);
    skip(MINUTE_MS);
    await overheard.taken;
    expect(overheard.cards).toEqual([]);
  });
});
