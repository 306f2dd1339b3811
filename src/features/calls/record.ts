import { listOf } from "../../answer/evidence.js";
import { DISCLAIMER } from "../../answer/footer.js";
import { failedReport, plainReport } from "../../answer/plain-reports.js";
import type { Report } from "../../domain/answer.js";
import type { Block, Text } from "../../domain/blocks.js";
import { formatChange, formatCount, formatDate, formatList } from "../../domain/format.js";
import { ledgerOf } from "../../domain/ledger.js";
import { BOT_NAME, type Call, callerName, summarise, wasRight } from "../../record/call.js";
import { SCORING_RULE } from "../../record/scoring.js";
import { type Standing, standings } from "../../record/standings.js";
import { shortName } from "../../reference/listings.js";
import { compileDossier } from "../../research/dossier.js";
import type { Run } from "../../workflow/run.js";
import { trackRecordOf } from "./keeping.js";
import type { CallPlan, RecordPlan } from "./plan.js";

const ON_CARD = 5;
const IN_DETAILS = 15;
const LEADERS = 10;

/** Puts a member's own call on the record. */
export async function placeCall(plan: CallPlan, run: Run): Promise<Report> {
  const { workspace, user } = run.request;
  const record = trackRecordOf(run.services);
  const found = await compileDossier(run, plan.symbols, []);
  if (!found.ok) return failedReport(plan, found.gap);
  const [{ instrument, isStale, priceDate }] = found.subjects;
  const { symbol } = instrument;
  if (isStale)
    return failedReport(plan, {
      text: `Prices for ${symbol} stop on ${formatDate(priceDate)}, so a call on it could not be scored.`,
      failed: false,
    });

  const call: Call = { symbol, view: plan.view, caller: { member: user }, madeOn: run.today };
  const { earlier } = await run.step("call", async () => ({ earlier: await record.place(workspace, call) }));
  const name = `${shortName(instrument)} (${symbol})`;
  const text = earlier
    ? `Your ${earlier.view} call on ${name}, made on ${formatDate(earlier.madeOn)}, is still open. It stands until it is scored.`
    : `On the record, for everyone here to see: ${user.name} is ${plan.view} on ${name}.`;
  return plainReport(plan, [
    { type: "text", text },
    { type: "note", text: SCORING_RULE },
  ]);
}

/** Scores what is due, then shows the hit rates, the leaderboard and the calls. */
export async function showRecord(plan: RecordPlan, { request: { workspace }, services }: Run): Promise<Report> {
  const record = trackRecordOf(services);
  const [symbol] = plan.symbols;
  const unpriced = (await record.scoreDue(workspace)).filter((each) => !symbol || each === symbol);
  const outage = `I could not get the prices to score ${formatList(unpriced)}, so a call that is due may still show as open.`;
  const gaps = unpriced.length > 0 ? [{ text: outage, failed: true }] : [];
  const calls = (await record.calls(workspace)).filter((call) => !symbol || call.symbol === symbol);
  const live = calls.filter(({ backdated }) => !backdated);
  const groups = { Scored: live.filter(({ score }) => score), Open: live.filter(({ score }) => !score) };
  const backdated = calls.filter((call) => call.backdated);
  const listed = (from: number, to: number, suffix = ""): Block[] =>
    Object.entries(groups).flatMap(([title, group]) =>
      listOf(`${title}${suffix} (${group.length})`, group.slice(from, to).map(describeCall)),
    );

  const table = standings(live);
  const leaders = table.flatMap((standing, i) =>
    i < LEADERS || standing.isBot ? [describeStanding(standing, i + 1)] : [],
  );
  const card: Block[] = [
    { type: "headline", text: symbol ? `Track record: ${symbol}` : "Track record" },
    {
      type: "text",
      text: describeBot(
        table.find(({ isBot }) => isBot),
        live.length,
      ),
    },
    ...listOf("Leaderboard", leaders),
    ...listed(0, ON_CARD),
    ...gaps.map(({ text }): Block => ({ type: "warning", text })),
    { type: "note", text: `${SCORING_RULE} ${DISCLAIMER}` },
  ];
  const details = [
    ...listed(ON_CARD, ON_CARD + IN_DETAILS, ", continued"),
    ...listOf("Backdated, and never counted", backdated.slice(0, IN_DETAILS).map(describeCall)),
  ];
  return {
    ...plainReport(plan, card),
    ledger: ledgerOf({ gaps }),
    details,
    actions: details.length > 0 ? ["details"] : [],
    results: { record: { calls: calls.map(summarise) } },
  };
}

const percent = (fraction: number): string => `${Math.round(100 * fraction)}%`;

function describeBot(bot: Standing | undefined, calls: number): Text {
  if (calls === 0)
    return "There are no calls yet. Ask for an outlook or a debate, or make your own, such as “call NVDA up”.";
  if (!bot) return `None of ${BOT_NAME}'s bullish or bearish calls has been scored yet.`;
  const { right, count, low, high, alwaysBullishRight } = bot;
  return [
    `${BOT_NAME} was right on `,
    { bold: `${right} of ${formatCount(count, "call")} (${percent(right / count)})` },
    `; the 95% interval is ${percent(low)} to ${percent(high)}. Always saying bullish would have scored ${percent(alwaysBullishRight / count)}.`,
  ];
}

function describeStanding({ name, isBot, right, count, low, high }: Standing, place: number): Text {
  return [
    `#${place} `,
    { bold: isBot ? `${name} (the bot)` : name },
    `: ${right} of ${count} (${percent(low)} to ${percent(high)})`,
  ];
}

function describeCall(call: Call): Text {
  const { symbol, view, caller, madeOn, score } = call;
  const source = "workflow" in caller ? `'s ${caller.workflow === "predict" ? "outlook" : "debate"}` : "";
  const made = ` ${view}, ${callerName(caller)}${source}, ${formatDate(madeOn)}`;
  if (!score) return [{ bold: symbol }, made];
  const right = wasRight(call);
  const verdict = right === undefined ? "not counted" : right ? "right" : "wrong";
  return [
    { bold: symbol },
    `${made}: ${formatChange(score.return)} against ${formatChange(score.benchmarkReturn)}, ${verdict}`,
  ];
}
