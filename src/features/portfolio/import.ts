import { createHash } from "node:crypto";
import type { Report } from "../../domain/answer.js";
import type { Block } from "../../domain/blocks.js";
import { UsageError } from "../../domain/errors.js";
import { clip, formatCount, formatList, formatNumber } from "../../domain/format.js";
import type { ImportSummary } from "../../domain/results.js";
import { tableBlock } from "../../domain/table.js";
import { type Entry, keyOf } from "../../finance/portfolio/entry.js";
import { appraise } from "../../holdings/appraisal.js";
import { withoutRecorded } from "../../holdings/duplicates.js";
import { type BrokerStatement, readStatement } from "../../holdings/import/index.js";
import { changesInForce, entriesOf, type Portfolio } from "../../holdings/portfolios.js";
import { TableError } from "../../tables/table.js";
import { writeCsv } from "../../tables/write-csv.js";
import { appraisalReport, overview, worthOf } from "./card.js";
import type { PortfolioRequest } from "./request.js";
import { digitsOf } from "./trade-grammar.js";
import { type Upload, uploadKey } from "./upload.js";
import { formatShares, shortSymbol } from "./wording.js";

/** Each needs its own price history. */
const MAX_INSTRUMENTS = 500;
const QUANTITIES_ON_CARD = 12;
const SKIPPED_ON_CARD = 5;
/** More would not fit a message, so they go in a file. */
const SKIPPED_IN_DETAILS = 40;
const LONGEST_FILE_NAME = 60;

/** Chat shows a preview first. The terminal and HTTP have no buttons, so there the command itself confirms. */
export async function importFile(request: PortfolioRequest, dateOrder?: "day first" | "month first"): Promise<Report> {
  const { file, id } = request.run.request;
  if (!file) throw new UsageError("The file is no longer here. Send it again with the portfolio command.");
  const stored = await request.load();
  request.requireEditor(stored);

  const [bytes, fileName] = [Buffer.from(file.content, "base64"), clip(file.name, LONGEST_FILE_NAME)];
  const statement = await readStatement(bytes, { today: request.run.today, dateOrder }).catch((error: unknown) => {
    throw error instanceof TableError ? new UsageError(`${error.about(fileName)} Nothing was imported.`) : error;
  });
  if (new Set(statement.entries.map(keyOf)).size > MAX_INSTRUMENTS) {
    throw new UsageError(
      `${fileName} names over ${MAX_INSTRUMENTS} instruments, which is the most that I follow. Nothing was imported.`,
    );
  }
  const upload = { id, fileName, fileHash: createHash("sha256").update(bytes).digest("hex"), statement };
  const fresh = newEntries(upload, stored);
  if (fresh.length === 0) return nothingNew(request, upload);
  if (!request.hasButtons) return save(request, upload);

  await request.run.services.store.set(uploadKey(request.run.request), upload);
  const headline = `${fileName} has ${formatCount(fresh.length, "new record")} for ${request.name}. Nothing is saved yet`;
  return request.reply(
    [{ type: "headline", text: headline }, ...quantitiesOf(statement), ...remarksOn(statement, fresh.length)],
    {
      ...skippedParts(statement),
      offers: [request.offer("Confirm", { type: "confirmImport", uploadId: id }, { once: true })],
    },
  );
}

export async function confirmImport(request: PortfolioRequest, uploadId: string): Promise<Report> {
  const upload = await request.run.services.store.get(uploadKey(request.run.request));
  if (upload?.id !== uploadId)
    throw new UsageError("That preview has expired, or a later file has replaced it. Send the file again.");
  return save(request, upload);
}

/** Undated holdings take the day of their import, so only the hash shows that such a file has come before. */
function newEntries({ statement, fileHash }: Upload, portfolio: Portfolio): Entry[] {
  const isKnown = changesInForce(portfolio).some((change) => change.fileHash === fileHash);
  return isKnown ? [] : withoutRecorded(statement.entries, entriesOf(portfolio));
}

async function save(request: PortfolioRequest, upload: Upload): Promise<Report> {
  const { fileName, fileHash, statement } = upload;
  const saved = await request.save((current) => {
    const entries = newEntries(upload, current);
    return entries.length > 0
      ? { summary: `imported ${formatCount(entries.length, "record")} from ${fileName}`, entries, fileHash }
      : undefined;
  });
  const change = saved.changes.find(({ id }) => id === request.run.request.id);
  if (!change) return nothingNew(request, upload);

  const appraisal = await appraise(entriesOf(saved), request.run);
  const report = appraisalReport(request, appraisal, [
    { type: "headline", text: `${request.actor} ${change.summary}` },
    { type: "text", text: `${worthOf(request.name, appraisal)}.` },
    ...overview(appraisal),
    ...remarksOn(statement, change.entries.length, { isValued: true }),
  ]);
  const skipped = skippedParts(statement);
  return {
    ...report,
    actions: ["details"],
    details: [...(skipped.details ?? []), ...(report.details ?? [])],
    csv: skipped.csv,
    ...(skipped.csv && { actions: ["details", "csv"] }),
    offers: [request.undoOffer],
    results: { ...report.results, imported: summaryOf(statement, change.entries.length) },
  };
}

