import * as z from "zod";
import { addDays, addMonths, daysBetween, type IsoDate } from "../../domain/dates.js";
import type { OptionsSummary } from "../../domain/market.js";
import { optionalNumber, resultsOf, utcDay } from "./fields.js";
import type { Session } from "./session.js";

const TARGET_DAYS = 30;
/** Further from the target than this, an expiry measures something else. */
const MAX_DAYS_OFF = 25;
/** How far from the price a strike may be and still count as at the money. */
const MAX_STRIKE_DISTANCE = 0.05;
const FRIDAY = 5;

const contracts = z
  .array(z.object({ strike: z.number(), bid: optionalNumber, impliedVolatility: optionalNumber }))
  .default([]);

const chainSchema = z.object({
  expirationDates: z.array(utcDay).default([]),
  quote: z.object({ regularMarketPrice: optionalNumber }).optional(),
  options: z.array(z.object({ expirationDate: utcDay, calls: contracts, puts: contracts })).default([]),
});

type Chain = z.infer<typeof chainSchema> | undefined;

/** Monthly options are the most traded, and asking for them by date saves first fetching the list of dates. */
export async function fetchOptions(
  session: Session,
  symbol: string,
  day: IsoDate,
): Promise<OptionsSummary | undefined> {
  const fetchChain = async (expiry: IsoDate): Promise<Chain> => {
    const query = { date: new Date(expiry) };
    const reply = await session((yahoo, options) => yahoo.options(encodeURIComponent(symbol), query, options));
    return chainSchema.optional().parse(resultsOf(reply, "optionChain")[0]);
  };
  const target = addDays(day, TARGET_DAYS);
  const monthly =
    nearest(
      target,
      [-1, 0, 1].map((months) => thirdFriday(addMonths(target, months))),
    ) ?? target;
  const chain = await fetchChain(monthly);
  if (!chain || chain.expirationDates.includes(monthly)) return atTheMoney(chain);
  const listed = nearest(target, chain.expirationDates);
  return listed ? atTheMoney(await fetchChain(listed)) : undefined;
}

function thirdFriday(inMonth: IsoDate): IsoDate {
  const earliest = `${inMonth.slice(0, 8)}15`;
  return addDays(earliest, (FRIDAY - new Date(earliest).getUTCDay() + 7) % 7);
}

function nearest(target: IsoDate, dates: IsoDate[]): IsoDate | undefined {
  const daysOff = (date: IsoDate): number => Math.abs(daysBetween(target, date));
  return dates.filter((date) => daysOff(date) <= MAX_DAYS_OFF).sort((a, b) => daysOff(a) - daysOff(b))[0];
}

/** The mean of the nearest call and put. With no bid, as overnight, Yahoo's volatility is a placeholder near zero. */
function atTheMoney(chain: Chain): OptionsSummary | undefined {
  const [price, expiry] = [chain?.quote?.regularMarketPrice, chain?.options[0]];
  if (!price || !expiry) return undefined;
  const distance = ({ strike }: { strike: number }): number => Math.abs(strike / price - 1);
  const volatilities = [expiry.calls, expiry.puts].flatMap((side) => {
    const quoted = side.filter((each) => each.bid && each.impliedVolatility && distance(each) <= MAX_STRIKE_DISTANCE);
    return quoted.sort((a, b) => distance(a) - distance(b))[0]?.impliedVolatility ?? [];
  });
  if (volatilities.length === 0) return undefined;
  const impliedVolatility = volatilities.reduce((sum, each) => sum + each) / volatilities.length;
  return { impliedVolatility, expiry: expiry.expirationDate };
}
