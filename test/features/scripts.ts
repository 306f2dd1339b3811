import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { toMarkdown } from "../../src/answer/markdown.js";
import { startSerpApi } from "../stand-ins/serpapi.js";
import { weekdays } from "../support/made-up-prices.js";
import { temporaryFolder } from "../support/store.js";

export const INVENTED = "Sales grew 731.4% last year.";

/** Asks, and adds to the answer its report, its card as Markdown, and the events on the way. */
export async function run({ akinator }, command, text, options = {}, more = {}) {
  const events = [];
  const answer = await akinator.ask(text, { command, options, onEvent: (event) => events.push(event), ...more });
  const { report } = events.at(-1);
  return { ...answer, report, card: toMarkdown(report.card), events };
}

/** A word with no digit in it, by which one call's words can be found again. */
export const markOf = ({ index }) => `zorv${String(index).replace(/\d/g, (digit) => "abcdefghij"[digit])}q`;

const TOPICS = ["demand", "the brand", "the supply chain", "pricing", "the product range", "management", "regulation"];

/** Far more than any prompt asks for, citing the sheet that the call was given. */
export function ramble(call) {
  const facts = [...call.text.matchAll(/(\[F\d+\]) (Price|RSI|Net margin|P\/E|VIX|Beta) (?=[$\d])/g)];
  const cited = [
    ...new Map(facts.reverse().map(([, alias, label]) => [label, `The ${label} is ${alias}.`])).values(),
  ].reverse();
  const padding = TOPICS.map((topic) => `A careful investor would also weigh ${topic} before taking a firm view here.`);
  return [`My view is ${markOf(call)}.`, ...cited, ...padding].join(" ");
}

/** Rewrites the free text of every drafted reply with `say(call)`, then lets `change(call, reply)` replace fields. */
export function script(models, say = ramble, change = () => undefined) {
  const FREE_TEXT = /^(text|risk|answer|view|reversal|feedback)$/;
  const LISTS = /^(reasons|strengths|weaknesses|opportunities|threats)$/;
  models.respond((call, draft) => {
    const [toolCall] = draft.toolCalls ?? [];
    const spoken = JSON.parse(JSON.stringify(toolCall?.args ?? draft.json), (key, value) => {
      if (LISTS.test(key)) return value.map(() => say(call));
      return FREE_TEXT.test(key) && typeof value === "string" ? say(call) : value;
    });
    const reply = { ...spoken, ...change(call, spoken) };
    return toolCall ? { toolCalls: [{ name: toolCall.name, args: reply }] } : { json: reply };
  });
}

/** Settings under which these are the only headlines. */
export async function newsSettings(headlines, today = undefined) {
  const serpapi = await startSerpApi({ headlines, today });
  onTestFinished(serpapi.stop);
  return serpapi.env;
}

/** Settings under which `symbol` has only these days of prices. */
export function priceFileSettings(symbol, from, to) {
  const rows = weekdays(from, to).map((date, i) => {
    const close = (100 + i / 10 + (i % 3)).toFixed(2);
    return `${date},${close},${close}`;
  });
  const folder = temporaryFolder();
  writeFileSync(join(folder, `${symbol}.csv`), ["Date,Close,Adj Close", ...rows].join("\n"));
  return { AKINATOR_PRICE_DIR: folder };
}

export const sizeOf = ({ promptTokens, maxTokens }) => promptTokens + maxTokens;
export const finished = ({ calls }) => calls.filter(({ status }) => status === 200);

/** Both of Groq's default models refuse one request, once `when` holds. */
export function limitBothModels(models, when, wait = "0.2s") {
  for (const model of ["openai/gpt-oss-120b", "openai/gpt-oss-20b"])
    models.failNext("rate_limit", { model, wait, when });
}
