import { distance } from "fastest-levenshtein";
import { type Config, type Environment, SETTING_NAMES } from "../config.js";
import type { Diagnosis } from "../domain/diagnosis.js";
import { isLoopback } from "../domain/loopback.js";

const SHORT_NAME_LENGTH = 12;
/** Other programs' names for the same services. */
const OTHER_NAMES: Record<string, string> = { GEMINI: "GOOGLE", CLAUDE: "ANTHROPIC", EDGAR: "SEC" };

const warning = (detail: string): Diagnosis => ({ subject: "Settings", outcome: "warning", detail });

/** Names that look meant for Akinator, which ignores them. Their values are never shown. */
export function findMisspeltNames(environment: Environment): Diagnosis[] {
  const isSet = (name: string): boolean => Boolean(environment[name]?.trim());
  const unknown = Object.keys(environment).filter((name) => isSet(name) && !SETTING_NAMES.includes(name));
  return unknown.flatMap((name) => {
    const meant = likelySetting(name);
    const isOurs = /^AKINATOR_/i.test(name);
    // With the real setting in place, a look-alike belongs to some other program.
    if (!isOurs && (!meant || isSet(meant))) return [];
    const advice = meant ? `Did you mean ${meant}?` : "docs/settings.md lists them all.";
    return warning(`${name} is not a setting, so it has no effect. ${advice}`);
  });
}

function likelySetting(name: string): string | undefined {
  const allowedTypos = name.length > SHORT_NAME_LENGTH ? 2 : 1;
  const typosFrom = (setting: string): number =>
    essenceOf(name) === essenceOf(setting) ? 0 : distance(name.toUpperCase(), setting);
  const near = SETTING_NAMES.filter((setting) => typosFrom(setting) <= allowedTypos);
  return near.sort((a, b) => typosFrom(a) - typosFrom(b))[0];
}

/** What is left of a name without the parts that people vary: `Alpha_Vantage_Token` and `ALPHAVANTAGE_API_KEY` agree. */
function essenceOf(name: string): string {
  return name
    .toUpperCase()
    .replace(/^[A-Z]+/, (service) => OTHER_NAMES[service] ?? service)
    .replace(/_(API_?|BOT_)?(KEY|TOKEN)$/, "_KEY")
    .replace(/_(API_BASE|(API_|BASE_)?UR[LI])$/, "_URL")
    .replace(/API|[^A-Z]/g, "");
}

/** Settings that are valid, and probably do not do what the operator expects. */
export function findSurprises(config: Config, environment: Environment): Diagnosis[] {
  const found: Diagnosis[] = [];
  const tracing = ["LANGSMITH_TRACING", "LANGSMITH_TRACING_V2", "LANGCHAIN_TRACING", "LANGCHAIN_TRACING_V2"].find(
    (name) => environment[name] === "true",
  );
  if (tracing && !environment.LANGSMITH_API_KEY && !environment.LANGCHAIN_API_KEY) {
    found.push(warning(`${tracing} is on with no key, so every trace is refused. Set LANGSMITH_API_KEY, or unset it.`));
  }
  if (!isLoopback(config.AKINATOR_HTTP_HOST) && !config.AKINATOR_HTTP_TOKEN) {
    found.push(
      warning(
        "AKINATOR_HTTP_HOST reaches beyond this machine, so the HTTP API is off until AKINATOR_HTTP_TOKEN is set. " +
          "Anyone who can connect may read /healthz and /metrics.",
      ),
    );
  }
  if (config.AKINATOR_USER_LIMIT === 0) {
    found.push(
      warning(
        "AKINATOR_USER_LIMIT=0 also lifts AKINATOR_WORKSPACE_LIMIT and AKINATOR_DAILY_TOKENS, so nothing caps the " +
          "models' use. To keep those two, give it a large number instead.",
      ),
    );
  }
  if (config.AKINATOR_TODAY) {
    found.push(warning(`AKINATOR_TODAY holds the market at ${config.AKINATOR_TODAY}. Unset it for today's prices.`));
  }
  return found;
}
