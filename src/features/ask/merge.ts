import { DISCLAIMER } from "../../answer/footer.js";
import type { Report } from "../../domain/answer.js";
import type { Block } from "../../domain/blocks.js";
import { type Fact, ledgerOf } from "../../domain/ledger.js";
import { addChecks } from "../../workflow/prose.js";

const MOST_BUTTONS = 10;

/** Several commands' answers as one. It has the first one's plan, and the results and buttons of the first that has any. */
export function merge([first, ...others]: [Report, ...Report[]]): Report {
  const all = [first, ...others];
  if (others.length === 0) return first;
  const lead = all.find(({ results, chart, failed }) => !failed && (results ?? chart)) ?? first;
  const joined = <T>(part: (report: Report) => T[] | undefined): T[] => all.flatMap((report) => part(report) ?? []);
  const offers = joined(({ offers }) => offers).slice(0, MOST_BUTTONS / 2);
  return {
    ...lead,
    plan: first.plan,
    failed: all.every(({ failed }) => failed) || undefined,
    card: withOneDisclaimer(joined(({ card }) => card)),
    details: joined(({ details }) => details),
    thread: joined(({ thread }) => thread),
    files: joined(({ files }) => files),
    memo: joined(({ memo }) => (memo ? [memo] : [])).join("\n\n") || undefined,
    offers,
    actions: lead.actions.slice(0, MOST_BUTTONS - offers.length),
    ledger: {
      ...ledgerOf(...all.map(({ ledger }) => ledger)),
      facts: withDistinctIds(joined(({ ledger }) => ledger.facts)),
    },
    verification: addChecks(all.flatMap(({ verification }) => verification ?? [])),
  };
}

function withOneDisclaimer(blocks: Block[]): Block[] {
  const isDisclaimer = (block: Block): boolean =>
    block.type === "note" && typeof block.text === "string" && block.text.endsWith(DISCLAIMER);
  const last = blocks.findLastIndex(isDisclaimer);
  return blocks.flatMap((block, at) => {
    if (at === last || block.type !== "note" || !isDisclaimer(block)) return [block];
    const text = String(block.text).slice(0, -DISCLAIMER.length).trim();
    return text ? [{ ...block, text }] : [];
  });
}

/** Two what-ifs on one instrument give facts with the same id and different values. */
function withDistinctIds(facts: Fact[]): Fact[] {
  const kept = new Map<string, Fact>();
  for (const fact of facts) {
    let id = fact.id;
    for (let copy = 2; kept.has(id) && kept.get(id)?.value !== fact.value; copy++) id = `${fact.id}.${copy}`;
    if (!kept.has(id)) kept.set(id, { ...fact, id });
  }
  return [...kept.values()];
}
