// Asks the configured model a fixed set of questions, and reports how well it keeps to the rules: npm run eval
// It exits with 1 if any question got no usable reply from a model, and with 2 if the settings are wrong.
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Environment, loadEnvironment, readConfig } from "../src/config.js";
import { MINUTE_MS, SECOND_MS } from "../src/domain/dates.js";
import { formatNumber } from "../src/domain/format.js";
import {
  type Akinator,
  type Answer,
  type CommandName,
  type CommandOptions,
  ConfigError,
  createAkinator,
} from "../src/index.js";
import { namingAdvice, readTiers } from "../src/models/tiers.js";

const PATIENCE_MS = 30 * MINUTE_MS;

/** The outlooks range from steady to volatile, so that a model which gives them all one stance stands out. */
const QUESTIONS: [command: CommandName, text: string, options?: CommandOptions][] = [
  ["predict", "AAPL"],
  ["predict", "NVDA"],
  ["predict", "TSLA"],
  ["predict", "KO"],
  ["predict", "JNJ"],
  ["predict", "CRM"],
  ["predict", "SPY"],
  ["predict", "BTC-USD"],
  ["predict", "MSFT vs GOOGL"],
  ["predict", "how would a recession hit Amazon's margins?"],
  ["predict", "META", { panel: true }],
  ["whatif", "$10,000 in Tesla since 2021"],
  ["explain", "why do investors keep some cash?"],
  ["swot", "MSFT"],
  ["debate", "NVDA"],
];

interface Result {
  question: string;
  answer: Answer;
  schemaFailures: number;
  /** The model's own. A stance that rules stood in for is not among them. */
  stances: string[];
  failures: string[];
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

async function askAll(akinator: Akinator): Promise<Result[]> {
  const schemaFailures = countSchemaFailures(akinator);
  const results: Result[] = [];
  for (const [command, text, options] of QUESTIONS) {
    const [question, before] = [`${command} ${text}`, schemaFailures()];
    const seen: Pick<Result, "stances" | "failures"> = { stances: [], failures: [] };
    console.error(`${results.length + 1}/${QUESTIONS.length} ${question}`);
    const answer = await akinator.ask(text, {
      command,
      options,
      patienceMs: PATIENCE_MS,
      onEvent(event) {
        if (event.type === "waiting")
          console.error(`Rate limited; waiting ${Math.ceil((event.resumeAtMs - Date.now()) / SECOND_MS)} s.`);
        if (event.type !== "answered") return;
        const { verdicts = [], ledger } = event.report;
        seen.stances = verdicts.map(({ view }) => view);
        seen.failures = ledger.gaps.filter(({ failed }) => failed).map((gap) => gap.text);
      },
    });
    results.push({ question, answer, schemaFailures: schemaFailures() - before, ...seen });
  }
  return results;
}

function report(results: Result[]): void {
  const rows = results.map(({ question, answer: { status, usage, verification }, schemaFailures, stances }) => [
    question,
    { status, ...usage, schemaFailures, ...verification, stance: stances.join(", ") },
  ]);
  console.table(Object.fromEntries(rows));

  const total = (count: (result: Result) => number): string =>
    formatNumber(
      results.reduce((sum, result) => sum + count(result), 0),
      0,
    );
  const spread = ["bullish", "neutral", "bearish"].map(
    (stance) => `${total(({ stances }) => stances.filter((each) => each === stance).length)} ${stance}`,
  );
  const figures = (kind: "traced" | "removed"): string => total(({ answer }) => answer.verification[kind]);
  console.log(`Schema failures: ${total(({ schemaFailures }) => schemaFailures)}`);
  console.log(`Figures: ${figures("traced")} traced, ${figures("removed")} removed`);
  console.log(`Stances: ${spread.join(", ")}`);
  console.log(
    `Tokens: ${total(({ answer }) => answer.usage.tokens)} in ${total(({ answer }) => answer.usage.modelCalls)} calls`,
  );
  for (const failure of new Set(results.flatMap(({ failures }) => failures))) console.log(`Failed: ${failure}`);
}

function requireModel(environment: Environment): void {
  const config = readConfig(environment);
  if (readTiers(config)) return;
  throw new ConfigError(
    namingAdvice(config) ??
      "No model is set up. Set GROQ_API_KEY, or set AKINATOR_MODEL_DEEP=provider:model with that provider's key.",
  );
}

async function evaluate(environment: Environment): Promise<number> {
  requireModel(environment);
  // A store of its own keeps these calls off the operator's track record.
  const folder = await mkdtemp(join(tmpdir(), "akinator-eval-"));
  try {
    const apart = { REDIS_URL: undefined, AKINATOR_DATA_DIR: folder, AKINATOR_ANSWER_TTL_S: "0" };
    const akinator = await createAkinator({ ...environment, ...apart });
    const results = await askAll(akinator).finally(() => akinator.close());
    report(results);
    return results.every(({ answer }) => answer.usage.modelCalls > 0) ? 0 : 1;
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

try {
  process.exitCode = await evaluate(loadEnvironment());
} catch (error) {
  if (!(error instanceof ConfigError)) throw error;
  console.error(error.message);
  process.exitCode = 2;
}
