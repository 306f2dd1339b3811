import type { Report, RunEvent } from "../../domain/answer.js";
import type { Block } from "../../domain/blocks.js";
import { MINUTE_MS } from "../../domain/dates.js";
import { messageOf, StoreUnavailable } from "../../domain/errors.js";
import { clip, formatCount } from "../../domain/format.js";
import type { Log } from "../../domain/log.js";
import type { Plan } from "../../domain/plan.js";
import type { ChatRequest } from "../../domain/request.js";
import { type ChatMessage, PlatformUnavailable, type Surface } from "../../domain/surface.js";
import { OUR_FAULT } from "../attempt.js";
import { buttonsFor, cancelButton } from "../buttons.js";
import type { CommandTable } from "../commands.js";
import type { Entry, Journal } from "../journal.js";
import { HANDED_OVER } from "./job.js";
import { NOTICEABLE_WAIT_MS, type Place } from "./waiting-line.js";

/** By then the asker has looked away, and an edit notifies nobody. */
const PING_AFTER_MS = MINUTE_MS;
/** Discord allows about five writes in five seconds to a channel, and Slack fifty edits a minute to a workspace. */
const PROGRESS_EVERY_MS = 2000;
/** An estimate is rough, so it is revised at least this often. */
const MAX_ESTIMATE_MS = 2 * MINUTE_MS;
/** Further back, a place is given to the next ten, since editing every countdown at every move would exhaust a platform. */
const EXACT_PLACES = 5;
const MAX_THREAD_NAME_LENGTH = 90;

const UNFINISHED = "Something went wrong on my side, so this answer may be incomplete. Please ask again.";

/** The step that the card named when the figures were posted. */
const STEP_ON_CARD: Entry<string> = { entry: "step-on-card" };
const HAS_CHART: Entry<true> = { entry: "has-chart" };
/** `untilMs` and `place` are what is on screen. */
const COUNTDOWN: Entry<{ sinceMs: number; untilMs?: number; place?: string }> = { entry: "countdown" };

interface Parts {
  surface: Surface;
  request: ChatRequest;
  journal: Journal;
  log: Log;
  commands: CommandTable;
  /** Called once the card and its thread exist, before anything slower. */
  onCardShown(): Promise<void>;
}

/** Turns one attempt's events into posts and edits, the same on every platform. All that it does may be repeated. */
export class Presenter {
  /** The early answer, if the workflow got as far as one. */
  figures?: Report;
  private step?: string;
  private shownStep?: string;
  private progressEdit?: Promise<void>;
  private readonly surface: Surface;
  private readonly request: ChatRequest;
  private readonly journal: Journal;

  constructor(private readonly parts: Parts) {
    this.surface = parts.surface;
    this.request = parts.request;
    this.journal = parts.journal;
  }

  readonly onEvent = (event: RunEvent): void => {
    if (event.type === "figures") this.figures = event.report;
    if (event.type === "step") this.step = event.label;
  };

  /** Shows the latest step every so often while `work` runs. Steps that pass quickly, as in a replay, cost no edit. */
  async withProgress<T>(work: () => Promise<T>): Promise<T> {
    const timer = setInterval(() => this.showProgress(), PROGRESS_EVERY_MS);
    try {
      return await work();
    } finally {
      clearInterval(timer);
      await this.progressEdit;
    }
  }

  /** The figures, if any, while the model's part is to come. `ahead` is how many questions must be answered first. */
  async showFigures(plan: Plan, ahead: number): Promise<void> {
    const { figures } = this;
    const status = ahead > 0 ? `In line for the model, behind ${formatCount(ahead, "question")}` : this.step;
    const cancel = ahead > 0 ? [cancelButton(this.request)] : [];
    if (figures) {
      const card = this.cardOf(figures, status);
      await this.showCard(figures, { ...card, buttons: [...(card.buttons ?? []), ...cancel] });
      return this.journal.set(STEP_ON_CARD, this.step ?? "");
    }
    const note: Block = { type: "note", text: `${status ?? "Asking the model"}…` };
    await this.surface.showCard({ blocks: [note], buttons: cancel, passing: true });
    await this.openThread(plan);
    await this.parts.onCardShown();
  }

  /** For figures that came only after a model call, such as the planner's. */
  async showLateFigures(plan: Plan): Promise<void> {
    if (this.figures && this.journal.get(STEP_ON_CARD) === undefined) await this.showFigures(plan, 0);
  }

  async showCountdown(resumeAtMs: number, { ahead, aheadElsewhere }: Place): Promise<void> {
    const waitMs = resumeAtMs - Date.now();
    const { sinceMs = Date.now(), untilMs: shownMs, place: shownPlace } = this.journal.get(COUNTDOWN) ?? {};
    const place = describePlace(ahead + 1);
    const isStillTrue = shownMs !== undefined && resumeAtMs - shownMs < NOTICEABLE_WAIT_MS && place === shownPlace;
    if (waitMs < NOTICEABLE_WAIT_MS || isStillTrue) return;
    // A second wait means that the line is moving one at a time, so the time shown allows for those ahead.
    const untilMs = resumeAtMs + (shownMs ? Math.min((ahead + aheadElsewhere) * waitMs, MAX_ESTIMATE_MS) : 0);
    const turns = aheadElsewhere > 0 ? " Other workspaces take turns with this one." : "";
    const text = [
      "⏳ The model has hit its rate limit. Work resumes ",
      { time: untilMs },
      `, and the answer will finish by itself. ${place}${turns}`,
    ];
    // Written on both sides of the post, so that no crash leaves a countdown unposted or never ended.
    if (!shownMs) await this.journal.set(COUNTDOWN, { sinceMs });
    await this.showReply("countdown", {
      blocks: [{ type: "text", text }],
      buttons: [cancelButton(this.request)],
      passing: shownMs !== undefined,
    });
    await this.journal.set(COUNTDOWN, { sinceMs, untilMs, place });
  }

