import type { Headline } from "../../../domain/ledger.js";
import type { Quote } from "../../../domain/market.js";
import { headlinesUpTo } from "../../../research/moves.js";
import type { Services } from "../../../workflow/run.js";
import { type Alert, afterSplit, type Mark } from "./alert.js";
import { AlertBooks, type AlertOwner } from "./alert-books.js";
import { describeOccasion, noticeOf, type Occasion } from "./notices.js";
import { confirmedBy, followsOn, isOutsideItsRange, isStale } from "./quote-check.js";
import { ratioSince } from "./splits.js";
import { earningsTrigger, priceTrigger } from "./triggers.js";

/** Their writes reach the store together. */
const ALERTS_AT_ONCE = 25;

export type SweepParts = Pick<Services, "store" | "market" | "clock" | "outbox" | "log">;

export interface OwnedAlert {
  owner: AlertOwner;
  alert: Alert;
}

/** One symbol's alerts and its latest quote. `seen` is its last trusted price. */
interface Watched {
  alerts: OwnedAlert[];
  quote: Quote;
  source: string;
  seen: Mark | undefined;
}

/** Fires what is due. Resolves with whether the quote could be trusted. */
export async function checkSymbol(parts: SweepParts, watched: Watched): Promise<boolean> {
  const today = parts.clock.today();
  const trusted = await trustedPrice(parts, watched);
  const { quote, alerts } = trusted ?? watched;
  let headline: Promise<Headline | undefined> | undefined;
  const check = async (owned: OwnedAlert): Promise<void> => {
    const occasion =
      (trusted && priceTrigger(owned.alert, quote)) ??
      earningsTrigger(owned.alert, quote, today) ??
      (await resultsOut(parts, owned.alert, quote));
    if (!occasion) return;
    headline ??= freshestHeadline(parts, quote);
    await fire(parts, owned, occasion, { quote, source: watched.source, headline: await headline });
  };
  for (let i = 0; i < alerts.length; i += ALERTS_AT_ONCE)
    await Promise.all(alerts.slice(i, i + ALERTS_AT_ONCE).map(check));
  return trusted !== undefined;
}

/**
 * The quote, and the alerts with any split applied, or nothing if the price is stale or bad. The price history is
 * consulted whenever something would fire, or the price has jumped.
 */
async function trustedPrice(
  { market, store, clock }: SweepParts,
  { alerts, quote, seen }: Watched,
): Promise<Pick<Watched, "alerts" | "quote"> | undefined> {
  if (isStale(quote, clock.today()) || isOutsideItsRange(quote)) return undefined;
  const lastSeen = ({ basis }: Alert): Mark => (seen && seen.date >= basis.date ? seen : basis);
  const hasJumped = alerts.some(({ alert }) => !followsOn(quote, lastSeen(alert)));
  if (!hasJumped && !alerts.some(({ alert }) => priceTrigger(alert, quote))) return { alerts, quote };

  const history = await market.get("prices", { symbol: quote.instrument.symbol });
  if (!history.ok) return hasJumped ? undefined : { alerts, quote };
  const confirmed = confirmedBy(history.data, quote);
  if (!confirmed) return undefined;
  const adjusted: OwnedAlert[] = [];
  for (const { owner, alert } of alerts) {
    const ratio = ratioSince(history.data, alert.basis, quote.date);
    const basis = { date: quote.date, price: quote.price };
    const next = ratio === 1 ? alert : { ...alert, condition: afterSplit(alert.condition, ratio), basis };
    if (next !== alert) await new AlertBooks(store).advance(owner, alert.key, next);
    adjusted.push({ owner, alert: next });
  }
  return { alerts: adjusted, quote: confirmed };
}

/** A followed verdict's next results. They are asked for once they are due, or their date has passed or moved. */
async function resultsOut(
  { market, clock }: SweepParts,
  { condition }: Alert,
  quote: Quote,
): Promise<Occasion | undefined> {
  const awaited = condition.type === "verdict" ? condition.results : undefined;
  if (!awaited || (awaited.dueOn > clock.today() && awaited.dueOn === quote.nextEarnings)) return undefined;
  const earnings = await market.get("earnings", { symbol: quote.instrument.symbol });
  const [result] = earnings.ok ? earnings.data.results : [];
  return result && result.quarterEnd > awaited.after ? { type: "results", result } : undefined;
}

async function freshestHeadline({ market, clock }: SweepParts, { instrument }: Quote): Promise<Headline | undefined> {
  return (await headlinesUpTo({ market, today: clock.today() }, instrument)).headlines[0];
}

/** The post is stored before the alert changes, under a key that a repeat of this would use too. */
async function fire(
  { store, outbox, clock }: SweepParts,
  { owner, alert }: OwnedAlert,
  occasion: Occasion,
  facts: { quote: Quote; source: string; headline: Headline | undefined },
): Promise<void> {
  const books = new AlertBooks(store);
  const { channel } = alert;
  const isStillSet = (await books.of(owner)).alerts.some(({ key }) => key === alert.key);
  if (!isStillSet) return;
  const closure = channel && (await outbox.closureOf(channel));
  if (closure && closure.atMs > alert.setAtMs) {
    return books.advance(owner, alert.key, { ...alert, endedBecause: closure.reason });
  }
  const next = afterFiring(alert, occasion, facts.quote);
  const key = ["alert", alert.key, next?.firedFor ?? occasion.type].join(":");
  const summary = describeOccasion(occasion, alert, facts.quote, clock.today());
  if (channel) {
    const message = noticeOf({ summary, occasion, alert, next, owner: owner.user, ...facts });
    await outbox.send({ key, workspace: owner.workspace, channel, owner: owner.user.id, messages: [message] });
  }
  await books.advance(owner, alert.key, next, {
    key,
    text: summary,
    date: facts.quote.date,
    atMs: Date.now(),
    channel,
  });
}

/** Nothing, for an alert that has done its job. */
function afterFiring(alert: Alert, occasion: Occasion, quote: Quote): Alert | undefined {
  const { condition } = alert;
  if (occasion.type === "move" || occasion.type === "extreme") return { ...alert, firedFor: quote.date };
  if (occasion.type === "earnings") return { ...alert, firedFor: occasion.date };
  const hasLevels = occasion.type === "results" && condition.type === "verdict" && (condition.stop ?? condition.target);
  return hasLevels ? { ...alert, condition: { ...condition, results: undefined } } : undefined;
}
