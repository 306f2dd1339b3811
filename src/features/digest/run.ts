import { readAsCommand } from "../../answer/footer.js";
import { toMarkdown } from "../../answer/markdown.js";
import { askerName } from "../../answer/names.js";
import { failedReport, plainReport } from "../../answer/plain-reports.js";
import type { Offer, Report } from "../../domain/answer.js";
import type { Text } from "../../domain/blocks.js";
import type { Request } from "../../domain/request.js";
import type { Schedule, ScheduleSpec } from "../../domain/schedule.js";
import type { Run } from "../../workflow/run.js";
import { composeDigest } from "./compose.js";
import { write } from "./grammar.js";
import { pagesOf } from "./pages.js";
import type { DigestPlan } from "./plan.js";
import { cronOf, isWhole, timingOf, writeTiming } from "./timing.js";

export async function run(plan: DigestPlan, run: Run): Promise<Report> {
  if (plan.action === "now") return showNow(plan, run);
  const { request, services } = run;
  const id = plan.club ? "digest:club" : `digest:member:${request.user.id}`;
  const { earlier } = await run.step("earlier", async () => ({
    earlier: (await services.schedules.list(request.workspace)).find((schedule) => schedule.id === id),
  }));
  if (plan.action === "status") return reply(plan, earlier ? describe(earlier, plan) : noneFor(plan));
  const refusal = refusalOf(plan, request);
  if (refusal) return failedReport(plan, { text: refusal, failed: false });

  const spec = plan.action === "resume" ? plan.earlier : specOf(plan, id, request);
  const offers = plan.action === "resume" ? [] : [undoOf(plan, earlier)];
  if (spec)
    return { ...reply(plan, describe(await run.step("set", () => services.schedules.set(spec)), plan)), offers };
  if (!earlier) return reply(plan, noneFor(plan));
  await run.step("remove", async () => ({ removed: await services.schedules.remove(request.workspace, id) }));
  return { ...reply(plan, `${plan.club ? "The club's" : "Your"} digest is off.`), offers };
}

async function showNow(plan: DigestPlan, run: Run): Promise<Report> {
  const { workspace, user } = run.request;
  const { blocks, sources, ledger, named } = await composeDigest(
    { workspace, member: plan.club ? undefined : { id: user.id, name: askerName(run.request) } },
    run.services,
  );
  await run.noteNamed(named);
  const [card = [], ...thread] = pagesOf(blocks);
  return {
    plan,
    card: [...card, { type: "note", text: [...readAsCommand(write(plan)), sources] }],
    ledger,
    ...(ledger.facts.length === 0 && { failed: true }),
    // A private answer has no thread, and points to its memo instead.
    ...(thread.length > 0 ? { thread, memo: toMarkdown(blocks), actions: ["memo"] } : { actions: [] }),
  };
}

function refusalOf({ action, club }: DigestPlan, request: Request): string | undefined {
  if (club && !request.isAdmin) {
    return "Only an admin can schedule or stop the club's digest. Leave out “club” to get your own by direct message.";
  }
  if (action !== "schedule") return undefined;
  if (!request.channel) return "A scheduled digest needs Discord or Slack to be posted in. “digest now” works here.";
  if (club && request.channel.id === request.directChannel?.id) {
    return "The club's digest is posted where it is scheduled. Please ask in that channel, and not privately.";
  }
  return undefined;
}

/** A member's own digest goes to their DM, wherever they ask for it. The club's outlives the admin who set it. */
function specOf({ action, timing, club }: DigestPlan, id: string, request: Request): ScheduleSpec | undefined {
  const { workspace, user } = request;
  const channel = club ? request.channel : request.directChannel;
  if (action !== "schedule" || !isWhole(timing) || !channel) return undefined;
  const whose = club ? { payload: {} } : { owner: user.id, payload: { member: user } };
  return { workspace, id, task: "digest", cron: cronOf(timing), timeZone: timing.timeZone, channel, ...whose };
}

function describe(schedule: Schedule, { club, action }: DigestPlan): Text {
  const whose = club ? "The club's digest" : "Your digest";
  const when = writeTiming(timingOf(schedule));
  if (schedule.endedBecause)
    return `${whose} (${when}) has ended. ${schedule.endedBecause} Schedule it again to restart it.`;
  const where = club
    ? action === "schedule"
      ? "in this channel"
      : "in the channel where it was set"
    : "by direct message";
  const next = new Date(schedule.nextAtMs).toLocaleDateString("en-GB", {
    timeZone: schedule.timeZone,
    weekday: "long",
    day: "numeric",
    month: "long",
  });
  return [`${whose} comes `, { bold: when }, `, ${where}. The next is on ${next}.`];
}

function noneFor({ club }: DigestPlan): string {
  const example = `digest every Monday at 9:00 Europe/London${club ? " --club" : ""}`;
  return `${club ? "The club has" : "You have"} no digest scheduled here. To start one: “${example}”.`;
}

function undoOf({ club }: DigestPlan, earlier: Schedule | undefined): Offer {
  const runs: DigestPlan = { kind: "digest", action: "resume", symbols: [], notes: [], club, earlier };
  return { label: "Undo", runs, who: club ? "admin" : "asker", once: true };
}

function reply(plan: DigestPlan, text: Text): Report {
  return plainReport(plan, [{ type: "text", text }]);
}
