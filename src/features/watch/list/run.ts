import { footer, readAsCommand } from "../../../answer/footer.js";
import { askerName, possessive } from "../../../answer/names.js";
import { failedReport, plainReport } from "../../../answer/plain-reports.js";
import { quoteSource, quoteTable } from "../../../answer/quote-table.js";
import type { Offer, Report } from "../../../domain/answer.js";
import type { Block } from "../../../domain/blocks.js";
import { formatCount, formatList } from "../../../domain/format.js";
import { type Gap, ledgerOf } from "../../../domain/ledger.js";
import { tableBlock } from "../../../domain/table.js";
import { MAX_WATCHED, type WatchlistOwner, Watchlists } from "../../../holdings/watchlists.js";
import { fetchQuotes } from "../../../research/quotes.js";
import type { Run } from "../../../workflow/run.js";
import type { WatchPlan } from "../plan.js";
import { write } from "./grammar.js";

/** A change to a longer list shows only what was added. */
const MAX_ROWS_AFTER_CHANGE = 10;
const MAX_NAMED_AS_ADDED = 5;

/** What a command did to the list. */
interface Change {
  changed: string[];
  sentences: string[];
  gaps: Gap[];
}

export async function run(plan: WatchPlan, run: Run): Promise<Report> {
  const { workspace, user, isAdmin } = run.request;
  if (plan.club && plan.action !== "show" && !isAdmin) {
    const text = "Only an admin can change the club's watchlist. Leave out “club” to change your own.";
    return failedReport(plan, { text, failed: false });
  }
  const owner = { workspace, memberId: plan.club ? undefined : user.id };
  const lists = new Watchlists(run.services.store);
  const change = await run.step("change", () => apply(plan, owner, lists, run));
  const symbols = await lists.symbols(owner);
  const isBrief = plan.action !== "show" && symbols.length > MAX_ROWS_AFTER_CHANGE;
  const shown = isBrief ? change.changed.filter((symbol) => symbols.includes(symbol)) : symbols;
  const { quotes, ledger: priced } = await fetchQuotes(run.market, shown);
  const ledger = ledgerOf({ gaps: change.gaps }, priced);

  const club = plan.club ? " --club" : "";
  const sentences = [
    ...change.sentences,
    ...(symbols.length === 0 ? [`It is empty. Add to it with “watch add NVDA KO${club}”.`] : []),
    ...(shown.length < symbols.length ? [`“watch${club}” shows all ${symbols.length}.`] : []),
  ];
  const unknown = change.gaps.filter(({ failed }) => !failed);
  const card: Block[] = [
    { type: "headline", text: plan.club ? "The club's watchlist" : `${possessive(askerName(run.request))} watchlist` },
    ...(sentences.length > 0 ? [{ type: "text", text: sentences.join(" ") } as const] : []),
    ...unknown.map(({ text }): Block => ({ type: "warning", text })),
    ...(shown.length > 0 ? [tableBlock(quoteTable(shown, ledger, run.today))] : []),
    ...footer(ledger, [...readAsCommand(write(plan)), [...plan.notes, quoteSource(quotes.values(), ledger)].join(" ")]),
  ];
  return {
    ...plainReport(plan, card),
    ...(change.changed.length === 0 && change.gaps.length > 0 && { failed: true }),
    ledger,
    offers: undoOf(plan, change.changed),
    results: { watchlist: symbols },
  };
}

async function apply(plan: WatchPlan, owner: WatchlistOwner, lists: Watchlists, run: Run): Promise<Change> {
  if (plan.action === "show") return { changed: [], sentences: [], gaps: [] };
  if (plan.action === "add") return add(plan.symbols, owner, lists, run);
  const removed = await lists.remove(owner, plan.action === "clear" ? undefined : plan.symbols);
  const absent = plan.symbols.filter((symbol) => !removed.includes(symbol));
  return { changed: removed, sentences: [...told("Removed", removed), ...told("Not on it:", absent)], gaps: [] };
}

/** Only what has a price is added, so that a slip of the finger does not stay on the list. */
async function add(symbols: string[], owner: WatchlistOwner, lists: Watchlists, { market }: Run): Promise<Change> {
  const listed = await lists.symbols(owner);
  const present = symbols.filter((symbol) => listed.includes(symbol));
  const { quotes, ledger } = await fetchQuotes(
    market,
    symbols.filter((symbol) => !present.includes(symbol)),
  );
  const { added, isFull } = await lists.add(owner, [...quotes.keys()]);
  const full = {
    text: `A watchlist holds up to ${MAX_WATCHED}, so I added nothing. Remove some first.`,
    failed: false,
  };
  // An unknown symbol's warning is at the top of the card, but a vendor's failure is told at its end.
  const hasFailed = ledger.gaps.some(({ failed }) => failed);
  const unpriced = symbols.filter((symbol) => hasFailed && !present.includes(symbol) && !quotes.has(symbol));
  return {
    changed: added,
    sentences: [
      ...told("Added", added.length > MAX_NAMED_AS_ADDED ? [formatCount(added.length, "symbol")] : added),
      ...told("Already on it:", present),
      ...told("Not added:", unpriced),
    ],
    gaps: [...ledger.gaps, ...(isFull ? [full] : [])],
  };
}

function told(lead: string, symbols: string[]): string[] {
  return symbols.length > 0 ? [`${lead} ${formatList(symbols)}.`] : [];
}

function undoOf(plan: WatchPlan, symbols: string[]): Offer[] {
  if (symbols.length === 0) return [];
  const runs: WatchPlan = { ...plan, action: plan.action === "add" ? "remove" : "add", symbols, notes: [] };
  return [{ label: "Undo", runs, who: plan.club ? "admin" : "asker", once: true }];
}
