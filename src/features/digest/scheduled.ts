import * as z from "zod";
import type { OutgoingMessage } from "../../domain/outbox.js";
import type { Schedule } from "../../domain/schedule.js";
import type { Services } from "../../workflow/run.js";
import { composeDigest } from "./compose.js";
import { pagesOf } from "./pages.js";
import { timingOf, writeTiming } from "./timing.js";

/** The club's has no member. */
const payloadSchema = z.object({ member: z.object({ id: z.string(), name: z.string() }).optional() });

export async function writeScheduled(schedule: Schedule, services: Services): Promise<OutgoingMessage[]> {
  const { member } = payloadSchema.parse(schedule.payload);
  const timing = timingOf(schedule);
  const reader = { workspace: schedule.workspace, member, isWeekly: timing.days.length === 1 };
  const { blocks, sources } = await composeDigest(reader, services);
  const stop = member
    ? "To stop it, type “digest off” where you set it."
    : "An admin can stop it with “digest off --club”.";
  const note = `Sent ${writeTiming(timing)}. ${stop} ${sources}`;
  return pagesOf([...blocks, { type: "note", text: note }]).map((page) => ({ blocks: page }));
}
