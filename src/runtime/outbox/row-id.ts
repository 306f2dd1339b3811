import { createHash } from "node:crypto";

/** Stands for a workspace's key in a table that all workspaces share, and is safe in a job's id. */
export function rowIdOf(workspace: string, key: string): string {
  return createHash("sha256")
    .update(JSON.stringify([workspace, key]))
    .digest("hex")
    .slice(0, 32);
}
