import type { Config } from "../config.js";
import type { StatementName } from "../domain/accounts.js";
import { ConfigError } from "../domain/errors.js";
import type { Capability } from "../domain/vendor.js";
import { STATEMENT_NAMES } from "./accounts/index.js";
import { CAPABILITY_NAMES } from "./capabilities.js";
import { isOn, type Vendor } from "./vendor.js";

/** What can have its own order of vendors. Each statement of the accounts can. */
type Ordered = Capability | StatementName;

/** Broadest first, because a narrower rule overrides a broader one wherever it is written. */
const TARGETS: [name: string, covered: Ordered[]][] = [
  ["fundamentals", ["profile", "ratios", ...STATEMENT_NAMES]],
  ["statements", STATEMENT_NAMES],
  ["news", ["companyNews", "worldNews"]],
  ["sentiment", ["insiders", "ratings", "social"]],
  ...[...CAPABILITY_NAMES, ...STATEMENT_NAMES]
    .filter((name) => name !== "accounts")
    .map((name): [string, Ordered[]] => [name, [name]]),
];

function supplies({ offers }: Vendor, data: Ordered): boolean {
  const isStatement = STATEMENT_NAMES.some((name) => name === data);
  return (isStatement ? "accounts" : data) in offers;
}

function refuse(problem: string): never {
  throw new ConfigError(`AKINATOR_VENDORS ${problem}.`);
}

/** The vendors to ask for each capability, in order: all that are on, unless `AKINATOR_VENDORS` lists others. */
export function readOrder(config: Config, vendors: Vendor[]): Map<Ordered, Vendor[]> {
  const rules = readRules(config, vendors);
  const available = vendors.filter((vendor) => isOn(vendor, config));
  const orderOf = (data: Ordered): Vendor[] => {
    if (data === "accounts") return [...new Set(STATEMENT_NAMES.flatMap(orderOf))];
    const target = TARGETS.findLast(([name, covered]) => rules.has(name) && covered.includes(data));
    const listed = (target && rules.get(target[0])) ?? available;
    return listed.filter((vendor) => supplies(vendor, data));
  };
  return new Map([...CAPABILITY_NAMES, ...STATEMENT_NAMES].map((data) => [data, orderOf(data)]));
}

function readRules(config: Config, vendors: Vendor[]): Map<string, Vendor[]> {
  const rules = new Map<string, Vendor[]>();
  for (const rule of config.AKINATOR_VENDORS?.split(";").filter((text) => text.trim()) ?? []) {
    const [left, right, ...rest] = rule.split("=").map((side) => side.trim().toLowerCase());
    const ids = new Set(right?.split(/[\s,]+/).filter(Boolean));
    if (!left || ids.size === 0 || rest.length > 0) {
      refuse(`must look like "news=finnhub,yahoo; prices=files,yahoo", not "${rule.trim()}"`);
    }
    const [name, covered] =
      TARGETS.find(([each]) => each.toLowerCase() === left) ??
      refuse(`has no kind of data called "${left}". Use ${TARGETS.map(([each]) => each).join(", ")}`);
    if (rules.has(name)) refuse(`sets ${name} twice`);

    const able = vendors.filter((vendor) => covered.some((data) => supplies(vendor, data)));
    const listed = [...ids].map(
      (id) =>
        able.find((vendor) => vendor.id === id) ??
        refuse(`lists "${id}" for ${name}, whose vendors are ${able.map((vendor) => vendor.id).join(", ")}`),
    );
    const off = listed.find((vendor) => !isOn(vendor, config));
    if (off) refuse(`lists ${off.id}, which needs ${off.setting}. Set that, or take ${off.id} off the list`);
    rules.set(name, listed);
  }
  return rules;
}
