import type { IsoDate } from "../../../domain/dates.js";
import { formatChange, formatDate, formatList, formatPrice } from "../../../domain/format.js";
import type { Gap, Ledger } from "../../../domain/ledger.js";
import type { Quote } from "../../../domain/market.js";
import { priceCurrency } from "../../../research/price-facts.js";
import { fetchQuotes } from "../../../research/quotes.js";
import type { Run } from "../../../workflow/run.js";
import type { AlertPlan } from "../plan.js";
import { type Alert, type Condition, describeCondition, eventsOf } from "./alert.js";
import { AlertBooks, MAX_ALERTS, type NewAlert } from "./alert-books.js";
import { followedVerdict } from "./following.js";
import { priceTrigger } from "./triggers.js";
import { vet } from "./vetting.js";

export interface Setting {
  added: Alert[];
  /** One sentence for each alert that is set, now or already. */
  confirmations: string[];
  refusals: Gap[];
  ledger: Ledger;
}

export function keyOf(requestId: string, nth: number): string {
  return `${requestId}.${nth}`;
}

/** Sets those of a plan's alerts that make sense at the present prices. It may be repeated. */
export async function setAlerts(plan: AlertPlan & { action: "set" | "follow" }, run: Run): Promise<Setting> {
  const { request, market, today } = run;
  const { quotes, ledger } = await fetchQuotes(market, plan.symbols);
  const vetted = await Promise.all(
    [...quotes].map(async ([symbol, quote]) => {
      const conditions =
        plan.action === "follow"
          ? [await followedVerdict(plan, quote, market)]
          : plan.asked.filter((each) => each.symbol === symbol).map(({ condition }) => vet(condition, quote, today));
      return conditions.map((condition) => ({ quote, condition }));
    }),
  );
  const channel = plan.action === "follow" ? (request.buttonThread ?? request.channel) : request.channel;
  const refusals = new Set<string>();
  const wanted: NewAlert[] = [];
  for (const [i, { quote, condition }] of vetted.flat().entries()) {
    if (typeof condition === "string") refusals.add(condition);
    else wanted.push({ key: keyOf(request.id, i), channel, ...startingFrom(quote, condition) });
  }

  const setting: Setting = { added: [], confirmations: [], refusals: [], ledger };
  for (const addition of await new AlertBooks(run.services.store).add(request, wanted)) {
    if ("added" in addition) {
      setting.added.push(addition.added);
      setting.confirmations.push(confirmationOf(addition.added, quotes.get(addition.added.symbol), today));
    } else if ("duplicate" in addition) {
      const { id, symbol } = addition.duplicate;
      setting.confirmations.push(
        `You already have that as alert ${id}: ${symbol} ${describeCondition(addition.duplicate)}.`,
      );
    } else {
      refusals.add(`You can have up to ${MAX_ALERTS} alerts, so I did not set one on ${addition.overLimit.symbol}.`);
    }
  }
  return { ...setting, refusals: [...refusals].map((text) => ({ text, failed: false })) };
}

/** What has already happened today is told in the reply, and so does not fire. */
function startingFrom(quote: Quote, condition: Condition): Omit<NewAlert, "key"> {
  const { instrument, date, price } = quote;
  return {
    symbol: instrument.symbol,
    currency: priceCurrency(quote),
    condition,
    basis: { date, price },
    setAtMs: Date.now(),
    firedFor: priceTrigger({ condition }, quote) && date,
  };
}

function confirmationOf(alert: Alert, quote: Quote | undefined, today: IsoDate): string {
  const { id, symbol, currency, basis, condition } = alert;
  const price = `It is at ${formatPrice(basis.price, currency, symbol)}`;
  if (condition.type === "verdict") {
    const events = formatList(eventsOf(condition, currency, symbol));
    return `Following the ${condition.rating} verdict on ${symbol}, as alert ${id}. ${price}, and I am watching for ${events}.`;
  }
  return `Alert ${id} is set: ${symbol} ${describeCondition(alert)}. ${(quote && remarkOn(alert, quote, price, today)) ?? `${price}.`}`;
}

function remarkOn(
  { symbol, condition, firedFor, currency }: Alert,
  quote: Quote,
  price: string,
  today: IsoDate,
): string | undefined {
  const { dayChange = 0, nextEarnings, nextEarningsConfirmed } = quote;
  const already = `${firedFor === today ? "today" : `on ${formatDate(quote.date)}`}, so I will tell you of the next time.`;
  if (condition.type === "move" && firedFor) return `It moved ${formatChange(dayChange)} ${already}`;
  if (condition.type === "extreme") {
    const end = quote[`${condition.end}52w`];
    if (firedFor) return `It made one ${already}`;
    return end === undefined
      ? undefined
      : `${price}, and the ${condition.end} is ${formatPrice(end, currency, symbol)}.`;
  }
  if (condition.type !== "earnings") return undefined;
  if (!nextEarnings) return "I have no date for the next yet.";
  return `The next are ${nextEarningsConfirmed ? "due" : "estimated for"} ${formatDate(nextEarnings)}.`;
}
