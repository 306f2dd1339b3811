import { toMarkdown } from "../../../src/answer/markdown.js";
import { addDays } from "../../../src/domain/dates.js";
import { run } from "../../../src/features/watch/alerts/run.js";
import { sweep } from "../../../src/features/watch/alerts/sweep.js";
import { recordingLog } from "../../support/log.js";
import { closesOn, pricesOf, weekdays } from "../../support/made-up-prices.js";
import { temporaryStore } from "../../support/store.js";
import { found, missing, planOf } from "../../understand/conversation.js";

export const CHANNEL = { platform: "discord", id: "general", address: {} };

/**
 * Alerts over a real store and a scripted market, in which NVDA has stood at 100 on 1,000 shares a day for a year,
 * to Monday 7 April 2025. `posts` holds what the outbox would post: each key once.
 */
export async function openDesk() {
  const state = {
    today: "2025-04-07",
    closes: closesOn(weekdays("2024-04-01", "2025-04-07"), () => 100),
    splits: [],
    quote: {},
    volumes: {},
    earnings: [],
    closure: undefined,
    isHistoryDown: false,
  };
  const asked = [];
  const sent = new Map();

  const volumeOn = (date) => state.volumes[date] ?? 1000;
  function quoteOf(symbol) {
    const [[, previousClose], [date, price]] = Object.entries(state.closes).slice(-2);
    const prices = Object.values(state.closes);
    const quote = { price, previousClose, date, currency: "USD", marketState: "closed", ...state.quote };
    return {
      instrument: { symbol, name: "NVIDIA Corporation", type: "equity" },
      timeMs: Date.parse(`${quote.date}T20:00Z`),
      volume: volumeOn(quote.date),
      dayChange: quote.price / quote.previousClose - 1,
      high52w: Math.max(101, ...prices),
      low52w: Math.min(99, ...prices),
      ...quote,
    };
  }
  const replies = {
    quotes: ({ symbols }) => found(symbols.map(quoteOf)),
    prices: ({ symbol }) =>
      state.isHistoryDown
        ? missing("unavailable")
        : found(
            pricesOf(symbol, state.closes, { splits: state.splits, volume: Object.keys(state.closes).map(volumeOn) }),
          ),
    earnings: () => found({ results: state.earnings, estimates: [] }),
    companyNews: () =>
      found([
        { title: "Nvidia opens a plant", publisher: "Wire", date: addDays(state.today, -3) },
        { title: "Nvidia shares react to new rules", publisher: "Wire", date: state.today },
      ]),
  };
  const services = {
    store: await temporaryStore(),
    log: recordingLog(),
    config: { AKINATOR_ALERT_INTERVAL_S: 300 },
    clock: { today: () => state.today },
    market: {
      async get(capability, query) {
        asked.push(capability);
        return replies[capability](query);
      },
    },
    outbox: {
      send: async (announcement) => void sent.set(announcement.key, sent.get(announcement.key) ?? announcement),
      closureOf: async () => state.closure,
    },
  };

  let requests = 0;
  /** Runs a command's text or a plan. */
  async function order(command, more = {}) {
    const plan = typeof command === "string" ? await planOf(`/${command}`) : command;
    const request = {
      id: `r${++requests}`,
      workspace: "w",
      user: { id: "ann", name: "Ann" },
      channel: CHANNEL,
      ...more,
    };
    const report = await run(plan, {
      request,
      services,
      market: services.market,
      today: state.today,
      step: (_, work) => work(),
    });
    return { ...report, text: toMarkdown(report.card), alerts: report.results.alerts };
  }

  /** Sweeps twice at once and then again, as workers would. Resolves with the new posts. */
  async function check() {
    const before = sent.size;
    await Promise.all([sweep(services), sweep(services)]);
    await sweep(services);
    return [...sent.values()].slice(before).map(({ channel, messages: [{ blocks, mention }] }) => {
      return { channel, mention, headline: blocks[0].text, text: toMarkdown(blocks) };
    });
  }

  /** Moves to a day that closes at `price`, and checks. `quote` overrides what the vendor's quote says. */
  function trade(date, price, quote = {}) {
    Object.assign(state, { today: date, quote, closes: { ...state.closes, [date]: price } });
    return check();
  }

  /** Adjusts the history as a vendor does once a split has happened. */
  function split(date, ratio) {
    state.splits = [...state.splits, { date, ratio }];
    state.closes = Object.fromEntries(Object.entries(state.closes).map(([day, close]) => [day, close / ratio]));
  }
  return { state, services, asked, order, check, trade, split };
}
