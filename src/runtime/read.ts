import type { IsoDate } from "../domain/dates.js";
import { ModelFailed } from "../domain/errors.js";
import type { Generated, ModelGateway, Usage } from "../domain/model.js";
import type { Plan } from "../domain/plan.js";
import type { Request } from "../domain/request.js";
import { understand } from "../understand/index.js";
import { contextOf } from "./conversations.js";
import type { Core } from "./core.js";
import { leaveFootprint } from "./footprints.js";
import type { Entry, Journal } from "./journal.js";

const UNREMEMBERED = new Set<Plan["kind"]>(["help", "chatter", "reset", "forget"]);

/** A request as it was understood, with all that it needs from its conversation. */
export interface Reading {
  plan: Plan;
  today: IsoDate;
  transcript: string[];
  lastAnswerId?: string;
  /** What understanding it cost, when rules were not enough. */
  usage: Usage;
}

const READING: Entry<Reading> = { entry: "reading" };

export function readingIn(journal: Journal): Reading {
  const reading = journal.get(READING);
  if (!reading) throw new Error("This request has not been read.");
  return reading;
}

/** Whether the request becomes part of its conversation. A private one may use the thread's context, but leaves none. */
export function isRemembered(request: Request, plan: Plan): boolean {
  return request.conversation !== undefined && !request.private && !UNREMEMBERED.has(plan.kind);
}

/** Understands a request and saves its plan. A conversation's requests must be read one at a time, in order. */
export async function read(
  core: Core,
  request: Request,
  journal: Journal,
  { given, isLimited }: { given?: Plan; isLimited: boolean },
): Promise<Reading> {
  const { conversations, clock, market, gateway, limits, store } = core;
  const isCapped = async (): Promise<boolean> =>
    isLimited && (await limits.checkTokens(request.workspace)) !== undefined;
  // Journalled before the conversation changes, or a replay of "double it" would double it again.
  const reading = await journal.step(READING.entry, async (): Promise<Reading> => {
    const conversation = await conversations.load(request);
    const [today, usage] = [clock.today(), { modelCalls: 0, tokens: 0 }];
    const plan =
      given ??
      (await understand(request, contextOf(conversation), {
        today,
        market,
        model: gateway && metered(gateway, usage, isCapped),
      }));
    if (isLimited && usage.tokens > 0) await limits.spendTokens(request.workspace, usage.tokens);
    const transcript = conversation.messages.map(({ role, text }) => `${role}: ${text}`);
    return { plan, today, transcript, lastAnswerId: conversation.subject?.requestId, usage };
  });
  if (request.conversation !== undefined && isRemembered(request, reading.plan)) {
    await Promise.all([
      leaveFootprint(store, request, { conversation: request.conversation }),
      conversations.addQuestion(request, reading.plan),
    ]);
  }
  return reading;
}

function metered(gateway: ModelGateway, total: Usage, isCapped: () => Promise<boolean>): ModelGateway {
  const count = async <T>(call: () => Promise<Generated<T>>): Promise<Generated<T>> => {
    if (await isCapped()) throw new ModelFailed("This workspace has used its model tokens for the day.");
    const generated = await call();
    total.modelCalls += generated.usage.modelCalls;
    total.tokens += generated.usage.tokens;
    return generated;
  };
  return {
    generate: (request) => count(() => gateway.generate(request)),
    chooseTool: (request) => count(() => gateway.chooseTool(request)),
  };
}
