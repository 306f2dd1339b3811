import { onTestFinished } from "vitest";

const realNow = Date.now;

/** Moves `Date.now` on for the rest of the test. Timers keep their pace, so sockets and polling go on working. */
export function skip(ms: number) {
  const earlier = Date.now;
  Date.now = () => earlier() + ms;
  onTestFinished(() => {
    Date.now = realNow;
  });
}
