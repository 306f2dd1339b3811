import type { Accounts, StatementName } from "../domain/accounts.js";
import type { IsoDate } from "../domain/dates.js";
import { formatDate, formatList } from "../domain/format.js";
import type { Capability, Data, Fetched, Found, MarketData, Missing, Query } from "../domain/vendor.js";
import { within } from "../domain/within.js";
import { combineAccounts, failuresIn, STATEMENT_NAMES } from "./accounts/index.js";
import type { DataRequest } from "./cache.js";
import type { CachedClient, VendorResult } from "./cached-client.js";
import { CAPABILITIES } from "./capabilities.js";
import { VENDORS } from "./catalogue.js";
import { hasDailyLimit } from "./limits.js";
import { QuoteBatches } from "./quote-batches.js";
import { isSymbol } from "./symbols.js";
import type { Reply, Vendor } from "./vendor.js";
import { VendorError } from "./vendor-error.js";

/** Time for two silent vendors. The cache's last resort comes on top, inside the 18 s that the port promises. */
const DEADLINE_MS = 16_500;

type ClientsFor = (data: Capability | StatementName) => CachedClient[];

/** Asks each vendor in turn, then falls back on an old copy. Accounts are merged, and quotes batched. */
export function createRouter(clientsFor: ClientsFor, today: () => IsoDate): MarketData {
  const quotes = new QuoteBatches();

  async function get<C extends Capability>(capability: C, query: Query<C>, asOf?: IsoDate): Promise<Fetched<unknown>> {
    if ("symbol" in query && !isSymbol(query.symbol)) return missing("not-found", "That is not a valid symbol.");
    const configured = clientsFor(capability);
    const clients = asOf ? configured.filter(({ vendor }) => vendor.offers[capability] === "history") : configured;
    const [first] = clients;
    if (!first) return unsupported(capability, configured);

    const day = today();
    if ("symbols" in query) return quotes.get(first, query, day);
    if (capability === "accounts" && "symbol" in query) {
      return askForAccounts(clients, requestFor("accounts", { symbol: query.symbol }, day, asOf), clientsFor);
    }
    return askInTurn(clients, requestFor(capability, query, day, asOf), Date.now() + DEADLINE_MS, asOf);
  }
  return { get: get as MarketData["get"] };
}

/** One reply serves every as-of date for these, because it is dated throughout and is cut afterwards. */
const FETCHED_WHOLE: Capability[] = ["prices", "filings", "filingText"];

function requestFor<C extends Capability>(
  capability: C,
  query: Query<C>,
  today: IsoDate,
  asOf?: IsoDate,
): DataRequest<C> {
  if (!asOf || FETCHED_WHOLE.includes(capability)) return { capability, query, day: today };
  return { capability, query, day: asOf < today ? asOf : today, isAsOf: true };
}

/** Asks the vendors together. One that allows only so many calls a day is asked only if the others have nothing. */
async function askForAccounts(
  clients: CachedClient[],
  request: DataRequest<"accounts">,
  clientsFor: ClientsFor,
): Promise<Fetched<Accounts>> {
  const deadlineMs = Date.now() + DEADLINE_MS;
  const orderOf = (statement: StatementName): Vendor[] => clientsFor(statement).map(({ vendor }) => vendor);
  const isFirstChoice = (client: CachedClient): boolean =>
    !hasDailyLimit(client.vendor) || STATEMENT_NAMES.some((statement) => clientsFor(statement)[0] === client);
  const replies = new Map<Vendor, Fetched<Accounts>>();
  for (const round of [clients.filter(isFirstChoice), clients.filter((client) => !isFirstChoice(client))]) {
    const fetched = await Promise.all(
      round.map(async (client) => [client.vendor, await askInTurn([client], request, deadlineMs)] as const),
    );
    for (const [vendor, reply] of fetched) replies.set(vendor, reply);
    const found = combineAccounts(replies, orderOf, request.isAsOf ? request.day : undefined);
    if (found) return found;
  }
  const failures = failuresIn([...replies.values()]);
  return failures.length > 0 ? missing("unavailable", failures.join(" ")) : notFound("accounts", clients);
}

