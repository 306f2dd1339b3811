import type { Bot } from "../rig/bot.js";
import { symbolAt } from "../rig/questions.js";
import type { Row } from "../rig/report.js";
import { medianBy, repeat, timed } from "../rig/timing.js";
import { inWorld } from "../rig/world.js";
import { SLOW_SERVICES } from "./answers.js";
import { speedRow } from "./row.js";

const NO_MODEL = { dataMs: SLOW_SERVICES.dataMs };
const SCREENS = 3;

const median = (times: number[]): number => medianBy(times, (ms) => ms);

/** Asked as free text, so that choosing the command is timed too. A card with no figure is not an answer. */
async function lookUp(bot: Bot, question: string): Promise<number> {
  return timed(async () => {
    const { kind, facts } = await bot.ask("ask", question);
    if (kind !== "lookup" || facts.length === 0) throw new Error(`"${question}" got no figure`);
  });
}

/** Each cold sample is about a new symbol. The first is left out: it also fetches Yahoo's cookie. */
function figures(): Promise<Row[]> {
  return inWorld(NO_MODEL, async (world) => {
    const bot = await world.start("serve");
    const revenue = (n: number): Promise<number> => lookUp(bot, `what was ${symbolAt(n)}'s revenue in 2024?`);
    const returns = (n: number): Promise<number> => lookUp(bot, `how did ${symbolAt(n)} do in 2024?`);
    const [coldAccounts, coldPrices] = [await repeat(6, revenue), await repeat(6, returns)];
    const cached = await repeat(150, (n) => (n % 2 === 0 ? revenue(0) : returns(0)));
    return [
      speedRow("Look-up in the accounts, cold data", median(coldAccounts.slice(1)), 400, "ms"),
      speedRow("Look-up in the prices, cold data", median(coldPrices.slice(1)), 400, "ms"),
      speedRow("Look-up, cached data", median(cached.slice(50)), 25, "ms"),
    ];
  });
}

/** Quotes are kept for a minute, so each sample has a bot and a store of its own. */
function oneScreen(): Promise<{ ms: number; companies: number }> {
  return inWorld(NO_MODEL, async ({ start, yahoo }) => {
    // The stand-in knows a dozen companies, so the rest get a copy of Apple's quote.
    let apple: object | undefined;
    yahoo.rewrite(({ quoteResponse }, { query }) => {
      if (!quoteResponse) return;
      apple ??= quoteResponse.result[0];
      quoteResponse.result = (query.symbols ?? "").split(",").map((symbol) => ({ ...apple, symbol }));
    });
    const bot = await start("serve");
    await bot.ask("ask", "screen AAPL MSFT P/E over 0");
    let companies = 0;
    const ms = await timed(async () => {
      companies = (await bot.ask("ask", "screen P/E over 0")).facts.length;
    });
    return { ms, companies };
  });
}

export async function lookUps(): Promise<Row[]> {
  const { ms, companies } = medianBy(await repeat(SCREENS, oneScreen), (screen) => screen.ms);
  return [...(await figures()), speedRow(`Screen of ${companies} companies, cold data`, ms, 1000, "ms")];
}
