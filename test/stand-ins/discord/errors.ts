// Discord's error answers. A violation is the bot's fault; a refusal can happen to a correct bot.
import { Rejection } from "../chat/plumbing.js";

const ERRORS = {
  0: [401, "401: Unauthorized"],
  10003: [404, "Unknown Channel"],
  10004: [404, "Unknown Guild"],
  10008: [404, "Unknown Message"],
  10013: [404, "Unknown User"],
  10015: [404, "Unknown Webhook"],
  10062: [404, "Unknown interaction"],
  40005: [413, "Request entity too large"],
  40060: [400, "Interaction has already been acknowledged."],
  40094: [400, "This interaction has hit the maximum number of follow up messages"],
  50001: [403, "Missing Access"],
  50005: [403, "Cannot edit a message authored by another user"],
  50006: [400, "Cannot send an empty message"],
  50007: [403, "Cannot send messages to this user"],
  50013: [403, "Missing Permissions"],
  50024: [400, "Cannot execute action on this channel type"],
  50027: [401, "Invalid Webhook Token"],
  50035: [400, "Invalid Form Body"],
  50083: [400, "Thread is archived"],
  50109: [400, "The request body contains invalid JSON."],
  160002: [400, "Cannot reply without permission to read message history"],
  160004: [400, "A thread has already been created for this message"],
  160005: [403, "Thread is locked"],
};
export function fail(list, code, detail = "") {
  const [status, message] = ERRORS[code];
  throw new Rejection(list, String(code), `${message} ${detail}`.trim(), { status, json: { code, message } });
}
export const violate = (...args) => fail("violations", ...args);
export const refuse = (...args) => fail("refusals", ...args);
export function enforce(problems) {
  if (problems.length) violate(50035, problems.map((p) => `${p.path} ${p.message}`).join("; "));
}

export const tooManyRequests = (seconds) => ({
  status: 429,
  headers: {
    "retry-after": String(Math.ceil(seconds)),
    "x-ratelimit-limit": "5",
    "x-ratelimit-remaining": "0",
    "x-ratelimit-reset-after": String(seconds),
    "x-ratelimit-scope": "user",
  },
  json: { message: "You are being rate limited.", retry_after: seconds, global: false },
});
