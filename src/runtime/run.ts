import type { Report } from "../domain/answer.js";
import { UsageError } from "../domain/errors.js";
import type { Plan } from "../domain/plan.js";
import type { Request } from "../domain/request.js";
import type { Key } from "../domain/store.js";
import type { Commands, Reasoner, Run, Thread } from "../workflow/run.js";
import { noteNamed, retrieve, retrieveLongCsv } from "./archive.js";
import { parseCommandLine } from "./command-line.js";
import type { Core } from "./core.js";
import { eraseFootprints } from "./footprints.js";
import type { Journal } from "./journal.js";
import { type Question, readerFor, shielded } from "./read.js";

export interface RunParts extends Pick<Run, "request" | "model" | "emit"> {
  question: Question;
  journal: Journal;
  /** Whether this attempt may write an answer that others then wait for. */
  mayShare: boolean;
  /** Until when it may wait for an answer that another request is writing. */
  patientUntilMs?: number;
  signal?: AbortSignal;
  /** Stops the member's unfinished questions, before their data is deleted. */
  onForget?(): Promise<void>;
}

/** Runs a question's plan, and through it any others that it hands the message on to. */
export function runQuestion(core: Core, parts: RunParts): Promise<Report> {
  const { question, request, journal, model, emit } = parts;
  const top: Run = {
    today: question.today,
    market: core.market,
    services: core,
    thread: threadOf(core, request, question),
    commands: commandsOf(core, request, question, (name, plan, overrides) =>
      runPlan(core, parts, shielded(plan, request), { ...scoped(top, name), ...overrides }),
    ),
    step: (name, work) => journal.step(`step:${name}`, work),
    noteNamed: (memberIds) => noteNamed(core.store, request, memberIds),
    forgetAsker: () => forget(core, parts),
    request,
    model,
    emit,
  };
  return runPlan(core, parts, question.plan, top);
}

export function reuseKeyOf(
  core: Core,
  { workspace }: Request,
  question: Question,
  plan: Plan,
): Key<Report> | undefined {
  const { reusable } = core.commands.of(plan).traits;
  if (!core.gateway || !reusable) return undefined;
  const history = reusable === "same-history" ? (question.turns ?? []).map(({ answerId }) => answerId) : [];
  return core.reuse.keyFor(workspace, plan, question.today, history);
}

async function runPlan(core: Core, parts: RunParts, plan: Plan, run: Run): Promise<Report> {
  const { commands, reuse } = core;
  const write = async (): Promise<Report> => (await commands.of(plan).workflow()).run(plan, run);
  const key = run.thread.alongside ? undefined : reuseKeyOf(core, run.request, parts.question, plan);
  const report = await (key ? reuse.findOrWrite(key, run.request, write, parts) : write());
  for (const feature of commands.features) await feature.onAnswer?.(plan, report, run);
  return report;
}

/** The same run, with its steps under a name of their own. */
function scoped(run: Run, name: string): Run {
  const { model } = run;
  const named: Reasoner | undefined = model && {
    generate: (step, request) => model.generate(`${name}:${step}`, request),
    chooseTool: (step, request) => model.chooseTool(`${name}:${step}`, request),
  };
  return { ...run, model: named, step: (step, work) => run.step(`${name}:${step}`, work) };
}

function threadOf({ store, conversations }: Core, request: Request, { turns = [], lastAnswerId }: Question): Thread {
  return {
    turns,
    lastAnswerId,
    answered: () => conversations.answered(request),
    reset: () => conversations.reset(request),
    async answer(id, options) {
      const report = await retrieve(store, request, id);
      return report && options?.withCsv ? { csv: await retrieveLongCsv(store, request, id), ...report } : report;
    },
  };
}

function commandsOf(core: Core, request: Request, { today }: Question, run: Commands["run"]): Commands {
  const { commands } = core;
  return {
    run,
    specs: commands.specs,
    menu: commands.menu,
    write: (plan) => commands.write(plan),
    writes: (plan) => commands.writes(plan),
    async read(line, given = {}) {
      const typed = parseCommandLine(commands, line.replace(/^\/(?:akinator )?/, ""), { leadingCommand: true });
      const spec = commands.named(typed.command);
      if (!spec || typed.command === "ask" || !line.trim()) return undefined;
      const taken = Object.entries(given).filter(([key]) => spec.options.some((option) => option.key === key));
      try {
        const utterance = commands.checkUtterance(spec.name, typed.text, {
          ...typed.options,
          ...Object.fromEntries(taken),
        });
        return await (await readerFor(core, request, today)).readWhole({ ...utterance, mentions: request.mentions });
      } catch (error) {
        if (error instanceof UsageError) return undefined;
        throw error;
      }
    },
  };
}

async function forget(core: Core, { request, journal, onForget }: RunParts): Promise<string[]> {
  const { workspace, user } = request;
  // One step, so that a replay cannot delete what the member has asked since.
  return journal.step("erased", async () => {
    await onForget?.();
    await eraseFootprints(core.store, core.conversations, request);
    const erased = await Promise.all(core.commands.features.map((feature) => feature.erase?.(request, core)));
    await core.schedules.erase(workspace, user.id);
    await core.outbox.erase(workspace, user.id);
    return erased.flatMap((what) => what ?? []);
  });
}
