import { listOf } from "../../answer/evidence.js";
import type { Block, Text } from "../../domain/blocks.js";
import { formatCount } from "../../domain/format.js";
import { BOT_NAME, type Call, memberIdOf } from "../../record/call.js";
import { describeCalls } from "../../record/describe.js";
import { type Standing, standings } from "../../record/standings.js";

/** Shared among the lists that have calls. */
const CALLS_ON_CARD = 10;
const CALLS_IN_DETAILS = 32;
const BACKDATED_IN_DETAILS = 8;
const LEADERS = 8;

/** The hit rate, the leaderboard and the calls. `only` names the one caller whose calls these are. */
export function layOutRecord(calls: Call[], only?: string): { card: Block[]; details: Block[] } {
  const live = calls.filter(({ backdated }) => !backdated);
  const lists = listsOf(live, only);
  const [onCard, inDetails] = [CALLS_ON_CARD, CALLS_IN_DETAILS].map((total) => Math.floor(total / lists.length));
  const backdated = calls.filter((call) => call.backdated).slice(0, BACKDATED_IN_DETAILS);

  const table = standings(live);
  const leaders = table.flatMap((standing, i) =>
    i < LEADERS || standing.isBot ? [describePlace(standing, table)] : [],
  );
  const featured = only ? table[0] : table.find(({ isBot }) => isBot);
  const hasMembersRanked = !only && table.some(({ isBot }) => !isBot);
  return {
    card: [
      ...(featured ? [{ type: "text", text: describeHitRate(featured) } as const] : []),
      ...listOf("Leaderboard, allowing for luck", hasMembersRanked ? leaders : []),
      ...lists.flatMap(({ title, calls }) =>
        listOf(`${title} (${calls.length})`, describeCalls(calls.slice(0, onCard))),
      ),
    ],
    details: [
      ...lists.flatMap(({ title, calls }) => {
        const rest = calls.slice(onCard);
        const shown = rest.slice(0, inDetails);
        const more = rest.length > shown.length ? [`and ${formatCount(rest.length - shown.length, "older call")}`] : [];
        return listOf(`${title}, continued`, [...describeCalls(shown), ...more]);
      }),
      ...listOf("Backdated, and never counted", describeCalls(backdated)),
    ],
  };
}

/** Members' calls apart from the bot's. */
function listsOf(live: Call[], only: string | undefined): { title: string; calls: Call[] }[] {
  const callers = [
    { owner: only ? `${only}'s` : "Members'", own: live.filter(memberIdOf) },
    { owner: `${BOT_NAME}'s`, own: live.filter((call) => !memberIdOf(call)) },
  ];
  return callers
    .flatMap(({ owner, own }) => [
      { title: `${owner} scored calls`, calls: own.filter(({ score }) => score) },
      { title: `${owner} open calls`, calls: own.filter(({ score }) => !score) },
    ])
    .filter(({ calls }) => calls.length > 0);
}

function describeHitRate(standing: Standing): Text {
  const { name, right, count, alwaysBullishRight } = standing;
  return [
    `${name} was right on `,
    { bold: `${right} of ${formatCount(count, "call")}` },
    `. Allowing for luck, that is ${describeInterval(standing)} (a 95% interval). `,
    `Always saying bullish would have got ${alwaysBullishRight} right.`,
  ];
}

/** Equal scores share a place. */
function describePlace({ name, isBot, right, count }: Standing, table: Standing[]): Text {
  const place = table.findIndex((other) => other.right === right && other.count === count) + 1;
  const who = { bold: isBot ? `${name} (the bot)` : name };
  return [`#${place} `, who, `: ${right} of ${count} right`];
}

/** Counted in calls, because a percentage beside a list of returns would be read as one. */
function describeInterval({ low, high }: Standing): string {
  return `${Math.round(100 * low)} to ${Math.round(100 * high)} right calls in 100`;
}
