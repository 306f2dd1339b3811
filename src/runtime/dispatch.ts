import { plainReport } from "../answer/plain-reports.js";
import type { Report } from "../domain/answer.js";
import { formatCount } from "../domain/format.js";
import type { Request } from "../domain/request.js";
import { explain } from "../workflows/explain.js";
import { followUp } from "../workflows/follow-up.js";
import { quote } from "../workflows/quote.js";
import type { Run } from "../workflows/run.js";
import { placeCall, showRecord } from "../workflows/track-record.js";
import { retrieve } from "./archive.js";
import type { Core } from "./core.js";
import { eraseFootprints } from "./footprints.js";
import { helpCard, OFF_TOPIC } from "./help.js";
import type { Reading } from "./read.js";

// Each graph is compiled once, when it is first needed.
const GRAPHS = {
  predict: () => import("../workflows/predict/index.js"),
  swot: () => import("../workflows/swot/index.js"),
  debate: () => import("../workflows/debate/index.js"),
};

export async function loadGraphs(): Promise<void> {
  await Promise.all(Object.values(GRAPHS).map((load) => load()));
}

/** Runs the workflow that a plan calls for. */
export async function dispatch(core: Core, request: Request, reading: Reading, run: Run): Promise<Report> {
  const { plan } = reading;
  const { workspace } = request;
  switch (plan.kind) {
    case "whatif":
    case "predict":
      return (await GRAPHS.predict()).predict(plan, run);
    case "swot":
      return (await GRAPHS.swot()).swot(plan, run);
    case "debate": {
      const panel = {
        analysts: [...new Set(core.config.AKINATOR_DEBATE_ANALYSTS)],
        riskRounds: core.config.AKINATOR_DEBATE_RISK_ROUNDS,
      };
      return (await GRAPHS.debate()).debate(plan, run, panel, (situation, day) =>
        core.lessons.recall(workspace, situation, day),
      );
    }
    case "quote":
      return quote(plan, run);
    case "explain":
      return explain(plan, run);
    case "followup": {
      const { lastAnswerId, transcript } = reading;
      const { report } = await run.step("earlier", async () => ({
        report: lastAnswerId ? await retrieve(core.store, request, lastAnswerId) : undefined,
      }));
      return followUp(plan, run, { report, transcript });
    }
    case "call":
      return placeCall(plan, run, core.record, request);
    case "record":
      return showRecord(plan, core.record, workspace);
    case "clarify":
      return plainReport(plan, plan.question);
    case "help":
      return plainReport(plan, helpCard());
    case "chatter":
      return plainReport(plan, OFF_TOPIC);
    case "reset":
      await core.conversations.reset(request);
      return plainReport(
        plan,
        reading.transcript.length > 0
          ? "I have forgotten this conversation."
          : "There was nothing to forget here. Use reset inside the thread or DM that you mean.",
      );
    case "forget": {
      await eraseFootprints(core.store, core.conversations, request);
      const calls = await run.step("forget", () => core.record.forgetMember(workspace, request.user.id));
      return plainReport(
        plan,
        `I have deleted your questions, their answers and ${formatCount(calls, "call")} from what I store for this workspace. Messages already posted stay in the chat.`,
      );
    }
  }
}
