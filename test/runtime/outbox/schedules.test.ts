import { describe, expect, it } from "vitest";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../../../src/domain/dates.js";
import { UsageError } from "../../../src/domain/errors.js";
import { ChannelClosed, PlatformUnavailable } from "../../../src/domain/surface.js";
import { DEPLOYMENTS, eventually } from "../../support/deployments.js";
import { temporaryFolder } from "../../support/store.js";
import { skip } from "../time.js";
import { channelOf, openOutbox, say } from "./open-outbox.js";

const daily = {
  workspace: "w",
  id: "digest",
  task: "digest",
  cron: "0 9 * * *",
  timeZone: "UTC",
  channel: channelOf("c"),
};
const goTo = (time) => skip(new Date(time).getTime() - Date.now());
const dayOfRun = async ({ nextAtMs }) => [say(new Date(nextAtMs).toISOString().slice(5, 10))];
const openEmbedded = (digest = dayOfRun) => openOutbox({ AKINATOR_DATA_DIR: temporaryFolder() }, { digest });

it.for(DEPLOYMENTS)("runs a schedule once among workers on the $name queue", async ({ available, deploy }, context) => {
  context.skip(!available);
  const { schedules, platform, startWorker } = await openOutbox(await deploy(), { digest: dayOfRun });
  goTo("2031-05-01T08:00Z");
  await schedules.set(daily);
  const workers = [await startWorker(), await startWorker()];
  const catchUp = () => Promise.all(workers.map((worker) => worker.catchUp()));
  await catchUp();
  expect(platform.posts).toEqual([]);
  for (const time of ["2031-05-01T09:00Z", "2031-05-01T09:01Z", "2031-05-02T09:00Z"]) {
    goTo(time);
    await catchUp();
  }
  expect(platform.posts).toEqual(["c 05-01", "c 05-02"]);
});

describe("a schedule", () => {
  it("runs once after downtime, however many times were missed", async () => {
    const { schedules, platform, startWorker } = await openEmbedded();
    goTo("2031-05-01T08:00Z");
    await schedules.set(daily);
    skip(9 * DAY_MS + 4 * HOUR_MS);
    const worker = await startWorker();
    await worker.catchUp();
    skip(MINUTE_MS);
    await worker.catchUp();
    expect(platform.posts).toHaveLength(1);
    expect((await schedules.list("w"))[0].nextAtMs).toBe(Date.parse("2031-05-11T09:00Z"));
  });

  it("posts only its newest run after a platform's long outage", async () => {
    const { outbox, schedules, platform, startWorker } = await openEmbedded();
    goTo("2031-05-01T08:00Z");
    await schedules.set(daily);
    const worker = await startWorker();
    platform.before = () => {
      throw new PlatformUnavailable("down", Date.now() + MINUTE_MS);
    };
    for (const day of [1, 2, 3]) {
      goTo(`2031-05-0${day}T09:00Z`);
      await worker.look();
      await eventually(async () => expect((await schedules.list("w"))[0].nextAtMs).toBeGreaterThan(Date.now()));
    }
    expect(await outbox.pending()).toHaveLength(1);
    platform.before = () => {};
    await eventually(() => {
      skip(MINUTE_MS);
      expect(platform.posts).toEqual(["c 05-03"]);
    });
  });

  it.for([
    ["9:00 as the clocks go forward", "0 9 * * *", "2031-03-29", ["03-29T09:00", "03-30T08:00", "03-31T08:00"]],
    ["a time that is skipped", "30 1 * * *", "2031-03-29", ["03-29T01:30", "03-30T01:30", "03-31T00:30"]],
    ["a time that comes twice", "30 1 * * *", "2031-10-25", ["10-25T00:30", "10-26T00:30", "10-27T01:30"]],
  ])("runs once a day in London at %s", async ([, cron, from, expected]) => {
    const { schedules } = await openEmbedded();
    goTo(from);
    const times = [];
    await schedules.set({ ...daily, cron, timeZone: "Europe/London" });
    while (times.length < 3) {
      const [run] = await schedules.list("w");
      times.push(new Date(run.nextAtMs).toISOString().slice(5, 16));
      goTo(run.nextAtMs + 5000);
      await schedules.advance(run);
    }
    expect(times).toEqual(expected);
  });

  it("ends when its channel closes, says why, and starts again when set again", async () => {
    const { schedules, platform, startWorker } = await openEmbedded();
    await Promise.all([schedules.set(daily), schedules.set({ ...daily, id: "other", channel: channelOf("d") })]);
    const worker = await startWorker();
    const nextDay = () => skip(DAY_MS) ?? worker.catchUp();
    platform.before = ({ channel }) => {
      if (channel.id === "c") throw new ChannelClosed("The channel was deleted.");
    };
    await nextDay();
    const reasons = Object.fromEntries((await schedules.list("w")).map(({ id, endedBecause }) => [id, endedBecause]));
    expect(reasons).toEqual({ digest: "The channel was deleted.", other: undefined });
    platform.before = () => {};
    const postsInC = () => platform.posts.filter((post) => post.startsWith("c")).length;
    await nextDay();
    expect(postsInC()).toBe(0);
    await schedules.set(daily);
    await nextDay();
    expect(postsInC()).toBe(1);
  });

  it("posts nothing and stays removed if it is turned off while its post is being written", async () => {
    const { schedules, platform, startWorker } = await openEmbedded(async (run) => {
      await schedules.remove("w", "digest");
      return dayOfRun(run);
    });
    await schedules.set(daily);
    skip(DAY_MS);
    await (await startWorker()).catchUp();
    expect([platform.posts, await schedules.list("w")]).toEqual([[], []]);
  });

  it("skips a run that keeps failing, and keeps the next", async () => {
    const { schedules, log, startWorker } = await openEmbedded(() => Promise.reject(new Error("broken")));
    await schedules.set(daily);
    skip(DAY_MS);
    await (await startWorker()).catchUp();
    expect(log.lines).toMatchObject([{ level: "error", task: "digest" }]);
    expect((await schedules.list("w"))[0].nextAtMs).toBeGreaterThan(Date.now());
  });

  it("is refused with an unknown zone or a bad expression, and leaves the earlier one", async () => {
    const { schedules } = await openEmbedded();
    await schedules.set(daily);
    for (const bad of [{ timeZone: "Mars/Olympus" }, { cron: "0 25 * * *" }, { cron: "" }, { cron: "* * * * * *" }]) {
      await expect(schedules.set({ ...daily, ...bad })).rejects.toThrow(UsageError);
    }
    expect(await schedules.list("w")).toMatchObject([daily]);
  });

  it("goes with its owner's forget, unless it is the club's", async () => {
    const { schedules } = await openEmbedded();
    await Promise.all([schedules.set({ ...daily, id: "hers", owner: "alice" }), schedules.set(daily)]);
    await schedules.erase("w", "alice");
    expect(await schedules.list("w")).toMatchObject([{ id: "digest" }]);
  });
});
