import type { Report } from "../../domain/answer.js";
import { type Run, researchContextOf } from "../../workflow/run.js";
import { instrumentNews } from "./instruments.js";
import { marketHours, marketNews, moverLists, topicNews } from "./market.js";
import type { NewsPlan } from "./plan.js";

export function run(plan: NewsPlan, run: Run): Promise<Report> {
  const context = researchContextOf(run, {});
  if (plan.symbols.length > 0) return instrumentNews(plan, context);
  if (plan.topic) return topicNews(plan, plan.topic, context);
  if (plan.movers) return moverLists(plan, plan.movers, context);
  return plan.hours ? marketHours(plan, context) : marketNews(plan, context);
}
