// npm run bench [-- SECTION…]. The model takes 1 s a call and data 100 ms. Times are medians, and leave out the chart.
import { measureEngine, measureRules } from "./engine.js";
import { report } from "./rig/report.js";
import { alertSweep } from "./speed/alerts.js";
import { cachedWhatIf, coldAnswer, crowd, figuresOnScreen } from "./speed/answers.js";
import { growth } from "./speed/growth.js";
import { hostileText } from "./speed/hostile.js";
import { lookUps } from "./speed/look-ups.js";
import { portfolio } from "./speed/portfolio.js";
import { longestBlock, memory, startUp } from "./speed/process.js";
import { speedRow } from "./speed/row.js";

await report(
  {
    figures: figuresOnScreen,
    cached: cachedWhatIf,
    outlook: () => coldAnswer("predict", "Outlook, cold data", 1600),
    swot: () => coldAnswer("swot", "SWOT that passes first time, cold data", 2800),
    debate: () => coldAnswer("debate", "Debate, cold data", 8000),
    lookups: lookUps,
    crowd,
    block: longestBlock,
    start: startUp,
    memory,
    engine: async () => [speedRow("A 30-year weekly plan over ten instruments", measureEngine().ms, 100, "ms")],
    async rules() {
      const { ms, longestTrialMs } = measureRules();
      return [
        speedRow("A 30-year trading rule, beside buy-and-hold", ms, 25, "ms"),
        speedRow("Longest block in its luck test", longestTrialMs, 100, "ms"),
      ];
    },
    portfolio,
    alerts: alertSweep,
    hostile: hostileText,
    growth,
  },
  process.argv.slice(2),
);
