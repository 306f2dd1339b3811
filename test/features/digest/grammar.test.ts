import { expect, it } from "vitest";
import { commands, planOf } from "../../understand/conversation.js";

const DAILY = [0, 1, 2, 3, 4, 5, 6];
const WEEKDAYS = [1, 2, 3, 4, 5];

it.each([
  ["/digest every Monday at 9:00 Europe/London", [1], 9, 0, "Europe/London"],
  ["/digest every day at 21:30 UTC", DAILY, 21, 30, "UTC"],
  ["/digest every day at 00:05 Asia/Kolkata", DAILY, 0, 5, "Asia/Kolkata"],
  ["/digest weekdays 4:15pm ET", WEEKDAYS, 16, 15, "America/New_York"],
  ["/digest mon-fri at 0830 america/los_angeles", WEEKDAYS, 8, 30, "America/Los_Angeles"],
  ["/digest Tuesdays and Thursdays at noon, Hong Kong time", [2, 4], 12, 0, "Asia/Hong_Kong"],
  ["/digest sat at 12am America/Argentina/Buenos_Aires", [6], 0, 0, "America/Buenos_Aires"],
  ["send me a digest every evening at 6 New York time", DAILY, 18, 0, "America/New_York"],
  ["can I get a weekly digest on Sundays at 7.30 pm in Sydney?", [0], 19, 30, "Australia/Sydney"],
])("reads %j, and writes it so that it reads back", async (text, days, hour, minute, timeZone) => {
  const plan = await planOf(text);
  const sameZone = (zone) => new Intl.DateTimeFormat("en", { timeZone: zone }).resolvedOptions().timeZone;
  expect(plan).toMatchObject({ action: "schedule", timing: { days, hour, minute } });
  expect(sameZone(plan.timing.timeZone)).toBe(sameZone(timeZone));
  expect(await planOf(`/${await commands.write(plan)}`)).toEqual(plan);
});

it.each([
  ["/digest", { action: "now" }],
  ["/digest now", { action: "now" }],
  ["show me the club digest", { action: "now", club: true }],
  ["give me the daily digest", { action: "now" }],
  ["/digest status", { action: "status" }],
  ["/digest off", { action: "off" }],
  ["stop sending my daily digest", { action: "off" }],
  ["when is my next digest?", { action: "status" }],
  ["/digest every hour", { kind: "declined" }],
  ["/digest every day at 9:00", { question: expect.stringContaining("Which time zone?") }],
  ["/digest every day at 9:00 Mars/Olympus", { question: expect.stringContaining("Mars") }],
  ["/digest every day at 9:00 IST", { question: expect.stringContaining("Which time zone?") }],
  ["/digest every day at 9:00 UTC+2", { question: expect.stringContaining("clocks change") }],
  ["/digest every day at 25:00 UTC", { question: expect.stringContaining("not a time") }],
  ["/digest every day at 9:00 and 17:00 UTC", { question: expect.stringContaining("one time") }],
  ["/digest every day except Sunday at 9:00 UTC", { kind: "declined" }],
])("reads %j", async (text, expected) => {
  expect(await planOf(text)).toMatchObject(expected);
});

it("asks for what is missing, a part at a time", async () => {
  const { timing } = await planOf("/digest every Friday", "5pm", "London");
  expect(timing).toEqual({ days: [5], hour: 17, minute: 0, timeZone: "Europe/London" });
});
