import { askerName } from "../../answer/names.js";
import { failedReport, plainReport } from "../../answer/plain-reports.js";
import type { Report } from "../../domain/answer.js";
import type { Block } from "../../domain/blocks.js";
import { formatDate } from "../../domain/format.js";
import { BOT_NAME, type Call, memberIdOf } from "../../record/call.js";
import { followCall, ruleFor } from "../../record/scoring.js";
import { shortName } from "../../reference/listings.js";
import { compileDossier } from "../../research/dossier.js";
import type { Run } from "../../workflow/run.js";
import { trackRecordOf } from "./keeping.js";
import type { CallPlan } from "./plan.js";

/** Puts a member's own call on the record. */
export async function placeCall(plan: CallPlan, run: Run): Promise<Report> {
  const { workspace, user, channel } = run.request;
  const record = trackRecordOf(run.services);
  const found = await compileDossier(run, plan.symbols, []);
  if (!found.ok) return failedReport(plan, found.gap);
  const [{ instrument, isStale, priceDate }] = found.subjects;
  const { symbol } = instrument;
  if (isStale) {
    const text = `Prices for ${symbol} stop on ${formatDate(priceDate)}, so a call on it could not be scored.`;
    return failedReport(plan, { text, failed: false });
  }

  const call: Call = { symbol, view: plan.view, caller: { member: user }, madeOn: run.today, channel };
  const { earlier } = await run.step("call", async () => ({ earlier: await record.place(workspace, call) }));
  const name = `${shortName(instrument)} (${symbol})`;
  const due = `about ${formatDate(followCall(earlier ?? call).dueOn)}`;
  const asker = askerName(run.request);
  const text = earlier
    ? `Your ${earlier.view} call on ${name}, made on ${formatDate(earlier.madeOn)}, is still open. It stands until it is scored, ${due}.`
    : `${asker ? `${asker} is` : "You are"} ${plan.view} on ${name}, on the ${channel ? "public " : ""}record. ${channel ? "I will post the result" : "It is scored"} ${due}.`;
  const open = (await record.calls(workspace)).filter(
    (each) => each.symbol === symbol && memberIdOf(each) && !each.score,
  );
  return plainReport(plan, [
    { type: "text", text },
    ...tallyOf(open, plan),
    { type: "note", text: ruleFor(earlier ?? call) },
  ]);
}

/** Counts members' open calls on the symbol, however they were made, so that nobody counts twice. */
function tallyOf(open: Call[], { verdict }: CallPlan): Block[] {
  const bullish = open.filter(({ view }) => view === "bullish").length;
  const bearish = open.length - bullish;
  if (!verdict) {
    return open.length > 1 ? [{ type: "text", text: `Members so far: ${bullish} bullish, ${bearish} bearish.` }] : [];
  }
  const [agree, disagree] = verdict === "bullish" ? [bullish, bearish] : [bearish, bullish];
  const tally = { bold: `Agree ${agree} · Disagree ${disagree}` };
  return [{ type: "text", text: [tally, ` with ${BOT_NAME}'s ${verdict} call.`] }];
}
