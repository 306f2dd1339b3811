import type { Plan } from "../domain/plan.js";
import { ask } from "./ask/index.js";
import { calc } from "./calc/index.js";
import { calls } from "./calls/index.js";
import { debate } from "./debate/index.js";
import { digest } from "./digest/index.js";
import { filing } from "./filing/index.js";
import { glossary } from "./glossary/index.js";
import { housekeeping } from "./housekeeping/index.js";
import { lookup } from "./lookup/index.js";
import { news } from "./news/index.js";
import { portfolio } from "./portfolio/index.js";
import { predict } from "./predict/index.js";
import { quote } from "./quote/index.js";
import { swot } from "./swot/index.js";
import { watch } from "./watch/index.js";
import { whatif } from "./whatif/index.js";

/** Help lists the commands in this order, and between two equally good readings the earlier wins. */
export const FEATURES = [
  ask,
  whatif,
  predict,
  quote,
  news,
  lookup,
  swot,
  debate,
  filing,
  calc,
  glossary,
  portfolio,
  watch,
  digest,
  calls,
  housekeeping,
] as const;

type Listed = (typeof FEATURES)[number]["commands"][number]["kind"];

/** This fails to compile when a kind of plan has no command in the list. */
true satisfies Plan["kind"] extends Listed ? true : never;
