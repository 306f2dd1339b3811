import { readAsCommand } from "../../answer/footer.js";
import type { Offer, Report } from "../../domain/answer.js";
import type { Block } from "../../domain/blocks.js";
import { UsageError } from "../../domain/errors.js";
import { ledgerOf } from "../../domain/ledger.js";
import { type Change, type Owner, type Portfolio, Portfolios } from "../../holdings/portfolios.js";
import type { Run } from "../../workflow/run.js";
import { write } from "./grammar.js";
import { type PortfolioAction, type PortfolioPlan, planOf } from "./plan.js";

/** One request about one portfolio. */
export class PortfolioRequest {
  readonly owner: Owner;
  readonly portfolios: Portfolios;

  constructor(
    readonly plan: PortfolioPlan,
    readonly run: Run,
  ) {
    const { workspace, user } = run.request;
    this.owner = { workspace, memberId: plan.club ? undefined : user.id };
    this.portfolios = new Portfolios(run.services.store);
  }

  /** Chat has buttons. The terminal and HTTP are told the command instead. */
  get hasButtons(): boolean {
    return "platform" in this.run.request;
  }

  /** "your portfolio". */
  get name(): string {
    if (this.plan.club) return "the club's portfolio";
    const { action } = this.plan;
    return action.type === "show" && action.shared ? `${this.run.request.user.name}'s portfolio` : "your portfolio";
  }

  /** Who did it: "You", or for the club the member's name. */
  get actor(): string {
    return this.plan.club ? this.run.request.user.name : "You";
  }

  load(): Promise<Portfolio> {
    return this.portfolios.get(this.owner);
  }

  /** Throws a `UsageError` unless the asker may change this portfolio. */
  requireEditor({ editors }: Portfolio): void {
    const { isAdmin, user } = this.run.request;
    if (!this.plan.club || isAdmin || editors.some(({ id }) => id === user.id)) return;
    throw new UsageError(
      "Only admins, and members that they name, can change the club's portfolio. An admin can name you with: portfolio allow @name.",
    );
  }

  /** Saves the change that `make` gives for the records as they stand, as the asker's. */
  save(make: (current: Portfolio) => Omit<Change, "id" | "by" | "atMs"> | undefined): Promise<Portfolio> {
    const { id, user } = this.run.request;
    return this.portfolios.add(this.owner, id, (current) => {
      this.requireEditor(current);
      const change = make(current);
      return change && { ...change, by: { id: user.id, name: user.name }, atMs: Date.now() };
    });
  }

  /** A button for the asker, on the same portfolio. */
  offer(label: string, action: PortfolioAction, more: Partial<Offer> = {}): Offer {
    return {
      label,
      runs: planOf(action, this.plan.club),
      who: "asker",
      ...(!this.plan.club && { private: true }),
      ...more,
    };
  }

  /** Who may undo a change to the club's is decided when the button is pressed. */
  get undoOffer(): Offer {
    return this.offer(
      "Undo",
      { type: "undo", changeId: this.run.request.id },
      { who: this.plan.club ? "anyone" : "asker" },
    );
  }

  commandFor(action: PortfolioAction): string {
    return write(planOf(action, this.plan.club));
  }

  /** A reply with no market data behind it. */
  reply(card: Block[], more: Partial<Report> = {}): Report {
    const readAs: Block = { type: "note", text: [...readAsCommand(write(this.plan)), this.plan.notes.join(" ")] };
    return { plan: this.plan, card: [...card, readAs], actions: [], ledger: ledgerOf(), ...more };
  }
}
