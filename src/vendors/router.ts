import type { IsoDate } from "../domain/dates.js";
import { formatDate, formatList } from "../domain/format.js";
import type { Capability, Data, Fetched, Found, MarketData, Missing, Query } from "../domain/vendor.js";
import { within } from "../domain/within.js";
import { CAPABILITIES } from "./capabilities.js";
import type { Line, Outcome, Question } from "./line.js";
import { isSymbol } from "./symbols.js";
import type { Reply } from "./vendor.js";
import { VendorError } from "./vendor-error.js";

/** Time for two silent vendors. The cache's last resort comes on top, inside the 18 s that the port promises. */
const DEADLINE_MS = 16_500;

/** Asks each vendor in turn, then falls back on an old copy. */
export function createRouter(linesFor: (capability: Capability) => Line[], today: () => IsoDate): MarketData {
  return {
    async get(capability, query, asOf) {
      if ("symbol" in query && !isSymbol(query.symbol)) return missing("not-found", "That is not a valid symbol.");
      const configured = linesFor(capability);
      const lines = asOf ? configured.filter(({ vendor }) => vendor.offers[capability] === "history") : configured;
      if (lines.length === 0) return unsupported(capability, configured);
      return askInTurn(lines, questionOf(capability, query, today(), asOf), asOf);
    },
  };
}

function questionOf<C extends Capability>(capability: C, query: Query<C>, today: IsoDate, asOf?: IsoDate): Question<C> {
  const id = `${capability}:${Object.values(query).toSorted().join("|")}`;
  // One whole price history serves every as-of date.
  if (!asOf || capability === "prices") return { capability, query, day: today, id };
  const day = asOf < today ? asOf : today;
  return { capability, query, day, id: `${day}:${id}` };
}

async function askInTurn<C extends Capability>(
  lines: Line[],
  question: Question<C>,
  asOf?: IsoDate,
): Promise<Fetched<Data<C>>> {
  const { capability } = question;
  const deadlineMs = Date.now() + DEADLINE_MS;
  const failed = new Map<Line, string>();
  for (const line of lines) {
    const { reply, failure } = await askBy(deadlineMs, line, question);
    const found = reply && foundIn(reply, line, capability, asOf);
    if (found) return { ...found, failures: [...failed.values()] };
    if (failure && line.vendor.isLocal) return missing("unavailable", failure);
    if (failure) failed.set(line, failure);
  }
  if (failed.size > 0) return fromOldCopy(failed, question, asOf);

  const { noun, none } = CAPABILITIES[capability];
  const names = namesOf(lines);
  if (none) return { ok: true, data: none, source: { name: names }, failures: [] };
  return missing("not-found", `No ${noun} found in ${names}.`);
}

function askBy<C extends Capability>(
  deadlineMs: number,
  line: Line,
  question: Question<C>,
): Outcome<C> | Promise<Outcome<C>> {
  const { name } = line.vendor;
  const leftMs = deadlineMs - Date.now();
  if (leftMs <= 0) return { failure: `There was no time left to ask ${name}.` };
  const outcome = line.ask(question);
  if (!(outcome instanceof Promise)) return outcome;
  return within(leftMs, outcome, () => ({ failure: `${name} ${new VendorError("silent").message}.` }));
}

async function fromOldCopy<C extends Capability>(
  failed: Map<Line, string>,
  question: Question<C>,
  asOf?: IsoDate,
): Promise<Fetched<Data<C>>> {
  const failures = [...failed.values()];
  const copies = await Promise.all(
    [...failed.keys()].map(async (line) => ({ line, copy: await line.oldCopy(question) })),
  );
  for (const { line, copy } of copies) {
    const found = copy && foundIn(copy, line, question.capability, asOf);
    if (!found) continue;
    const notice = `Using a cached copy of ${line.vendor.name}'s data from ${formatDate(copy.day)}.`;
    return { ...found, failures: [...failures, notice], copiedOn: copy.day };
  }
  return missing("unavailable", failures.join(" "));
}

function foundIn<C extends Capability>(
  reply: Reply<Data<C>>,
  { vendor }: Line,
  capability: C,
  asOf?: IsoDate,
): Omit<Found<Data<C>>, "failures"> | undefined {
  const { upTo, none } = CAPABILITIES[capability];
  const data = asOf && upTo ? upTo(reply.data, asOf, true) : reply.data;
  if (!data || (none && Array.isArray(data) && data.length === 0)) return undefined;
  return { ok: true, data, source: { name: vendor.name, url: reply.url } };
}

function unsupported(capability: Capability, configured: Line[]): Missing {
  const { noun } = CAPABILITIES[capability];
  return missing(
    "unsupported",
    configured.length > 0
      ? `${namesOf(configured)} cannot go back to a past date for the ${noun}.`
      : `No vendor of ${noun} is set up.`,
  );
}

function namesOf(lines: Line[]): string {
  return formatList(lines.map(({ vendor }) => vendor.name));
}

function missing(reason: Missing["reason"], message: string): Missing {
  return { ok: false, reason, message };
}
