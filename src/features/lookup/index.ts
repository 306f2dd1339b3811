import { type Feature, READ_ONLY } from "../feature.js";
import type { ScreenPlan, ShowPlan } from "./plan.js";

export const lookup: Feature<ShowPlan | ScreenPlan> = {
  commands: [
    {
      kind: "show",
      spec: {
        name: "show",
        description: "Any figure, series or comparison: prices, returns, accounts, ratios, funds, the economy",
        text: { name: "figures", description: "Figures, instruments and a period", required: true },
        options: [],
        example: "show AAPL revenue last 3 years",
        tool: "show",
      },
      menu: "show AAPL MSFT revenue and net margin FY2022 | show TSLA return in 2024 | show KO EPS by quarter | show NVDA close on 2023-06-30 | show KO PEP P/E ranked lowest first - any figure, statement, CEO, earnings date, ratings, insiders, holdings, inflation",
      traits: { ...READ_ONLY, answers: "lookup" },
      grammar: () => import("./show/grammar.js"),
      workflow: () => import("./show/report.js"),
    },
    {
      kind: "screen",
      spec: {
        name: "screen",
        description: "Filter and rank large companies, or a list of your own",
        text: { name: "conditions", description: "Such as: P/E under 15, highest yield", required: true },
        options: [],
        example: "screen dividend yield over 2% and P/E under 30",
        tool: "screen",
      },
      menu: "screen dividend yield over 2% and P/E under 30, highest market cap - find stocks",
      traits: { ...READ_ONLY, answers: "lookup" },
      grammar: () => import("./screen/grammar.js"),
      workflow: () => import("./screen/report.js"),
    },
  ],
};
