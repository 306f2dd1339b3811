import { LISTINGS, type Listing } from "../../reference/listings.js";

interface GroupInfo {
  /** Completes "12 of the 30 …". */
  label: string;
  /** As in the catalogue. */
  names: string;
  symbols(): string[];
}

const builtIn = (isMember: (listing: Listing) => boolean) => (): string[] =>
  LISTINGS.filter(isMember).map(({ symbol }) => symbol);
const fixed = (symbols: string) => (): string[] => symbols.split(" ");

/** The lists that can be named, beside a member's own. */
export const GROUPS = {
  large: {
    label: "large US-listed companies on my built-in list",
    names: "{large|big} {|us} {companies|caps|cap stocks|cap companies|stocks}, blue chips, blue chip stocks",
    symbols: builtIn(({ type, exchange }) => type === "equity" && (exchange === "Nasdaq" || exchange === "NYSE")),
  },
  funds: { label: "funds on my built-in list", names: "funds, etfs", symbols: builtIn(({ type }) => type === "fund") },
  coins: {
    label: "coins on my built-in list",
    names: "coins, cryptos, cryptocurrencies",
    symbols: builtIn(({ type }) => type === "crypto"),
  },
  magnificentSeven: {
    label: "companies of the Magnificent Seven",
    names: "{magnificent|mag} {7|seven} {|stocks|companies}",
    symbols: fixed("AAPL MSFT NVDA AMZN GOOGL META TSLA"),
  },
  faang: { label: "FAANG companies", names: "faang {|stocks|companies}", symbols: fixed("META AAPL AMZN NFLX GOOGL") },
  dow: {
    label: "members of the Dow in November 2024",
    names: "dow {|jones|30} {members|stocks|companies|components}",
    symbols: fixed(
      "AAPL AMGN AMZN AXP BA CAT CRM CSCO CVX DIS GS HD HON IBM JNJ JPM KO MCD MMM MRK MSFT NKE NVDA PG SHW TRV UNH V VZ WMT",
    ),
  },
} satisfies Record<string, GroupInfo>;

export type Group = keyof typeof GROUPS;

/** Few enough to be compared on any figure. */
export const SMALL_GROUPS: Group[] = ["magnificentSeven", "faang"];
