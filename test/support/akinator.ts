import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { createAkinator } from "../../src/index.js";
import { startModels } from "../stand-ins/models.js";
import { startYahoo, YAHOO_TODAY } from "../stand-ins/yahoo.js";

/**
 * The whole product against local stand-ins, with an empty store. Call it inside a test, whose end closes it.
 *
 * - `years`: how far back prices go. Fetching and storing them is most of a test's time.
 * - `model`: `false` for no model key, or the options of the model stand-in.
 * - `settings`: further settings, which win. Another world's `AKINATOR_DATA_DIR` gives the same store on a later day.
 */
export async function openWorld({ today = YAHOO_TODAY, years, model = {}, settings: further = {} } = {}) {
  const folder = mkdtempSync(join(tmpdir(), "akinator-"));
  const [yahoo, models] = await Promise.all([startYahoo({ today, years }), startModels(model || {})]);
  onTestFinished(async () => {
    await Promise.all([yahoo.stop(), models.stop()]);
    rmSync(folder, { recursive: true, force: true });
  });
  const settings = {
    ...yahoo.env,
    ...(model && models.env),
    AKINATOR_TODAY: today,
    AKINATOR_DATA_DIR: folder,
    AKINATOR_LOG_LEVEL: "silent",
    ...further,
  };
  const akinator = await createAkinator(settings);
  // These hooks run last to first, so the store closes before its folder goes.
  onTestFinished(() => akinator.close());
  return { akinator, yahoo, models, settings };
}
