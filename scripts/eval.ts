// Asks the configured model a fixed set of questions, and reports how well it keeps to the rules:
//   npm run eval -- [GROUP...] [--show] [--stand-ins]
// It exits with 1 if a model's failure left any question with no call answered, and with 2 if the settings are wrong.
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Argument, Command } from "commander";
import { type Environment, loadEnvironment, readConfig } from "../src/config.js";
import { MINUTE_MS, SECOND_MS } from "../src/domain/dates.js";
import { type Akinator, ConfigError, createAkinator, type RunEvent } from "../src/index.js";
import { namingAdvice, readTiers } from "../src/models/tiers.js";
import { GROUPS, type Question } from "./eval/questions.js";
import { printReport, type Result } from "./eval/report.js";

const PATIENCE_MS = 30 * MINUTE_MS;

interface Flags {
  show?: boolean;
  standIns?: boolean;
}

/** The gateway asks again after an unreadable reply, so only its log shows each one. */
function countSchemaFailures({ log }: Akinator): () => number {
  const warn = log.warn.bind(log);
  let count = 0;
  log.warn = (fields, message) => {
    if (fields.failure === "unreadable") count++;
    else warn(fields, message);
  };
  return () => count;
}

async function ask(akinator: Akinator, question: Question): Promise<Omit<Result, "schemaFailures">> {
  const { command, text, options } = question;
  const seen: Pick<Result, "stances" | "failures"> = { stances: [], failures: [] };
  const onEvent = (event: RunEvent): void => {
    if (event.type === "waiting") {
      console.error(`Rate limited; waiting ${Math.ceil((event.resumeAtMs - Date.now()) / SECOND_MS)} s.`);
    } else if (event.type === "answered") {
      const { verdicts = [], ledger } = event.report;
      seen.stances = verdicts.map(({ view }) => view);
      seen.failures = ledger.gaps.filter(({ failed }) => failed).map((gap) => gap.text);
    }
  };
  const startMs = performance.now();
  const answer = await akinator.ask(text, { command, options, patienceMs: PATIENCE_MS, onEvent });
  return { question, answer, elapsedMs: performance.now() - startMs, ...seen };
}

async function askAll(akinator: Akinator, questions: Question[], { show }: Flags): Promise<Result[]> {
  const schemaFailures = countSchemaFailures(akinator);
  const results: Result[] = [];
  for (const question of questions) {
    const before = schemaFailures();
    console.error(`${results.length + 1}/${questions.length} ${question.command} ${question.text}`);
    const result = await ask(akinator, question);
    if (show) console.log(`> ${question.command} ${question.text}\n\n${result.answer.text}\n`);
    results.push({ ...result, schemaFailures: schemaFailures() - before });
  }
  return results;
}

function requireModel(environment: Environment): void {
  const config = readConfig(environment);
  if (readTiers(config)) return;
  throw new ConfigError(
    namingAdvice(config) ??
      "No model is set up. Set GROQ_API_KEY, or set AKINATOR_MODEL_DEEP=provider:model with that provider's key.",
  );
}

async function evaluate(groups: string[], flags: Flags): Promise<number> {
  const environment = loadEnvironment();
  requireModel(environment);
  const questions = (groups.length > 0 ? groups : Object.keys(GROUPS)).flatMap((name) => GROUPS[name] ?? []);
  const data = flags.standIns ? await (await import("./eval/stand-ins.js")).startMarket() : undefined;
  // A store of its own keeps these calls off the operator's track record.
  const folder = await mkdtemp(join(tmpdir(), "akinator-eval-"));
  try {
    const apart = { REDIS_URL: undefined, AKINATOR_DATA_DIR: folder, AKINATOR_ANSWER_TTL_S: "0" };
    const akinator = await createAkinator({ ...environment, ...data?.settings, ...apart });
    const results = await askAll(akinator, questions, flags).finally(() => akinator.close());
    printReport(results);
    return results.some(({ answer, failures }) => answer.usage.modelCalls === 0 && failures.length > 0) ? 1 : 0;
  } finally {
    await Promise.all([rm(folder, { recursive: true, force: true }), data?.stop()]);
  }
}

await new Command("npm run eval --")
  .addArgument(new Argument("[groups...]", "which questions to ask; all by default").choices(Object.keys(GROUPS)))
  .option("--show", "print each answer, to judge its words")
  .option("--stand-ins", "use the tests' made-up prices and filings, so that runs compare and need no network")
  .action(async (groups: string[], flags: Flags) => {
    process.exitCode = await evaluate(groups, flags).catch((error) => {
      if (!(error instanceof ConfigError)) throw error;
      console.error(error.message);
      return 2;
    });
  })
  .parseAsync();
