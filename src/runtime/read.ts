import type { IsoDate } from "../domain/dates.js";
import type { Context, Interpretation, Plan, Turn } from "../domain/plan.js";
import type { Request } from "../domain/request.js";
import type { NamedGrammar } from "../understand/candidates.js";
import { Reader } from "../understand/reader.js";
import { parseCommandLine } from "./command-line.js";
import { contextOf, type Remembered, turnsOf } from "./conversations.js";
import type { Core } from "./core.js";
import { leaveFootprint } from "./footprints.js";
import type { Entry, Journal } from "./journal.js";

/** A request as it was understood, with all that it needs from its conversation. */
export interface Question extends Interpretation {
  today: IsoDate;
  /** Absent in a journal of the first release. */
  turns?: Turn[];
  lastAnswerId?: string;
}

const QUESTION: Entry<Question> = { entry: "reading" };

export function questionIn(journal: Journal): Question {
  const question = journal.get(QUESTION);
  if (!question) throw new Error("This request has not been read.");
  return question;
}

export async function readerFor(core: Core, request: Request, today = core.clock.today()): Promise<Reader> {
  return readerWith(await core.commands.grammars(), core, request, today);
}

function readerWith(grammars: NamedGrammar[], core: Core, request: Request, today: IsoDate): Reader {
  const { commands, market, gateway } = core;
  const lists = commands.features
    .flatMap((feature) => feature.lists ?? [])
    .map((list) => ({ ...list, symbols: () => list.symbols(request, core) }));
  const commandNames = commands.specs.map(({ name }) => name);
  return new Reader({ grammars, commandNames, lists, market, today, hasModel: gateway !== undefined });
}

/** A command that its own grammar reads whole needs no other, and loading them all would slow a one-shot answer. */
async function readText(core: Core, request: Request, context: Context, today: IsoDate): Promise<Interpretation> {
  if (request.command !== "ask") {
    const own = readerWith(await core.commands.grammarsOf(request.command), core, request, today);
    const plan = await own.readWhole(request, context);
    if (plan) return { plan };
  }
  return (await readerFor(core, request, today)).read(request, context);
}

/** Puts a personal plan behind a button wherever others could see its answer. */
export function shielded(plan: Plan, request: Request): Plan {
  if (!plan.personal || request.private || request.isDirect) return plan;
  return { kind: "confirm", symbols: [], notes: [], plan, because: "personal" };
}

/**
 * Whether the request becomes part of its conversation. A private one may use the thread's context, but leaves none.
 * Nor does a personal one, which would otherwise reach a model with the member's next, unrelated question.
 */
export function isRemembered({ commands }: Core, request: Request, plan: Plan): boolean {
  if (request.conversation === undefined || request.private || plan.personal) return false;
  return commands.of(plan).traits.memory !== "none";
}

export async function rememberedAs({ commands }: Core, plans: [Plan, ...Plan[]]): Promise<Remembered> {
  const written = await Promise.all(plans.map((plan) => commands.write(plan)));
  const subject = plans.find((plan) => commands.of(plan).traits.memory === "subject");
  return { plan: subject ?? plans[0], isSubject: !!subject, command: written.filter(Boolean).join("; ") || undefined };
}

/**
 * Understands a request and saves its plan. A conversation's requests must be read one at a time, in order. `given` is
 * what a button stands for: a plan, or a command as typed.
 */
export async function read(core: Core, request: Request, journal: Journal, given?: Plan | string): Promise<Question> {
  const { conversations, commands, clock, store, usage } = core;
  const understand = async (): Promise<Question> => {
    const [conversation, today] = [await conversations.load(request), clock.today()];
    const readTyped = async (line: string): Promise<Interpretation> =>
      (await readerFor(core, request, today)).read(parseCommandLine(commands, line, { leadingCommand: true }), {});
    const { plan, unanswered }: Interpretation =
      typeof given === "object"
        ? { plan: given }
        : given === undefined
          ? await readText(core, request, contextOf(conversation, request), today)
          : await readTyped(given);
    const thread = { turns: turnsOf(conversation), lastAnswerId: conversation.subject?.requestId };
    usage.add("questions");
    return { plan: shielded(plan, request), unanswered, today, ...thread };
  };
  // Journalled before the conversation changes, or a replay of "double it" would double it again.
  const question = await journal.step(QUESTION.entry, () => usage.during(request.workspace, understand));
  if (request.conversation !== undefined && isRemembered(core, request, question.plan)) {
    await Promise.all([
      leaveFootprint(store, request, { conversation: request.conversation }),
      conversations.addQuestion(request, await rememberedAs(core, [question.plan])),
    ]);
  }
  return question;
}