function nothingNew(request: PortfolioRequest, { fileName, statement }: Upload): Report {
  const isEmpty = statement.entries.length === 0;
  const text = isEmpty
    ? `I could follow no row of ${fileName}, so nothing was imported`
    : `Nothing in ${fileName} is new`;
  return request.reply([{ type: "headline", text }, ...remarksOn(statement, 0)], {
    ...skippedParts(statement),
    ...(isEmpty && { failed: true, accent: "bad" }),
    results: { imported: summaryOf(statement, 0) },
  });
}

function summaryOf({ entries, skipped, netQuantities }: BrokerStatement, added: number): ImportSummary {
  return { added, duplicates: entries.length - added, skipped, netQuantities };
}

function quantitiesOf({ netQuantities }: BrokerStatement): Block[] {
  const all = Object.entries(netQuantities).map(([key, shares]) => [shortSymbol(key), formatShares(digitsOf(shares))]);
  const rows = all.slice(0, QUANTITIES_ON_CARD);
  return [
    ...(rows.length > 0 ? [tableBlock({ columns: ["", "Net shares"], rows })] : []),
    ...(all.length > rows.length
      ? [{ type: "note", text: `And ${all.length - rows.length} more.` } satisfies Block]
      : []),
  ];
}

/** A valuation says for itself whether the history is partial, since earlier records may complete it. */
function remarksOn(
  { entries, skipped, notes, netQuantities }: BrokerStatement,
  added: number,
  { isValued = false } = {},
): Block[] {
  const oversold = Object.keys(netQuantities).filter((key) => (netQuantities[key] ?? 0) < 0);
  const duplicates = entries.length - added;
  const warnings = [
    ...notes,
    oversold.length > 0 &&
      !isValued &&
      `The file is a partial history: it sells more of ${formatList(oversold.slice(0, 8).map(shortSymbol))} than it buys.`,
  ];
  const remarks = [
    duplicates > 0 && `Already recorded, and left out: ${formatCount(duplicates, "record")}.`,
    added > 0 &&
      entries.some(({ kind }) => kind === "holding") &&
      "Each position in the file replaces the count held on its date.",
  ];
  const title = `${formatCount(skipped.length, "row")} skipped${skipped.length > SKIPPED_ON_CARD ? ", starting with" : ""}`;
  return [
    ...warnings.flatMap((text): Block[] => (text ? [{ type: "warning", text }] : [])),
    ...remarks.flatMap((text): Block[] => (text ? [{ type: "text", text }] : [])),
    ...(skipped.length > 0
      ? [{ type: "list", title, items: skipped.slice(0, SKIPPED_ON_CARD).map(lineOf) } as const]
      : []),
  ];
}

/** Every skipped row, behind Details or, if there are many, in a file. */
function skippedParts({ skipped, cashLines }: BrokerStatement): Pick<Report, "details" | "csv" | "actions"> {
  const more = skipped.slice(SKIPPED_ON_CARD, SKIPPED_IN_DETAILS);
  const isLong = skipped.length > SKIPPED_IN_DETAILS;
  const lines = clip([...new Set(cashLines)].join(", "), 600);
  const details: Block[] = [
    ...(more.length > 0
      ? [
          {
            type: "list",
            title: `More skipped rows${isLong ? " (the CSV has all)" : ""}`,
            items: more.map(lineOf),
          } as const,
        ]
      : []),
    ...(cashLines.length > 0
      ? [
          {
            type: "text",
            title: `Rows that move only cash, which I do not follow: ${formatNumber(cashLines.length, 0)}`,
            text: `Lines ${lines}.`,
          } as const,
        ]
      : []),
  ];
  const csv = isLong
    ? writeCsv(
        ["Line", "Cause"],
        skipped.map(({ line, reason }) => [line, reason]),
      )
    : undefined;
  return {
    details,
    csv,
    actions: [...(details.length > 0 ? (["details"] as const) : []), ...(csv ? (["csv"] as const) : [])],
  };
}

function lineOf({ line, reason }: BrokerStatement["skipped"][number]): string {
  return `Line ${line}: ${reason}.`;
}