  async showAnswer(report: Report, wasWithdrawn: boolean): Promise<void> {
    const { thread = [] } = report;
    const card = this.cardOf(report);
    const inMemo: Block = { type: "note", text: "A private answer has no thread, so the rest is in the memo." };
    await this.showCard(
      report,
      this.request.private && thread.length > 0 ? { ...card, blocks: [...card.blocks, inMemo] } : card,
    );
    if (!this.request.private) {
      for (const [i, blocks] of thread.entries()) await this.showReply(`argument-${i + 1}`, { blocks });
    }
    if (wasWithdrawn) return this.endCountdown("The wait was cancelled.");
    await this.endCountdown("The wait is over, and the answer is finished.", "Your answer is ready.");
  }

  /** Keeps what had been worked out, unless showing that is what fails. */
  async showFailure(soFar: Report | undefined): Promise<void> {
    const showBare = (): Promise<void> =>
      this.surface.showCard({ blocks: [{ type: "warning", text: OUR_FAULT }], accent: "bad" });
    const card = soFar && this.cardOf({ ...soFar, card: [...soFar.card, { type: "warning", text: UNFINISHED }] });
    await (card ? this.surface.showCard(card).catch(showBare) : showBare());
    const ending = "The wait is over, but the answer could not be finished.";
    await this.endCountdown(ending, "Your answer could not be finished.");
  }

  private async endCountdown(text: string, ping?: string): Promise<void> {
    const countdown = this.journal.get(COUNTDOWN);
    if (!countdown) return;
    await this.showReply("countdown", { blocks: [{ type: "text", text }] });
    if (ping && !this.request.private && Date.now() - countdown.sinceMs > PING_AFTER_MS) {
      await this.showReply("ping", { blocks: [{ type: "text", text: ping }], mentionAsker: true });
    }
  }

  private cardOf(report: Report, status?: string): ChatMessage {
    const { card, accent } = report;
    const blocks: Block[] = status ? [...card, { type: "note", text: `${status}…` }] : card;
    const files = report.files?.map(({ name, content, encoding }) => ({
      name,
      content: encoding ? Buffer.from(content, encoding) : content,
    }));
    return {
      blocks,
      accent,
      buttons: buttonsFor(this.parts.commands, report, this.request),
      ...(files?.length && { files }),
    };
  }

  /** The words go first, and the chart follows in an edit. */
  private async showCard({ plan, chart }: Report, card: ChatMessage): Promise<void> {
    await this.surface.showCard(card);
    await this.openThread(plan);
    await this.parts.onCardShown();
    if (!chart || this.journal.get(HAS_CHART)) return;
    await this.tryTo("show the chart", async () => {
      const { drawChart } = await import("../../answer/chart/index.js");
      await this.surface.showCard({
        ...card,
        chart: { png: await drawChart(chart), description: `${chart.title}. ${chart.subtitle}` },
      });
      await this.journal.set(HAS_CHART, true);
    });
  }

  private async openThread(plan: Plan): Promise<void> {
    if (!this.parts.commands.of(plan).traits.opensThread) return;
    const name = this.request.text || [plan.kind, ...plan.symbols].join(" ");
    await this.tryTo("open the thread", () => this.surface.openThread(clip(name, MAX_THREAD_NAME_LENGTH)));
  }

  private showProgress(): void {
    const { step, figures } = this;
    if (!step || step === this.shownStep || this.progressEdit) return;
    // The card already shows the figures that this replay has yet to reach.
    if (!figures && this.journal.get(HANDED_OVER)) return;
    if (step === this.journal.get(STEP_ON_CARD)) return;
    this.shownStep = step;
    const card = figures ? this.cardOf(figures, step) : { blocks: [{ type: "note", text: `${step}…` } as const] };
    this.progressEdit = this.surface
      .showCard({ ...card, passing: true })
      .catch((error) => this.parts.log.debug({ cause: messageOf(error) }, "Could not show progress"))
      .finally(() => {
        this.progressEdit = undefined;
      });
  }

  private showReply(slot: string, message: ChatMessage): Promise<void> {
    return this.tryTo(`post the ${slot}`, () => this.surface.showReply(slot, message));
  }

  /** For what goes with the card: its refusal must not cost the answer. An outage is waited out. */
  private async tryTo(what: string, show: () => Promise<void>): Promise<void> {
    try {
      await show();
    } catch (error) {
      if (error instanceof StoreUnavailable || error instanceof PlatformUnavailable) throw error;
      this.parts.log.warn({ cause: messageOf(error) }, `Could not ${what}`);
    }
  }
}

function describePlace(place: number): string {
  if (place === 1) return "You are first in line.";
  if (place <= EXACT_PLACES) return `You are number ${place} in line.`;
  return `You are among the first ${Math.ceil(place / 10) * 10} in line.`;
}
