import type { Instrument, InstrumentType } from "../../domain/market.js";
import { listingOf } from "../../reference/listings.js";
import { currenciesMeant, hundredthOf } from "../../tables/currencies.js";

/** The exchange suffixes and indexes quoted in each unit. Anything else is taken to be in US dollars. */
const QUOTED_IN: Record<string, string> = {
  GBX: ".L",
  GBP: "^FTSE ^FTMC",
  EUR: ".AS .AT .BE .BR .DE .DU .F .HE .HM .IR .LS .MC .MI .MU .PA .SG .VI ^AEX ^FCHI ^GDAXI ^IBEX ^STOXX ^STOXX50E",
  CAD: ".CN .NE .TO .V ^GSPTSE",
  AUD: ".AX ^AXJO",
  BRL: ".SA ^BVSP",
  CHF: ".SW ^SSMI",
  CNY: ".SS .SZ",
  DKK: ".CO",
  HKD: ".HK ^HSI",
  IDR: ".JK",
  ILA: ".TA",
  INR: ".BO .NS ^BSESN ^NSEI",
  JPY: ".T ^N225",
  KRW: ".KQ .KS ^KS11",
  MXN: ".MX",
  MYR: ".KL",
  NOK: ".OL",
  NZD: ".NZ",
  PLN: ".WA",
  SAR: ".SR",
  SEK: ".ST",
  SGD: ".SI",
  THB: ".BK",
  TRY: ".IS",
  TWD: ".TW .TWO",
  ZAC: ".JO",
};

const TYPES: [RegExp, InstrumentType][] = [
  [/^\^/, "index"],
  [/=X$/, "currency"],
  [/=F$/, "future"],
  [/-[A-Z]{3}$/, "crypto"],
];

export interface Quotation {
  currency: string;
  /** 100 where prices are in pence or cents. */
  unitsPerCurrency: number;
  /** The unit's name, if the file did not give it. */
  assumed?: string;
}

export function quotationOf(symbol: string, written?: string): Quotation {
  const usual = usualUnit(symbol);
  const stated = written && statedUnit(written, usual);
  const unit = stated || usual;
  const hundredth = hundredthOf(unit);
  return {
    currency: hundredth?.currency ?? unit,
    unitsPerCurrency: hundredth ? 100 : 1,
    assumed: stated ? undefined : (hundredth?.name ?? unit),
  };
}

export function instrumentOf(symbol: string): Instrument {
  const listing = listingOf(symbol);
  const type = listing?.type ?? TYPES.find(([pattern]) => pattern.test(symbol))?.[1] ?? "equity";
  return { symbol, name: listing?.name ?? symbol, type, exchange: listing?.exchange };
}

function usualUnit(symbol: string): string {
  const pair = /([A-Z]{3})=X$|-([A-Z]{3})$/.exec(symbol);
  const market = symbol.replace(/^.*(?=\.)/, "");
  const listed = Object.keys(QUOTED_IN).find((unit) => QUOTED_IN[unit]?.split(" ").includes(market));
  return pair?.[1] ?? pair?.[2] ?? listed ?? "USD";
}

/** A sign such as `$` means the listing's own currency if it can. */
function statedUnit(written: string, usual: string): string | undefined {
  const meanings = currenciesMeant(written);
  if (meanings.includes(usual)) return usual;
  return meanings[0] ?? (/^[A-Z]{3}$/.test(written) ? written : undefined);
}