async function askInTurn<C extends Capability>(
  clients: CachedClient[],
  request: DataRequest<C>,
  deadlineMs: number,
  asOf?: IsoDate,
): Promise<Fetched<Data<C>>> {
  const { capability } = request;
  const failed = new Map<CachedClient, string>();
  for (const client of clients) {
    const { reply, failure } = await askBy(deadlineMs, client, request);
    const found = reply && foundIn(reply, client, request, asOf);
    if (found) return { ...found, failures: [...failed.values()] };
    if (failure && client.vendor.isLocal) return missing("unavailable", failure);
    if (failure) failed.set(client, failure);
  }
  if (failed.size > 0) return fromOldCopy(failed, request, asOf);

  const { none } = CAPABILITIES[capability];
  return none
    ? { ok: true, data: none, source: { name: namesOf(clients) }, failures: [] }
    : notFound(capability, clients);
}

function askBy<C extends Capability>(
  deadlineMs: number,
  client: CachedClient,
  request: DataRequest<C>,
): VendorResult<C> | Promise<VendorResult<C>> {
  const { name } = client.vendor;
  const leftMs = deadlineMs - Date.now();
  if (leftMs <= 0) return { failure: `There was no time left to ask ${name}.` };
  const result = client.ask(request);
  if (!(result instanceof Promise)) return result;
  return within(leftMs, result, () => ({ failure: `${name} ${new VendorError("silent").message}.` }));
}

async function fromOldCopy<C extends Capability>(
  failed: Map<CachedClient, string>,
  request: DataRequest<C>,
  asOf?: IsoDate,
): Promise<Fetched<Data<C>>> {
  const failures = [...failed.values()];
  const copies = await Promise.all(
    [...failed.keys()].map(async (client) => ({ client, copy: await client.oldCopy(request) })),
  );
  for (const { client, copy } of copies) {
    const found = copy && foundIn(copy, client, request, asOf);
    if (!found) continue;
    const notice = `Using a cached copy of ${client.vendor.name}'s data from ${formatDate(copy.day)}.`;
    return { ...found, failures: [...failures, notice], copiedOn: copy.day };
  }
  return missing("unavailable", failures.join(" "));
}

function foundIn<C extends Capability>(
  reply: Reply<Data<C>>,
  { vendor }: CachedClient,
  { capability, query }: DataRequest<C>,
  asOf?: IsoDate,
): Omit<Found<Data<C>>, "failures"> | undefined {
  const { upTo, answers } = CAPABILITIES[capability];
  const data = asOf && upTo ? upTo(reply.data, asOf, true) : reply.data;
  if (!data || (answers && !answers(data, query))) return undefined;
  return { ok: true, data, source: { name: vendor.name, url: reply.url } };
}

function notFound(capability: Capability, clients: CachedClient[]): Missing {
  return missing("not-found", `No ${CAPABILITIES[capability].noun} found in ${namesOf(clients)}.`);
}

function unsupported(capability: Capability, configured: CachedClient[]): Missing {
  const { noun } = CAPABILITIES[capability];
  if (configured.length > 0) {
    return missing("unsupported", `${namesOf(configured)} cannot go back to a past date for the ${noun}.`);
  }
  const settings = VENDORS.flatMap(({ offers, setting }) => (offers[capability] && setting) || []);
  return missing("unsupported", `No vendor of ${noun} is set up: ${formatList(settings, "or")} turns one on.`);
}

function namesOf(clients: CachedClient[]): string {
  return formatList(clients.map(({ vendor }) => vendor.name));
}

function missing(reason: Missing["reason"], message: string): Missing {
  return { ok: false, reason, message };
}
