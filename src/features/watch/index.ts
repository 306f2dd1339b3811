import type { Report } from "../../domain/answer.js";
import { CLUB_OPTION } from "../../domain/command.js";
import { SECOND_MS } from "../../domain/dates.js";
import { formatCount } from "../../domain/format.js";
import { findFact } from "../../domain/ledger.js";
import { Watchlists } from "../../holdings/watchlists.js";
import type { Feature } from "../feature.js";
import type { AlertPlan, WatchPlan } from "./plan.js";

const TRAITS = { memory: "turn", opensThread: false, reusable: false } as const;

export const watch: Feature<WatchPlan | AlertPlan> = {
  commands: [
    {
      kind: "watch",
      spec: {
        name: "watch",
        description: "Your watchlist or the club's, with prices and moves",
        text: { name: "change", description: "add or remove, then tickers or names", required: false },
        options: [CLUB_OPTION],
        example: "watch add NVDA KO",
      },
      menu: "watch | watch add KO | watch remove KO - the watchlist",
      traits: { ...TRAITS, answers: "watchlist", writes: ({ action }) => action !== "show" },
      grammar: () => import("./list/grammar.js"),
      workflow: () => import("./list/run.js"),
    },
    {
      kind: "alert",
      spec: {
        name: "alert",
        description: "Be told of a price, a day's move, a 52-week high or low, or earnings",
        text: {
          name: "condition",
          description: "NVDA below 150, TSLA moves 5%, CRM earnings, remove 2, or nothing to list them",
          required: false,
        },
        options: [],
        example: "alert NVDA below 150",
      },
      menu: "alert KO below 60 | alert KO moves 5% | alert KO earnings | alert - notify later; list",
      traits: { ...TRAITS, answers: "alert", writes: ({ action }) => action !== "list" },
      grammar: () => import("./alerts/grammar.js"),
      workflow: () => import("./alerts/run.js"),
    },
  ],
  actions: { follow: { label: "Follow this verdict", planFor: followPlan } },
  chores: [
    {
      name: "check alerts",
      everyMs: (config) => config.AKINATOR_ALERT_INTERVAL_S * SECOND_MS,
      run: async (services) => (await import("./alerts/sweep.js")).sweep(services),
    },
  ],
  lists: [
    {
      phrase: "(?:our|(?:the |our )?clubs?) (?:watchlist|watch (?:- )?list)",
      personal: false,
      whenEmpty: "The club's watchlist is empty. An admin can add to it with “watch add NVDA --club”.",
      symbols: ({ workspace }, { store }) => new Watchlists(store).symbols({ workspace }),
    },
    {
      phrase: "(?:my|the) (?:watchlist|watch (?:- )?list)",
      personal: false,
      whenEmpty: "Your watchlist is empty. Add to it with “watch add NVDA”.",
      symbols: ({ workspace, user }, { store }) => new Watchlists(store).symbols({ workspace, memberId: user.id }),
    },
  ],
  async erase({ workspace, user }, { store }) {
    const { AlertBooks } = await import("./alerts/alert-books.js");
    const watched = await new Watchlists(store).remove({ workspace, memberId: user.id });
    const alerts = await new AlertBooks(store).erase({ workspace, user });
    const erased = [watched.length > 0 && "your watchlist", alerts > 0 && formatCount(alerts, "alert")];
    return erased.filter((each) => each !== false);
  },
};

function followPlan({ plan, results, ledger }: Report): AlertPlan | undefined {
  const [symbol] = plan.symbols;
  const { rating, plan: trade } = results?.debate ?? {};
  const madeOn = findFact(ledger, "price", symbol)?.asOf;
  if (!symbol || !rating || !madeOn) return undefined;
  const levels = { stop: trade?.stop, target: trade?.target };
  return { kind: "alert", action: "follow", symbols: [symbol], notes: [], rating, madeOn, ...levels };
}
