import { type ChatFile, PlatformUnavailable } from "../../src/domain/surface.js";
import { type Block, type ChatMessage, type Log, messageOf, StoreUnavailable } from "../../src/index.js";
import { clip, fileAsBlock } from "../chat/layout.js";
import type { Courier } from "./courier.js";
import type { Place } from "./route.js";

const MAX_TITLE_LENGTH = 200;

interface Shared {
  /** The names of those that Slack took. */
  shared: string[];
  /** What to show in place of the files that it refused. A refused chart is simply left out. */
  substitutes: Block[];
}

/** A refusal costs only that upload, since the words matter more. An outage rejects. */
export async function shareUploads(
  courier: Courier,
  findPlace: () => Promise<Place>,
  { chart, files }: { chart: ChatMessage["chart"]; files: ChatFile[] },
  log: Log,
): Promise<Shared> {
  let place: Place | undefined;
  const share = async (file: ChatFile, title?: string): Promise<boolean> => {
    try {
      place ??= await findPlace();
      await courier.share(place, file, title);
      return true;
    } catch (error) {
      if (error instanceof PlatformUnavailable || error instanceof StoreUnavailable) throw error;
      log.warn({ error: messageOf(error) }, "Slack did not take a file");
      return false;
    }
  };
  const result: Shared = { shared: [], substitutes: [] };
  if (chart && (await share({ name: "chart.png", content: chart.png }, clip(chart.description, MAX_TITLE_LENGTH)))) {
    result.shared.push("the chart");
  }
  for (const file of files) {
    if (await share(file)) result.shared.push(file.name);
    else result.substitutes.push(fileAsBlock(file));
  }
  return result;
}
