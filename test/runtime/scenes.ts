import { gate } from "../queue/open.js";

export const TESLA = "what if I had invested $10,000 in Tesla 3 years ago?";
export const PROSE = "Patience was rewarded in the end.";

/** Makes the model refuse every request, until the function that this returns is called. */
export function rateLimit(models, wait = "20s") {
  let isLimited = true;
  models.failNext("rate_limit", { times: Infinity, wait, when: () => isLimited });
  return () => {
    isLimited = false;
  };
}

/** Keeps the model's replies back, until the function that this returns is called. */
export function holdReplies(models) {
  const { opened, open } = gate();
  models.respond(() => opened);
  return open;
}
