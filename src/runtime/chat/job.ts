import type { Queue } from "../../domain/queue.js";
import type { ChatRequest, Platform } from "../../domain/request.js";
import type { Receipts, Surface, SurfaceFactory } from "../../domain/surface.js";
import type { Core } from "../core.js";
import type { Entry } from "../journal.js";

export interface ChatParts extends Core {
  queue: Queue;
  surfaces: Partial<Record<Platform, SurfaceFactory>>;
}

export interface Accepted {
  request: ChatRequest;
  askedAtMs: number;
}

/** The first entry in a job's journal. When it is gone, the job has finished. */
export const ACCEPTED: Entry<Accepted> = { entry: "accepted" };

/** The conversation that follows the card, where that is not the one that the request came from. */
export const NEW_THREAD: Entry<string> = { entry: "new-thread" };

/** The read lane has finished with the card. Touching it again could undo the reason lane's work. */
export const HANDED_OVER: Entry<true> = { entry: "handed-over" };

export function surfaceFor({ surfaces }: ChatParts, request: ChatRequest, receipts: Receipts): Surface {
  const open = surfaces[request.platform];
  if (!open)
    throw new Error(
      `This process has no token for ${request.platform}. Give every worker the same tokens as the server.`,
    );
  return open(request, receipts);
}
