import { type Config, type Diagnosis, diagnose } from "../../src/index.js";
import { EXIT } from "./exit-codes.js";
import { platformsIn } from "./platforms.js";

const MARKS: Record<Diagnosis["outcome"], string> = { ok: "ok  ", warning: "warn", failed: "FAIL" };

async function checkPlatforms(config: Config): Promise<Diagnosis[]> {
  const platforms = platformsIn(config);
  if (platforms.length === 0) {
    return [
      {
        subject: "Chat",
        outcome: "warning",
        detail: "No platform is on. Set DISCORD_TOKEN, or SLACK_BOT_TOKEN and SLACK_APP_TOKEN.",
      },
    ];
  }
  return (await Promise.all(platforms.map((platform) => platform.check(config)))).flat();
}

export async function doctor(): Promise<void> {
  const diagnoses = await diagnose([checkPlatforms]);
  for (const { outcome, subject, detail } of diagnoses)
    process.stdout.write(`${MARKS[outcome]}  ${subject}: ${detail}\n`);
  if (diagnoses.some(({ outcome }) => outcome === "failed")) process.exitCode = EXIT.failed;
}
