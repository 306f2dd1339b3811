import type { Report } from "../../domain/answer.js";
import type { Block } from "../../domain/blocks.js";
import { dayOf } from "../../domain/dates.js";
import { UsageError } from "../../domain/errors.js";
import { capitalised, formatCount, formatDate, formatList } from "../../domain/format.js";
import type { Member } from "../../domain/request.js";
import { matchListings } from "../../holdings/listings.js";
import { type Change, changesInForce, entriesOf, type Portfolio } from "../../holdings/portfolios.js";
import { DailyRates } from "../../holdings/rates.js";
import type { PortfolioRequest } from "./request.js";
import { refuseNewShortfall } from "./shortfalls.js";
import { emptyReport } from "./show.js";

const CHANGES_LISTED = 15;

export async function undo(request: PortfolioRequest, changeId: string | undefined): Promise<Report> {
  const { run, owner, portfolios } = request;
  // Taking back the latest change restores records that were sound, so only an older one needs checking.
  const listings =
    changeId && (await matchListings(entriesOf(await request.load()), run.market, new DailyRates(run.market)));
  const summary = await portfolios.undo(owner, run.request.id, (current) => {
    request.requireEditor(current);
    const change = changeToUndo(current, changeId);
    if (listings && change !== current.changes.at(-1)) {
      const after = entriesOf({ ...current, changes: current.changes.filter((each) => each !== change) });
      refuseNewShortfall({ before: entriesOf(current), after, changed: change.entries }, listings, run.today);
    }
    return change;
  });
  const card: Block[] = [{ type: "text", text: `${request.actor} undid a change to ${request.name}: ${summary}.` }];
  return request.reply(card, { offers: [request.offer("Show portfolio", { type: "show" }, { who: "anyone" })] });
}

function changeToUndo(portfolio: Portfolio, changeId: string | undefined): Change {
  const { changes } = portfolio;
  const change = changeId ? changes.find(({ id }) => id === changeId) : changes.at(-1);
  if (!change) throw new UsageError(changeId ? "That change has already been undone." : "There is nothing to undo.");
  if (!change.clears && !changesInForce(portfolio).includes(change)) {
    throw new UsageError("The portfolio has been cleared since then. Undo that first.");
  }
  return change;
}

export async function clear(request: PortfolioRequest, isConfirmed = false): Promise<Report> {
  const stored = await request.load();
  request.requireEditor(stored);
  const count = entriesOf(stored).length;
  const isRepeat = stored.changes.some(({ id }) => id === request.run.request.id);
  if (count === 0 && !isRepeat) return emptyReport(request);

  if (!isConfirmed) {
    const confirm = { type: "clear", confirmed: true } as const;
    const question = `Clear ${request.name}, with its ${formatCount(count, "record")}? That can be undone.`;
    const text = request.hasButtons ? question : [`${question} To go ahead: `, { code: request.commandFor(confirm) }];
    return request.reply([{ type: "text", text }], {
      accent: "caution",
      offers: [request.offer("Clear it", confirm, { once: true })],
    });
  }
  await request.save(() => ({ summary: "cleared it", entries: [], clears: true }));
  const text = [
    `${request.actor} cleared ${request.name}. To bring it back: `,
    { code: request.commandFor({ type: "undo" }) },
  ];
  return request.reply([{ type: "text", text }], { offers: [request.undoOffer] });
}

export async function exportFile(request: PortfolioRequest): Promise<Report> {
  const entries = entriesOf(await request.load());
  if (entries.length === 0)
    throw new UsageError(`${capitalised(request.name)} is empty, so there is nothing to export.`);
  const { exportCsv } = await import("../../holdings/export.js");
  const name = `${request.plan.club ? "club-" : ""}portfolio-${request.run.today}.csv`;
  const text = `${capitalised(request.name)}, as ${formatCount(entries.length, "row")}. The file can be imported again.`;
  return request.reply([{ type: "text", text }], { files: [{ name, content: exportCsv(entries) }] });
}

export async function history(request: PortfolioRequest): Promise<Report> {
  const { changes } = await request.load();
  if (changes.length === 0) return emptyReport(request);
  const listed = changes.slice(-CHANGES_LISTED).reverse();
  if (request.plan.club) await request.run.noteNamed(listed.map(({ by }) => by.id).filter(Boolean));
  const items = listed.map(
    ({ atMs, by, summary }) => `${formatDate(dayOf(atMs))}${request.plan.club ? `, ${by.name}` : ""}: ${summary}`,
  );
  const more: Block[] = changes.length > items.length ? [{ type: "note", text: "Export has every trade." }] : [];
  return request.reply([{ type: "list", title: `Changes to ${request.name}, newest first`, items }, ...more]);
}

export async function editors(
  request: PortfolioRequest,
  change: "allow" | "revoke" | undefined,
  members: Member[],
): Promise<Report> {
  const { isAdmin, workspace } = request.run.request;
  if (change && !isAdmin) throw new UsageError("Only an admin can say who may change the club's portfolio.");
  const named = change
    ? await request.portfolios.setEditors(workspace, members, change === "allow")
    : (await request.load()).editors;
  await request.run.noteNamed([...named, ...members].map(({ id }) => id));
  const names = (some: Member[]): string[] => some.map(({ name }) => name);
  const done = change
    ? `${request.actor} ${change === "allow" ? "added" : "removed"} ${formatList(names(members))}. `
    : "";
  return request.reply([
    { type: "text", text: `${done}The club's portfolio can be changed by ${formatList(["admins", ...names(named)])}.` },
  ]);
}
