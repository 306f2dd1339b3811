import { randomUUID } from "node:crypto";
import { readlinkSync } from "node:fs";
import { hostname } from "node:os";

/** One attempt's hold on a job. */
export interface Lease {
  token: string;
  untilMs: number;
  /** Says where `pid` means something. */
  host: string;
  pid: number;
}

const HOST = hostname() + pidNamespace();

export function newLease(untilMs: number): Lease {
  return { token: randomUUID(), untilMs, host: HOST, pid: process.pid };
}

/** A holder that is known to be dead is not waited for, so a restart resumes its jobs at once. */
export function hasLapsed(lease: Lease, nowMs: number): boolean {
  return lease.untilMs <= nowMs || (lease.host === HOST && !isAlive(lease.pid));
}

function isAlive(pid: number): boolean {
  try {
    // Signal 0 is not sent: it only asks whether the process exists.
    return process.kill(pid, 0);
  } catch (error) {
    return !(error instanceof Error && "code" in error && error.code === "ESRCH");
  }
}

/** Containers can share a host name and a data folder, yet not see each other's processes. */
function pidNamespace(): string {
  try {
    return readlinkSync("/proc/self/ns/pid");
  } catch {
    return "";
  }
}
