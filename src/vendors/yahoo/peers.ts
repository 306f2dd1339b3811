import * as z from "zod";
import type { Instrument, Peers } from "../../domain/market.js";
import { rivalsOf } from "../../reference/rivals.js";
import { optionalText, rowsOf } from "../replies.js";
import { isSymbol } from "../symbols.js";
import { resultsOf } from "./fields.js";
import type { Session } from "./session.js";

/** Each costs a request. */
const MAX_CANDIDATES = 6;
const MAX_RIVALS = 4;

const relatedSchema = z.object({ recommendedSymbols: rowsOf(z.object({ symbol: z.string() })) }).optional();
const companySchema = z.object({
  assetProfile: z.object({ industry: optionalText }).optional(),
  quoteType: z.object({ longName: optionalText }).optional(),
});

/** Yahoo's own list is of what the same people look at, and sets Tesla beside Apple, so each industry is checked. */
export async function fetchPeers(session: Session, symbol: string): Promise<Peers | undefined> {
  const reply = await session((yahoo, options) =>
    yahoo.recommendationsBySymbol(encodeURIComponent(symbol), {}, options),
  );
  const related =
    relatedSchema.parse(resultsOf(reply, "finance")[0])?.recommendedSymbols.map((each) => each.symbol) ?? [];
  const candidates = [...new Set([...rivalsOf(symbol).slice(0, MAX_RIVALS), ...related.filter(isSymbol)])].slice(
    0,
    MAX_CANDIDATES,
  );
  if (candidates.length === 0) return undefined;
  const [own, ...others] = await Promise.all([symbol, ...candidates].map((each) => fetchCompany(session, each)));
  const companies = others
    // Another class of the same company's shares is no peer.
    .filter(({ industry, instrument }) => industry === own?.industry && instrument.name !== own?.instrument.name)
    .map(({ instrument }) => instrument);
  return own?.industry && companies.length > 0 ? { industry: own.industry, companies } : undefined;
}

async function fetchCompany(session: Session, symbol: string): Promise<{ instrument: Instrument; industry?: string }> {
  const reply = await session((yahoo, options) =>
    yahoo.quoteSummary(encodeURIComponent(symbol), { modules: ["assetProfile", "quoteType"] }, options),
  );
  const { assetProfile, quoteType } = companySchema.parse(resultsOf(reply, "quoteSummary")[0] ?? {});
  return {
    instrument: { symbol, name: quoteType?.longName ?? symbol, type: "equity" },
    industry: assetProfile?.industry,
  };
}
