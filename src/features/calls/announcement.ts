import type { Block } from "../../domain/blocks.js";
import { formatDate } from "../../domain/format.js";
import type { Announcement } from "../../domain/outbox.js";
import { BOT_NAME, type Call, wasRight } from "../../record/call.js";
import { describeCaller, describeResult, describeReturns } from "../../record/describe.js";
import { callIdOf } from "../../record/track-record.js";

/** A scored call's result, for where it was made. It notifies only the member who made it. */
export function announcementOf(workspace: string, call: Call): Announcement | undefined {
  const { symbol, view, caller, madeOn, channel, backdated, score } = call;
  if (!channel || !score || backdated) return undefined;
  const member = "member" in caller ? caller.member : undefined;
  const [right, result] = [wasRight(call), describeResult(call)];
  const span = `from ${formatDate(score.entryDate)} to ${formatDate(score.exitDate)}`;
  const blocks: Block[] = [
    {
      type: "headline",
      text: `${member?.name ?? BOT_NAME}'s ${view} call on ${symbol} ${right === undefined ? "is" : "was"} ${result}`,
    },
    {
      type: "text",
      text: [{ bold: symbol }, ` returned ${describeReturns(symbol, score)} ${span}, with dividends.`],
    },
    {
      type: "note",
      text: [
        `Made${member ? "" : ` by ${describeCaller(call)}`} on ${formatDate(madeOn)}. `,
        { code: "record" },
        " has the leaderboard.",
      ],
    },
  ];
  const accent = right === undefined ? "plain" : right ? "good" : "bad";
  return {
    key: `call:${callIdOf(call)}`,
    workspace,
    channel,
    owner: member?.id,
    messages: [{ blocks, accent, mention: member }],
  };
}
