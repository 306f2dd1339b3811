import type { Config } from "../config.js";
import type { Action, Answer, Report } from "../domain/answer.js";
import type { CommandSpec } from "../domain/command.js";
import type { Plan } from "../domain/plan.js";
import type { Request, Utterance } from "../domain/request.js";
import type { Schedule, ScheduledTask } from "../domain/schedule.js";
import type { Grammar } from "../understand/grammar.js";
import type { Run, Services } from "../workflow/run.js";

/** How the request path treats a command. */
interface Traits<P> {
  /** The `kind` of its answer, for scripts. */
  answers: Answer["kind"];
  /** `subject`: follow-ups edit it and ask about it. `turn`: it is in the history. `none`: it leaves no trace. */
  memory: "subject" | "turn" | "none";
  opensThread: boolean;
  /** Whether the same plan shares one model-written answer. `same-history`: only after the same earlier turns. */
  reusable: boolean | "same-history";
  /** It changes stored data, so it runs only when read whole, and a planner's choice of it waits for a button. */
  writes(plan: P): boolean;
  /** No limit refuses it. */
  unlimited?: true;
  /** Whether the reply must be for the asker alone. It is asked before anything is read, so it has to be cheap. */
  isPersonal?(utterance: Utterance): boolean;
}

/** One thing that people can ask for. Its code loads on first use, so that listing the commands costs nothing. */
export interface Command<P extends Plan = Plan> {
  kind: P["kind"];
  /** Absent for a reply that cannot be asked for by name. */
  spec?: CommandSpec & { name: P["kind"] };
  /** Its line on the planner's menu: an example or two that the grammar reads whole, a dash, and what it is for. */
  menu?: string;
  traits: Traits<P>;
  /** `chatter` reads messages that ask nothing. `last resort` reads what no other grammar has evidence for. */
  role?: "chatter" | "last resort";
  grammar?(): Promise<Grammar<P>>;
  workflow(): Promise<{ run(plan: P, run: Run): Report | Promise<Report> }>;
}

/** A button that any answer can show by name, and that asks this feature something about that answer. */
export interface FeatureAction {
  label: string;
  /** It is left off a private answer, since pressing it would give away what was asked. */
  publicOnly?: true;
  planFor(report: Report): Plan | undefined;
}

/** Background work, done by every worker at start-up and then at each interval. */
interface Chore {
  /** Completes "Could not …" in the log. */
  name: string;
  everyMs(config: Config): number;
  run(services: Services): Promise<unknown>;
}

/** A stored list of instruments, which any grammar that takes lists can be given by name. */
export interface InstrumentList {
  /** A pattern over standard words, such as `my (?:portfolio|holdings)`. */
  phrase: string;
  personal: boolean;
  whenEmpty: string;
  symbols(request: Request, services: Services): Promise<string[]>;
}

type CommandFor<P extends Plan> = { [Kind in P["kind"]]: Command<Extract<P, { kind: Kind }>> }[P["kind"]];

export interface Feature<P extends Plan = Plan> {
  commands: CommandFor<P>[];
  actions?: Partial<Record<Action, FeatureAction>>;
  chores?: Chore[];
  /** What writes the posts of the feature's schedules, by the name that a schedule gives as its `task`. */
  tasks?: Record<string, (schedule: Schedule, services: Services) => ReturnType<ScheduledTask>>;
  lists?: InstrumentList[];
  /** Hears of each command's answer before it is shown, and may hear of one twice. */
  onAnswer?(plan: Plan, report: Report, run: Run): Promise<void>;
  /** Deletes what the feature stores about a member, however old. Resolves with what that was, such as "2 calls". */
  erase?(member: Pick<Request, "workspace" | "user">, services: Services): Promise<string | string[] | undefined>;
}

/** The traits of a command that shows something and changes nothing. */
export const READ_ONLY = { memory: "subject", opensThread: true, reusable: false, writes: () => false } as const;
