import { failedReport } from "../../answer/plain-reports.js";
import type { Report } from "../../domain/answer.js";
import { UsageError } from "../../domain/errors.js";
import type { Run } from "../../workflow/run.js";
import { clear, editors, exportFile, history, undo } from "./housekeeping.js";
import type { PortfolioPlan } from "./plan.js";
import { record, told } from "./record.js";
import { PortfolioRequest } from "./request.js";
import { show } from "./show.js";

/** No model is called, so nothing suspends the run. Each write carries the request's id, and is safe to repeat. */
export async function run(plan: PortfolioPlan, run: Run): Promise<Report> {
  try {
    return await act(new PortfolioRequest(plan, run));
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    return failedReport(plan, { text: error.message, failed: false });
  }
}

async function act(request: PortfolioRequest): Promise<Report> {
  const { action } = request.plan;
  switch (action.type) {
    case "show":
      return show(request, action);
    case "told":
      return told(request, action.trades);
    case "record":
      return record(request, action.trades, action.anyway);
    case "import":
      return (await import("./import.js")).importFile(request, action.dateOrder);
    case "confirmImport":
      return (await import("./import.js")).confirmImport(request, action.uploadId);
    case "undo":
      return undo(request, action.changeId);
    case "clear":
      return clear(request, action.confirmed);
    case "export":
      return exportFile(request);
    case "history":
      return history(request);
    case "editors":
      return editors(request, action.change, action.members);
  }
}
