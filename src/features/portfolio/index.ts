import { CLUB_OPTION } from "../../domain/command.js";
import type { Utterance } from "../../domain/request.js";
import type { Feature, InstrumentList } from "../feature.js";
import type { PortfolioPlan } from "./plan.js";

const HOLDINGS = "(?:portfolio|holdings|positions|stocks|investments)";
const FOR_EVERYONE = /\b(club|our|we)\b|^(share|allow|revoke|editors)\b/i;
const ABOUT_MINE = new RegExp(String.raw`(?<!\b(?:share|to|for) )\bmy ${HOLDINGS}\b`, "i");

export const portfolio: Feature<PortfolioPlan> = {
  commands: [
    {
      kind: "portfolio",
      spec: {
        name: "portfolio",
        description: "What you or the club own: value, gains and returns. Record trades, or import a broker's file",
        text: {
          name: "action",
          description: "buy 10 AAPL at 180 on 2024-03-01, sell …, undo, history, export, clear, share, allow @member",
          required: false,
        },
        options: [CLUB_OPTION],
        file: { description: "A broker's export to import: CSV, xlsx or OFX" },
        example: "portfolio buy 10 AAPL at 180 on 2024-03-01",
      },
      menu: "portfolio | portfolio club risk | portfolio I own 4 KO at 60 | portfolio sell 2 KO - holdings",
      traits: { answers: "portfolio", memory: "subject", opensThread: false, reusable: false, writes, isPersonal },
      grammar: () => import("./grammar.js"),
      workflow: () => import("./workflow.js"),
    },
  ],
  lists: [
    heldList(`my ${HOLDINGS}`, true, "Your portfolio is empty. Start it with: portfolio buy 10 AAPL."),
    heldList(
      `(?:our(?: clubs?)?|(?:the )?clubs?) ${HOLDINGS}`,
      false,
      "The club's portfolio is empty. An admin can start it with: portfolio club buy 10 AAPL.",
    ),
  ],
  erase: async (member, services) => (await import("./erase.js")).erase(member, services),
};

function writes({ action }: PortfolioPlan): boolean {
  if (action.type === "clear") return action.confirmed === true;
  if (action.type === "editors") return action.change !== undefined;
  return ["record", "import", "confirmImport", "undo"].includes(action.type);
}

function isPersonal({ command, text, options }: Utterance): boolean {
  if (options.club) return false;
  const afterName =
    command === "portfolio"
      ? text
      : /^portfolio(?:$| (?=buy|sell|add|own|undo|export|clear|history))(.*)/is.exec(text)?.[1];
  return afterName === undefined ? ABOUT_MINE.test(text) : !FOR_EVERYONE.test(afterName);
}

function heldList(phrase: string, personal: boolean, whenEmpty: string): InstrumentList {
  return {
    phrase,
    personal,
    whenEmpty,
    async symbols({ workspace, user }, { store, market, clock }) {
      const { appraiseStored } = await import("../../holdings/appraisal.js");
      const owner = { workspace, memberId: personal ? user.id : undefined };
      const appraisal = await appraiseStored(store, owner, { market, today: clock.today() });
      // A position known only by its name cannot be looked up, and one with a ticker is answered or named as a gap.
      return appraisal?.held.map(({ symbol }) => symbol).filter((symbol) => !symbol.includes(" ")) ?? [];
    },
  };
}
