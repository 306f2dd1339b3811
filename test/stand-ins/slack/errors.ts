// Slack's error answers. A violation is the bot's fault; a refusal can happen to a correct bot.
import { Rejection } from "../chat/plumbing.js";

export function fail(list, error, detail = "", extra = {}) {
  throw new Rejection(list, error, detail, { json: { ok: false, error, ...extra } });
}
export const violate = (...args) => fail("violations", ...args);
export const refuse = (...args) => fail("refusals", ...args);
export function rejectBlocks(problems, list = "violations") {
  if (problems.length === 0) return;
  const errors = problems.map((p) => `${p.message} [json-pointer:${p.path}]`);
  fail(list, "invalid_blocks", errors.join("; "), {
    errors,
    response_metadata: { messages: errors.map((e) => `[ERROR] ${e}`) },
  });
}
export const tooManyRequests = (seconds) => ({
  status: 429,
  headers: { "retry-after": String(Math.ceil(seconds)) },
  json: { ok: false, error: "ratelimited" },
});
