import type { Report } from "../../domain/answer.js";
import { type Run, vantageOf } from "../../workflow/run.js";
import { instrumentNews } from "./instruments.js";
import { marketHours, marketNews, moverLists, topicNews } from "./market.js";
import type { NewsPlan } from "./plan.js";

export function run(plan: NewsPlan, run: Run): Promise<Report> {
  const vantage = vantageOf(run, {});
  if (plan.symbols.length > 0) return instrumentNews(plan, vantage);
  if (plan.topic) return topicNews(plan, plan.topic, vantage);
  if (plan.movers) return moverLists(plan, plan.movers, vantage);
  return plan.hours ? marketHours(plan, vantage) : marketNews(plan, vantage);
}
