import { join } from "node:path";
import { open } from "lmdb";
import { expect, onTestFinished, vi } from "vitest";
import * as charts from "../../../src/answer/chart/index.js";
import { toMarkdown } from "../../../src/answer/markdown.js";
import { whileLocked } from "../../../src/store/file-lock.js";
import { decode } from "../../../src/store/format.js";
import { openWorld } from "../../support/akinator.js";
import { eventually } from "../../support/deployments.js";
import { temporaryStore } from "../../support/store.js";
import { PROSE } from "../scenes.js";
import { skip } from "../time.js";

/** Drawing is most of an answer's work, and the end-to-end tests see real charts. */
function skipDrawing() {
  vi.spyOn(charts, "drawChart").mockResolvedValue(Uint8Array.of(137, 80, 78, 71));
  vi.spyOn(charts, "warmChartRenderer").mockResolvedValue();
}

/** One request, and every version of what was shown for it. `before` runs ahead of each call of its surface. */
function exchangeFor(request) {
  const exchange = {
    request,
    cards: [],
    replies: {},
    before: () => {},
    get card() {
      return exchange.cards.at(-1);
    },
    shows: (words) => eventually(() => expect(exchange.card?.text).toMatch(words)).then(() => exchange),
    replied: (slot, words) => eventually(() => expect(exchange.replies[slot]?.at(-1).text).toMatch(words)),
    button: (label) =>
      [exchange.card, ...Object.values(exchange.replies).map((versions) => versions.at(-1))]
        .flatMap(({ buttons = [] }) => buttons)
        .find((button) => button.label === label)?.id,
  };
  return exchange;
}

function surfaceOf(exchange) {
  const seen = async (method, message, versions) => {
    await exchange.before(method, message);
    versions().push({ ...message, text: toMarkdown(message.blocks) });
  };
  return {
    async acknowledge(placeholder) {
      if (exchange.cards.length === 0) await seen("acknowledge", placeholder, () => exchange.cards);
      return exchange.request.conversation ?? `thread-${exchange.request.id}`;
    },
    showCard: (message) => seen("showCard", message, () => exchange.cards),
    showReply: (slot, message) => seen("showReply", message, () => (exchange.replies[slot] ??= [])),
    conversation: () => exchange.landsIn ?? exchange.request.conversation ?? `thread-${exchange.request.id}`,
    async openThread() {
      exchange.thread = exchange.request.conversation ?? `thread-${exchange.request.id}`;
    },
  };
}

/** The real core, queue and store behind a surface that only records. */
export async function openDesk({ model = {}, settings = {}, works = true, exchanges = new Map(), ...rest } = {}) {
  skipDrawing();
  const world = await openWorld({ years: 4, model: model && { prose: PROSE, ...model }, settings, ...rest });
  const surfaces = { discord: ({ id, route }) => surfaceOf(Object.assign(exchanges.get(id), { route })) };
  const posts = [];
  const posters = { discord: async (post) => void posts.push({ ...post, text: toMarkdown(post.message.blocks) }) };
  const start = (role) => world.akinator.startService({ surfaces, posters, listens: true, works: true, ...role });
  let service = await start({ works });
  let inspector = null;
  onTestFinished(() => service.stop(0));

  function send(text, { user = "alice", before, acknowledge, landsIn, ...fields } = {}) {
    const request = {
      id: `discord-${exchanges.size + 1}`,
      platform: "discord",
      workspace: "discord:club",
      user: user.id ? user : { id: user, name: user },
      command: "ask",
      text,
      options: {},
      private: false,
      overheard: false,
      ...fields,
    };
    const exchange = Object.assign(exchangeFor(request), { landsIn }, before && { before });
    exchanges.set(request.id, exchange);
    return Object.assign(exchange, { taken: service.submit(request, acknowledge) });
  }

  const metric = async (name) => Number((await service.metrics()).split(`\nakinator_${name} `)[1]?.split("\n")[0] ?? 0);
  const jobs = async () => (await metric('queue_depth{lane="read"}')) + (await metric('queue_depth{lane="reason"}'));
  const idle = () => eventually(async () => expect(await jobs()).toBe(0));

  /** When the first parked job is due, or nothing while any job is running or could start. Embedded store only. */
  async function parkedUntil() {
    inspector ??= await temporaryStore(world.settings);
    const lanes = await Promise.all(["read", "reason"].map((lane) => inspector.get({ name: `queue:${lane}` })));
    const backlog = lanes.flatMap((entries = []) => entries);
    const isParked = backlog.length > 0 && backlog.every(({ lease, dueAtMs }) => !lease && dueAtMs > Date.now());
    return isParked ? Math.min(...backlog.map(({ dueAtMs }) => dueAtMs)) : undefined;
  }

  /** Moves the clock on once every job is parked. Under a running job, that would end its lease. */
  async function wait(ms) {
    await eventually(async () => expect(await parkedUntil()).toBeDefined());
    skip(ms);
  }

  /** Lets each pause between attempts pass at once. */
  const hurryUntil = (assertion) =>
    eventually(async () => {
      const dueAtMs = await parkedUntil();
      if (dueAtMs) skip(Math.max(0, dueAtMs - Date.now()));
      return assertion();
    });

  /** Sends a request, and waits until nothing is left to do. */
  async function ask(text, fields) {
    const exchange = send(text, fields);
    await exchange.taken;
    await idle();
    return exchange;
  }

  return {
    ...world,
    send,
    ask,
    idle,
    jobs,
    metric,
    wait,
    hurryUntil,
    exchanges,
    posts,
    press: (button, fields) => ask("", { button, private: button.includes(":me:"), ...fields }),
    resend: ({ request }) => service.submit(request),
    stop: (graceMs = 0) => service.stop(graceMs),
    async restart() {
      await service.stop(0);
      service = await start();
    },
    /** Every name and value in the store that has not expired, as text. */
    stored() {
      const path = join(world.settings.AKINATOR_DATA_DIR, "store.mdb");
      return whileLocked(path, async () => {
        const file = open({ path });
        const expiries = file.openDB({ name: "expiries" });
        const cells = [...file.openDB({ name: "cells" }).getRange()]
          .filter(({ key: [name] }) => !name.includes("write-probe") && (expiries.get(name) ?? Infinity) > Date.now())
          .map(({ key, value }) => [key, decode(value[1], "the test")]);
        await file.close();
        return JSON.stringify(cells);
      });
    },
  };
}
