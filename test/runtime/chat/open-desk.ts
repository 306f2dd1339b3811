import { join } from "node:path";
import { open } from "lmdb";
import { expect, onTestFinished, vi } from "vitest";
import { toMarkdown } from "../../../src/answer/markdown.js";
import { whileLocked } from "../../../src/store/file-lock.js";
import { decode } from "../../../src/store/format.js";
import { openWorld } from "../../support/akinator.js";
import { eventually } from "../../support/deployments.js";
import { PROSE } from "../scenes.js";

// Drawing is most of an answer's work, and the end-to-end tests see real charts.
vi.mock("../../../src/answer/chart/index.js", () => ({
  drawChart: async () => Uint8Array.of(137, 80, 78, 71),
  warmChartRenderer: async () => {},
}));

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
    async openThread() {
      exchange.thread = exchange.request.conversation ?? `thread-${exchange.request.id}`;
    },
  };
}

/** The real core, queue and store behind a surface that only records. */
export async function openDesk({ model = {}, settings = {}, works = true, ...rest } = {}) {
  const world = await openWorld({ model: model && { prose: PROSE, ...model }, settings, ...rest });
  const exchanges = new Map();
  const surfaces = { discord: ({ id }) => surfaceOf(exchanges.get(id)) };
  const start = (role) => world.akinator.startService({ surfaces, listens: true, works: true, ...role });
  let service = await start({ works });
  onTestFinished(() => service.stop(0));

  function send(text, { user = "alice", before, ...fields } = {}) {
    const request = {
      id: `discord-${exchanges.size + 1}`,
      platform: "discord",
      workspace: "discord:club",
      user: { id: user, name: user },
      command: "ask",
      text,
      options: {},
      private: false,
      overheard: false,
      ...fields,
    };
    const exchange = Object.assign(exchangeFor(request), before && { before });
    exchanges.set(request.id, exchange);
    return Object.assign(exchange, { taken: service.submit(request) });
  }

  const metric = async (name) => Number((await service.metrics()).split(`\nakinator_${name} `)[1]?.split("\n")[0] ?? 0);
  const jobs = async () => (await metric('queue_depth{lane="read"}')) + (await metric('queue_depth{lane="reason"}'));
  const idle = () => eventually(async () => expect(await jobs()).toBe(0));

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
    press: (button, fields) => ask("", { button, private: button.includes(":me:"), ...fields }),
    resend: ({ request }) => service.submit(request),
    stop: (graceMs = 0) => service.stop(graceMs),
    async restart() {
      await service.stop(0);
      service = await start();
    },
    /** Every name and value in the store, as text. */
    stored() {
      const path = join(world.settings.AKINATOR_DATA_DIR, "store.mdb");
      return whileLocked(path, async () => {
        const file = open({ path });
        const cells = Array.from(file.openDB({ name: "cells" }).getRange(), ({ key, value }) => [
          key,
          value[1].some(Boolean) && decode(value[1], "the test"),
        ]);
        await file.close();
        return JSON.stringify(cells);
      });
    },
  };
}
