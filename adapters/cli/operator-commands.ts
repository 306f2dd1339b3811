import { type Command, InvalidArgumentError, Option } from "commander";
import type { DoctorFlags } from "./doctor.js";

const DEFAULT_USAGE_DAYS = 30;
const MAX_USAGE_DAYS = 400;

/** The commands that look after a bot. They work whether it is running or not, and start none. */
export function addOperatorCommands(program: Command): void {
  program
    .command("doctor")
    .description("Try every configured service, and name the fix for each failure")
    .option("--live", "also make real calls to each model and vendor, which uses some quota")
    .addOption(
      new Option("--channel <id>", "also post, edit and attach a chart in this channel").implies({ live: true }),
    )
    .action(async (flags: DoctorFlags) => (await import("./doctor.js")).doctor(flags));
  program
    .command("usage")
    .description("Questions, model tokens and vendor calls, by day and workspace")
    .option("--days <n>", "how far back to go", readDays, DEFAULT_USAGE_DAYS)
    .option("--json", "print them as JSON")
    .action(async (flags: { json?: boolean; days: number }) => (await import("./operator.js")).usage(flags));
  program
    .command("backup")
    .description("Save all that cannot be fetched again, in one file that either store reads")
    .argument("<file>", "where to write it")
    .action(async (file: string) => (await import("./operator.js")).backup(file));
  program
    .command("restore")
    .description("Load a backup into the configured store")
    .argument("<file>", "a file that `akinator backup` wrote")
    .option("--force", "replace what the store already holds")
    .action(async (file: string, flags: { force?: boolean }) => (await import("./operator.js")).restore(file, flags));
  program
    .command("export-record")
    .description("Print a workspace's calls and their scores as CSV")
    .argument("[workspace]", "as `akinator usage` names it; needed if several have calls")
    .action(async (workspace?: string) => (await import("./operator.js")).exportRecord(workspace));
}

function readDays(text: string): number {
  const days = Number(text);
  if (Number.isInteger(days) && days >= 1 && days <= MAX_USAGE_DAYS) return days;
  throw new InvalidArgumentError(`Give a whole number from 1 to ${MAX_USAGE_DAYS}.`);
}
