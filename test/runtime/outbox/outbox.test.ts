import { describe, expect, it } from "vitest";
import { ChannelClosed, PlatformUnavailable } from "../../../src/domain/surface.js";
import { DEPLOYMENTS, eventually } from "../../support/deployments.js";
import { channelOf, openOutbox, say } from "./open-outbox.js";

const announcement = (key, more = {}) => ({
  key,
  workspace: "w",
  channel: channelOf("c"),
  messages: [say(key)],
  ...more,
});

describe.for(DEPLOYMENTS)("the outbox, on the $name queue", ({ available, deploy }) => {
  const test = it.skipIf(!available);
  const open = async () => openOutbox(await deploy());

  test("posts each key once and in order, whoever sends it and however many workers look", async () => {
    const { outbox, platform, startWorker } = await open();
    const keys = Array.from({ length: 12 }, (_, i) => `alert-${i}`);
    await Promise.all(keys.map((key) => outbox.send(announcement(key))));
    const workers = [await startWorker(), await startWorker()];
    await Promise.all(workers.map((worker) => worker.catchUp()));
    for (const each of [outbox, workers[0].outbox]) await each.send(announcement("alert-3"));
    await workers[1].outbox.send(announcement("alert-3", { workspace: "other", channel: channelOf("d") }));
    await workers[0].catchUp();
    expect(platform.posts).toEqual([...keys.map((key) => `c ${key}`), "d alert-3"]);
    expect(await outbox.pending()).toEqual([]);
  });

  test("waits out an outage of any length, and carries on from the message that it had reached", async () => {
    const { platform, startWorker } = await open();
    const worker = await startWorker();
    let refusals = 0;
    platform.before = () => {
      if (platform.posts.length === 1 && refusals++ < 12) throw new PlatformUnavailable("down", Date.now());
    };
    await worker.outbox.send(
      announcement("digest", { messages: [say("one"), { ...say("two"), mention: { id: "U1" } }] }),
    );
    await worker.idle();
    expect(platform.posts).toEqual(["c one", "c two U1"]);
  });

  test("is finished by another worker when its own is stopped part-way", async () => {
    const { platform, startWorker } = await open();
    const first = await startWorker();
    let isStuck = false;
    platform.before = () => platform.posts.length === 1 && new Promise(() => (isStuck = true));
    await first.outbox.send(announcement("digest", { messages: [say("one"), say("two")] }));
    await eventually(() => expect(isStuck).toBe(true));
    await first.queue.close(0);
    platform.before = () => {};
    await (await startWorker()).catchUp();
    expect(platform.posts).toEqual(["c one", "c two"]);
  });

  test("tries a closed channel once, says why, and reopens it when a later post gets through", async () => {
    const { outbox, platform, startWorker } = await open();
    let tries = 0;
    platform.before = () => {
      tries++;
      throw new ChannelClosed("The channel was deleted.");
    };
    for (const key of ["a", "b", "c"]) await outbox.send(announcement(key));
    const worker = await startWorker();
    await worker.catchUp();
    expect([tries, await outbox.closureOf(channelOf("c"))]).toMatchObject([1, { reason: "The channel was deleted." }]);
    platform.before = () => {};
    await outbox.send(announcement("d"));
    await worker.catchUp();
    expect([platform.posts, await outbox.closureOf(channelOf("c"))]).toEqual([["c d"], undefined]);
  });

  test("gives up aloud on a message that is always refused, and goes on to the next", async () => {
    const { outbox, platform, log, startWorker } = await open();
    platform.before = ({ message }) => {
      if (message.blocks[0].text === "bad") throw new Error("invalid_blocks");
    };
    for (const key of ["bad", "good"]) await outbox.send(announcement(key));
    await (await startWorker()).catchUp();
    expect(platform.posts).toEqual(["c good"]);
    expect(log.lines).toMatchObject([{ level: "error" }]);
  });

  test("withdraws what a forgotten member owns, in that workspace only", async () => {
    const { outbox, platform, startWorker } = await open();
    await outbox.send(announcement("hers", { owner: "alice" }));
    await outbox.send(announcement("his", { owner: "bob" }));
    await outbox.send(announcement("elsewhere", { owner: "alice", workspace: "other" }));
    await outbox.erase("w", "alice");
    await (await startWorker()).catchUp();
    expect(platform.posts).toEqual(["c his", "c elsewhere"]);
  });
});
