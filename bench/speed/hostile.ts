import { render as renderForDiscord } from "../../adapters/discord/render.js";
import { render as renderForSlack } from "../../adapters/slack/render.js";
import { factsFrom, ledgerOf } from "../../src/domain/ledger.js";
import { MAX_TEXT_LENGTH } from "../../src/domain/request.js";
import type { ChatMessage } from "../../src/domain/surface.js";
import type { MarketData } from "../../src/domain/vendor.js";
import { FEATURES } from "../../src/features/index.js";
import { CommandTable } from "../../src/runtime/commands.js";
import { Reader } from "../../src/understand/reader.js";
import { checkProse } from "../../src/verify/index.js";
import type { Row } from "../rig/report.js";
import { median, repeat, timed } from "../rig/timing.js";
import { speedRow } from "./row.js";

const TODAY = "2026-06-23";
/** The most that the figure check reads, and more than any model is allowed to write. */
const MAX_PROSE_LENGTH = 20_000;

/** Each is repeated to the full length. They aim at backtracking, and at work that is done for each pair of words. */
const SEEDS = [
  ...["a", "A", " ", "1", "1,", "1.", "$", "$1 ", "1% ", "-", "(", "[", "<", "*", "_", "`", "\\", "\n", ". "],
  ...["@everyone ", "<@1", "[a](", "<https://a|", "https://a.b/", "a.", "&amp;", "😀", "é\u0301", "\u202e", "\u200b"],
  ...["AAPL ", "AAPL vs ", "apple and ", "Zorblax Qux ", "microsfot ", "50% AAPL ", "$5k in tesla since 2020 "],
  ...["one hundred and ", "3 years ago ", "1/1/", "2020-", "jan 1 ", "what if ", "[F1] ", "[F1, ", "P/E of 28.5 and "],
];

const NO_DATA: MarketData = { get: async () => ({ ok: false, reason: "not-found", message: "There is no data." }) };
const LEDGER = ledgerOf({
  instruments: [{ symbol: "AAPL", name: "Apple Inc.", type: "equity" }],
  facts: factsFrom(
    { price: 200, pe: 28.5, netMargin: 0.22, beta: 1.2, volatility: 0.25, return1y: 0.01 },
    { symbol: "AAPL", currency: "USD", asOf: TODAY, source: { name: "Made up" } },
  ),
});

function messageOf(text: string): ChatMessage {
  return {
    blocks: [
      { type: "headline", text },
      { type: "figures", figures: [{ label: text, value: text }] },
      { type: "text", title: text, text: [text, { bold: text }, { code: text }] },
      { type: "list", items: [text, [{ link: text, url: "https://example.com" }]] },
      { type: "note", text },
    ],
  };
}

const grammars = await new CommandTable(FEATURES).grammars();
const reader = new Reader({ grammars, lists: [], market: NO_DATA, today: TODAY, hasModel: false });

const READERS: [name: string, length: number, read: (text: string) => unknown][] = [
  ["the question parser", MAX_TEXT_LENGTH, (text) => reader.read({ command: "ask", text, options: {} }, {})],
  ["the figure check", MAX_PROSE_LENGTH, (text) => checkProse(text, LEDGER)],
  ["Discord's renderer", MAX_TEXT_LENGTH, (text) => renderForDiscord(messageOf(text), { askerId: "1" })],
  ["Slack's renderer", MAX_TEXT_LENGTH, (text) => renderForSlack(messageOf(text), "U1")],
];

/** These run from source, because the executable offers no way to time one of them alone. */
export async function hostileText(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [name, length, read] of READERS) {
    let worst = { seed: "", ms: 0 };
    for (const seed of SEEDS) {
      const text = `${"".padEnd(length - 1, seed)}!`;
      const ms = median(await repeat(5, () => timed(() => read(text))));
      if (ms > worst.ms) worst = { seed, ms };
    }
    const seed = JSON.stringify(worst.seed).replace(/[|`*_<[]/g, "\\$&");
    rows.push(speedRow(`Hostile text through ${name}: the slowest of ${SEEDS.length}, ${seed}`, worst.ms, 50, "ms"));
  }
  return rows;
}
