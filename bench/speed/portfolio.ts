import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { addDays, type IsoDate } from "../../src/domain/dates.js";
import { type Akinator, createAkinator } from "../../src/index.js";
import type { Row } from "../rig/report.js";
import { median, repeat, timed } from "../rig/timing.js";
import { inWorld } from "../rig/world.js";
import { speedRow } from "./row.js";

const TRADES = 5000;
const INSTRUMENTS = 50;
const YEARS = 10;
const FACTOR = 10;
const SAMPLES = 3;

interface Cost {
  importMs: number;
  valueMs: number;
}

/** The instruments are price files, since the stand-in lists too few. An import's time includes its card's valuation. */
export function portfolio(): Promise<Row[]> {
  return inWorld({}, async ({ env, folder, yahoo }) => {
    const days = Array.from({ length: 365 * YEARS }, (_, ago) => addDays(yahoo.today, -ago))
      .filter((date) => new Date(date).getUTCDay() % 6 !== 0)
      .reverse();
    const prices = join(folder, "prices");
    await mkdir(prices);
    await repeat(INSTRUMENTS, (instrument) =>
      writeFile(join(prices, `${symbolOf(instrument)}.csv`), pricesOf(instrument, days)),
    );

    const akinator = await createAkinator({ ...env, AKINATOR_PRICE_DIR: prices, AKINATOR_LOG_LEVEL: "silent" });
    try {
      await costOf(akinator, INSTRUMENTS, days);
      const [usual, large] = [
        await medianCost(akinator, TRADES, days),
        await medianCost(akinator, TRADES * FACTOR, days),
      ];
      return [
        speedRow("Importing 5,000 trades in 50 instruments", usual.importMs, 2000, "ms"),
        speedRow("Valuing them over ten years, from cached prices", usual.valueMs, 500, "ms"),
        speedRow("Importing ten times the trades", large.importMs / usual.importMs, FACTOR, "times"),
        speedRow("Valuing ten times the trades", large.valueMs / usual.valueMs, FACTOR, "times"),
      ];
    } finally {
      await akinator.close();
    }
  });
}

async function medianCost(akinator: Akinator, trades: number, days: IsoDate[]): Promise<Cost> {
  const costs = await repeat(SAMPLES, () => costOf(akinator, trades, days));
  return {
    importMs: median(costs.map(({ importMs }) => importMs)),
    valueMs: median(costs.map(({ valueMs }) => valueMs)),
  };
}

async function costOf(akinator: Akinator, trades: number, days: IsoDate[]): Promise<Cost> {
  const file = { name: "trades.csv", content: Buffer.from(tradesOf(trades, days)).toString("base64") };
  const importMs = await timed(async () => {
    const { imported, text } = await akinator.ask("", { command: "portfolio", file });
    if (imported?.added !== trades) throw new Error(`The import was not whole: ${text}`);
  });
  const valueMs = await timed(async () => {
    const { portfolio: valued, text } = await akinator.ask("", { command: "portfolio" });
    const priced = valued?.positions.filter(({ value }) => value !== undefined);
    if (priced?.length !== INSTRUMENTS || !valued?.timeWeightedReturn)
      throw new Error(`The valuation was not whole: ${text}`);
  });
  await akinator.ask("undo", { command: "portfolio" });
  return { importMs, valueMs };
}

function symbolOf(instrument: number): string {
  return `FIRM${instrument}`;
}

function closeOf(instrument: number, day: number): string {
  return (50 + instrument + day / 50 + 5 * Math.sin(day / 20 + instrument)).toFixed(2);
}

function pricesOf(instrument: number, days: IsoDate[]): string {
  const rows = days.map(
    (date, day) => `${date},${closeOf(instrument, day)},${closeOf(instrument, day)},${day % 63 === 62 ? 0.3 : 0}`,
  );
  return ["Date,Close,Adj Close,Dividends", ...rows].join("\n");
}

/** Every third round of the instruments sells part of what the two before it bought. */
function tradesOf(count: number, days: IsoDate[]): string {
  const rows = Array.from({ length: count }, (_, trade) => {
    const [instrument, day] = [trade % INSTRUMENTS, Math.floor((trade / count) * days.length)];
    const side = Math.floor(trade / INSTRUMENTS) % 3 === 2 ? "Sell" : "Buy";
    return [days[day], side, symbolOf(instrument), 10 + (trade % 7) / 4, closeOf(instrument, day), 1].join();
  });
  return ["Date,Action,Symbol,Quantity,Price,Fees", ...rows].join("\n");
}
