import { listOf } from "../../../answer/evidence.js";
import { readAsCommand } from "../../../answer/footer.js";
import { askerName } from "../../../answer/names.js";
import { plainReport } from "../../../answer/plain-reports.js";
import type { Offer, Report } from "../../../domain/answer.js";
import type { Block, Text } from "../../../domain/blocks.js";
import { formatCount, formatDate, formatList, formatPrice } from "../../../domain/format.js";
import { type Gap, ledgerOf } from "../../../domain/ledger.js";
import type { Quote } from "../../../domain/market.js";
import type { Channel } from "../../../domain/request.js";
import { fetchQuotes } from "../../../research/quotes.js";
import type { Run } from "../../../workflow/run.js";
import type { AlertPlan } from "../plan.js";
import { type Alert, describeCondition } from "./alert.js";
import { AlertBooks, MAX_ALERTS } from "./alert-books.js";
import { write } from "./grammar.js";
import { keyOf, setAlerts } from "./setting.js";
import { checkBook } from "./sweep.js";
import { priceTrigger } from "./triggers.js";

type Reply = Pick<Report, "card"> & Partial<Pick<Report, "failed" | "ledger" | "offers">>;

const EXAMPLES =
  "Try “alert NVDA below 150”, “alert TSLA moves 5%”, “alert AAPL 52-week high” or “alert CRM earnings”.";

export async function run(plan: AlertPlan, run: Run): Promise<Report> {
  const books = new AlertBooks(run.services.store);
  const reply = await replyTo(plan, books, run);
  const { alerts } = await books.of(run.request);
  const summaries = alerts.map((alert) => ({
    id: alert.id,
    symbol: alert.symbol,
    condition: describeCondition(alert),
  }));
  return { ...plainReport(plan, []), ...reply, results: { alerts: summaries } };
}

function replyTo(plan: AlertPlan, books: AlertBooks, run: Run): Promise<Reply> {
  switch (plan.action) {
    case "list":
      return list(books, run);
    case "set":
    case "follow":
      return set(plan, books, run);
    case "remove":
      return remove(plan, books, run);
    case "undo":
      return undo(plan, books, run);
  }
}

async function set(plan: AlertPlan & { action: "set" | "follow" }, books: AlertBooks, run: Run): Promise<Reply> {
  const { added, confirmations, refusals, ledger } = await run.step("set", () => setAlerts(plan, run));
  const replaced = added.length > 0 ? await removeReplaced(plan, books, run) : [];
  const gaps = [...ledger.gaps, ...refusals];
  const readAs = plan.action === "set" ? readAsCommand(write(plan)) : [];
  const card: Block[] = [
    ...sentences(confirmations),
    ...sentences(told("It replaces", replaced)),
    ...warnings(gaps),
    {
      type: "note",
      text: [...readAs, [...plan.notes, added.length > 0 ? howYouWillHear(plan, run) : "No alert was set."].join(" ")],
    },
  ];
  return {
    card,
    ...(confirmations.length === 0 && { failed: true }),
    ledger: ledgerOf(ledger, { gaps }),
    offers: undoOffer({ removeKeys: added.map(({ key }) => key), restore: replaced }),
  };
}

async function removeReplaced(plan: AlertPlan, books: AlertBooks, { thread, request, step }: Run): Promise<Alert[]> {
  if (plan.action !== "set" || !plan.replaces) return [];
  const keys = thread.turns.slice(-plan.replaces).map(({ answerId }) => keyOf(answerId, 0));
  return step("replace", () => books.remove(request, ({ key }) => keys.includes(key)));
}

function howYouWillHear({ action }: AlertPlan, run: Run): string {
  const { channel, directChannel, buttonThread, user } = run.request;
  if (!channel) return `Outside chat I cannot notify you. ${howOften(run)}`;
  const ownPlace = channel.id === directChannel?.id ? "by direct message" : "here";
  const where = action === "follow" && buttonThread ? "in the debate's thread" : ownPlace;
  return `I will tell you ${where}, ${user.name}. ${howOften(run)}`;
}

function howOften({ request, services }: Run): string {
  if (!request.channel) return "Typing “alert” checks yours, on prices that may be delayed.";
  const minutes = Math.round(services.config.AKINATOR_ALERT_INTERVAL_S / 60);
  return `Prices are checked every ${minutes > 10 ? minutes : "few"} minutes, and may be delayed.`;
}

