import type { Redis } from "ioredis";
import * as z from "zod";
import { DAY_MS, SECOND_MS } from "../domain/dates.js";
import type { Job, Lane } from "../domain/queue.js";
import { REMEMBER_FINISHED_MS } from "./timing.js";

export const BULLMQ_PREFIX = "akinator:queue";

/** A job joins its line just before BullMQ gets it. If BullMQ still lacks it after this long, its adder has died. */
const ARRIVAL_MS = 10 * SECOND_MS;
/** Only a line left by an adder that died lasts this long. */
const ABANDONED_LINE_MS = 30 * DAY_MS;

const NAMES = `
local turns, line = KEYS[1], KEYS[2]
local jobs, own, id = ARGV[1], ARGV[2], ARGV[3]
local function first(set)
  while true do
    local head = redis.call("ZRANGE", set, 0, 0, "WITHSCORES")
    if not head[1] or redis.call("EXISTS", jobs .. head[1], own .. "arriving:" .. head[1]) > 0 then return head end
    redis.call("ZREM", set, head[1])
  end
end`;

const JOIN = `${NAMES}
if redis.call("EXISTS", own .. "finished:" .. id) == 1 then return nil end
local head = first(line)[1] or id
local turn = redis.call("ZSCORE", line, id)
if not turn then
  local last = redis.call("ZRANGE", line, -1, -1, "WITHSCORES")[2]
  turn = last and last + 1 or first(turns)[2] or 1
  redis.call("ZADD", line, turn, id)
  redis.call("ZADD", turns, turn, id)
  redis.call("SET", own .. "arriving:" .. id, 1, "PX", ${ARRIVAL_MS})
end
redis.call("PEXPIRE", line, ${ABANDONED_LINE_MS})
return { tonumber(turn), head }`;

const LEAVE = `${NAMES}
redis.call("ZREM", line, id)
redis.call("ZREM", turns, id)
redis.call("DEL", own .. "arriving:" .. id)
redis.call("SET", own .. "finished:" .. id, 1, "PX", ${REMEMBER_FINISHED_MS})
return first(line)[1]`;

const place = z.tuple([z.number(), z.string()]).nullable();

/**
 * BullMQ has no groups, so each group's unfinished jobs also stand in a line, with turns given out as in `backlog.ts`.
 * Joining again keeps the place. Resolves with nothing if the job finished a short while ago.
 */
export async function joinLine(redis: Redis, job: Job): Promise<{ turn: number; isFirst: boolean } | undefined> {
  const reply = place.parse(await run(redis, JOIN, job));
  return reply ? { turn: reply[0], isFirst: reply[1] === job.id } : undefined;
}

/** Marks the job as finished, and resolves with the id of the next in its line. */
export async function leaveLine(redis: Redis, job: Job): Promise<string | undefined> {
  const next = await run(redis, LEAVE, job);
  return typeof next === "string" ? next : undefined;
}

/** BullMQ keeps a job beside its own keys, so an id such as `meta` or `wait` must not be used bare. */
export function bullIdOf(id: string): string {
  return `job-${id}`;
}

/** The scripts take a job to be in BullMQ while this key exists. It is BullMQ's own layout, so a test pins it. */
export function bullKeyOf(lane: Lane, id: string): string {
  return `${BULLMQ_PREFIX}:${lane}:${bullIdOf(id)}`;
}

function run(redis: Redis, script: string, { lane, group, id }: Job): Promise<unknown> {
  const own = `akinator:lines:${lane}:`;
  return redis.eval(script, 2, `${own}turns`, `${own}group:${group}`, bullKeyOf(lane, ""), own, id);
}
