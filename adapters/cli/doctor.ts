import manifest from "../../package.json" with { type: "json" };
import { type Config, type Diagnosis, diagnose } from "../../src/index.js";
import { loadOperator } from "../../src/internal.js";
import { EXIT } from "./exit-codes.js";
import { platformsIn } from "./platforms.js";

const MARKS: Record<Diagnosis["outcome"], string> = { ok: "ok  ", warning: "warn", failed: "FAIL" };

export interface DoctorFlags {
  live?: boolean;
  channel?: string;
}

export async function doctor({ live, channel }: DoctorFlags): Promise<void> {
  process.stdout.write(`Akinator ${manifest.version}, Node ${process.version}, ${process.platform} ${process.arch}\n`);
  print(await diagnose([checkPlatforms]));
  if (!live) return;
  process.stderr.write("Making real calls, which can take a few minutes…\n");
  print(await (await loadOperator()).diagnoseLive(channel === undefined ? undefined : postTo(channel)));
}

function print(diagnoses: Diagnosis[]): void {
  for (const { outcome, subject, detail } of diagnoses) {
    // A provider's words may hold line breaks or terminal codes.
    process.stdout.write(`${`${MARKS[outcome]}  ${subject}: ${detail}`.replace(/\p{Cc}+\s*/gu, " ")}\n`);
  }
  if (diagnoses.some(({ outcome }) => outcome === "failed")) process.exitCode = EXIT.failed;
}

async function checkPlatforms(config: Config): Promise<Diagnosis[]> {
  const platforms = platformsIn(config);
  if (platforms.length === 0) {
    const detail = "No platform is on. Set DISCORD_TOKEN, or SLACK_BOT_TOKEN and SLACK_APP_TOKEN.";
    return [{ subject: "Chat", outcome: "warning", detail }];
  }
  return (await Promise.all(platforms.map((platform) => platform.check(config)))).flat();
}

function postTo(channel: string): (config: Config, chart: Uint8Array) => Promise<Diagnosis[]> {
  return async (config, chart) => {
    const tries = await Promise.all(platformsIn(config).map((platform) => platform.tryChannel(config, channel, chart)));
    if (tries.flat().length > 0) return tries.flat();
    const detail =
      "No platform that is on has ids like this one. Discord's are digits, and Slack's start with C, G or D.";
    return [{ subject: "Channel", outcome: "failed", detail }];
  };
}