async function remove({ ids, symbols }: AlertPlan & { action: "remove" }, books: AlertBooks, run: Run): Promise<Reply> {
  const isAll = ids.length + symbols.length === 0;
  const isChosen = ({ id, symbol }: Alert): boolean => isAll || ids.includes(id) || symbols.includes(symbol);
  const removed = await run.step("remove", () => books.remove(run.request, isChosen));
  const absent = [
    ...ids.filter((id) => !removed.some((alert) => alert.id === id)).map(String),
    ...symbols.filter((symbol) => !removed.some((alert) => alert.symbol === symbol)).map((symbol) => `on ${symbol}`),
  ];
  const text = isAll
    ? "You have no alerts."
    : `You have no alert ${formatList(absent, "or")}. Type “alert” to list yours.`;
  const gaps = absent.length > 0 || removed.length === 0 ? [{ text, failed: false }] : [];
  return {
    card: [...sentences(told("Removed", removed)), ...warnings(gaps)],
    ledger: ledgerOf({ gaps }),
    offers: undoOffer({ removeKeys: [], restore: removed }),
  };
}

async function undo(
  { removeKeys, restore }: AlertPlan & { action: "undo" },
  books: AlertBooks,
  run: Run,
): Promise<Reply> {
  const { request } = run;
  const lines = await run.step("undo", async () => {
    const removed = await books.remove(request, ({ key }) => removeKeys.includes(key));
    const additions = await books.add(request, restore);
    const restored = additions.flatMap((addition) => ("added" in addition ? addition.added : []));
    const isFull = additions.some((addition) => "overLimit" in addition);
    return [
      ...told("Removed", removed),
      ...told("Restored", restored),
      ...(isFull ? [`You can have up to ${MAX_ALERTS} alerts.`] : []),
    ];
  });
  return { card: sentences(lines.length > 0 ? lines : ["There is nothing left to undo."]) };
}

async function list(books: AlertBooks, run: Run): Promise<Reply> {
  const { request, services, market } = run;
  if (!request.channel) await checkBook(services, await books.of(request));
  const { alerts, firings } = await books.of(request);
  const { quotes, ledger } = await fetchQuotes(market, [...new Set(alerts.map(({ symbol }) => symbol))]);
  const closedSince = async (channel: Channel | undefined, sinceMs: number): Promise<string | undefined> => {
    const closure = channel && (await services.outbox.closureOf(channel));
    return closure && closure.atMs >= sinceMs ? closure.reason : undefined;
  };
  const standing = alerts.map(async (alert) =>
    describeAlert(
      alert,
      quotes.get(alert.symbol),
      alert.endedBecause ?? (await closedSince(alert.channel, alert.setAtMs)),
    ),
  );
  const fired = firings.map(async ({ text, date, channel, atMs }) => {
    const reason = await closedSince(channel, atMs);
    return `${formatDate(date)}: ${text}.${reason ? ` I may not have reached you. ${reason}` : ""}`;
  });
  const name = askerName(request);
  const how =
    alerts.length > 0 ? `Remove one by its number: “alert remove ${alerts[0]?.id}”. ${howOften(run)}` : EXAMPLES;
  const card: Block[] = [
    {
      type: "headline",
      text: `${name ? `${name} has` : "You have"} ${alerts.length > 0 ? formatCount(alerts.length, "alert") : "no alerts"}`,
    },
    ...listOf(undefined, await Promise.all(standing)),
    ...listOf("Fired lately", await Promise.all(fired)),
    ...warnings(ledger.gaps),
    { type: "note", text: how },
  ];
  return { card, ledger };
}

function describeAlert(alert: Alert, quote: Quote | undefined, endedBecause: string | undefined): Text {
  const now = quote && standingOf(alert, quote);
  const state = endedBecause ? `. Ended: ${endedBecause}` : now ? ` (${now})` : "";
  return [`#${alert.id} `, { bold: alert.symbol }, ` ${describeCondition(alert)}${state}`];
}

function standingOf({ symbol, condition, currency }: Alert, quote: Quote): string | undefined {
  const { price, nextEarnings, nextEarningsConfirmed } = quote;
  if (condition.type === "earnings") {
    return nextEarnings && `${nextEarningsConfirmed ? "due" : "estimated for"} ${formatDate(nextEarnings)}`;
  }
  // A level waits for the next check, and for longer if the price is in doubt.
  const isPassed = (condition.type === "level" || condition.type === "verdict") && priceTrigger({ condition }, quote);
  return `now ${formatPrice(price, currency, symbol)}${isPassed ? "; I have yet to rule out a split or a bad price" : ""}`;
}

function told(verb: string, alerts: Alert[]): string[] {
  return alerts.map((alert) => `${verb} alert ${alert.id}: ${alert.symbol} ${describeCondition(alert)}.`);
}

function sentences(lines: string[]): Block[] {
  return lines.length === 1 ? [{ type: "text", text: lines }] : listOf(undefined, lines);
}

function warnings(gaps: Gap[]): Block[] {
  return gaps.map(({ text }) => ({ type: "warning", text }));
}

function undoOffer(change: { removeKeys: string[]; restore: Alert[] }): Offer[] {
  if (change.removeKeys.length + change.restore.length === 0) return [];
  const runs: AlertPlan = { kind: "alert", action: "undo", symbols: [], notes: [], ...change };
  return [{ label: "Undo", runs, who: "asker", once: true }];
}
