import { expect } from "vitest";
import { Dispatcher } from "../../../src/runtime/outbox/dispatcher.js";
import { StoredOutbox } from "../../../src/runtime/outbox/outbox.js";
import { StoredSchedules } from "../../../src/runtime/outbox/schedules.js";
import { temporaryQueue } from "../../queue/open.js";
import { eventually } from "../../support/deployments.js";
import { recordingLog } from "../../support/log.js";
import { temporaryStore } from "../../support/store.js";

export const channelOf = (id) => ({ platform: "slack", id, address: {} });
export const say = (text) => ({ blocks: [{ type: "text", text }] });

/** A process with no queue, and a platform that is as safe to repeat as the port demands. `before` runs ahead of each post. */
export async function openOutbox(settings, tasks = {}) {
  const store = await temporaryStore(settings);
  const log = recordingLog();
  const platform = { posts: [], before: () => {} };
  async function slack(post, receipts) {
    if (receipts.get("posted")) return;
    await platform.before(post);
    platform.posts.push([post.channel.id, post.message.blocks[0].text, post.mention].filter(Boolean).join(" "));
    await receipts.save("posted", true);
  }

  async function startWorker() {
    const queue = await temporaryQueue(settings);
    const parts = { outbox: new StoredOutbox(store), schedules: new StoredSchedules(store), queue };
    const dispatcher = new Dispatcher({ ...parts, posters: { slack }, tasks, log });
    dispatcher.start(4);
    const look = () => Promise.all([dispatcher.queuePending(), dispatcher.queueDueSchedules()]);
    const idle = () => eventually(async () => expect(await queue.depth("post")).toBe(0));
    return { ...parts, look, idle, catchUp: () => look().then(idle) };
  }
  return { outbox: new StoredOutbox(store), schedules: new StoredSchedules(store), platform, log, startWorker };
}
