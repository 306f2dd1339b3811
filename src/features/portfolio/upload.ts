import { DAY_MS } from "../../domain/dates.js";
import type { Request } from "../../domain/request.js";
import type { Key } from "../../domain/store.js";
import type { BrokerStatement } from "../../holdings/import/index.js";

/** A file that has been read. */
export interface Upload {
  /** That of the request which brought it. */
  id: string;
  fileName: string;
  fileHash: string;
  statement: BrokerStatement;
}

/** A member's latest upload, while it waits for Confirm. */
export function uploadKey({ workspace, user }: Pick<Request, "workspace" | "user">): Key<Upload> {
  return { name: `portfolio-upload:${workspace}:${user.id}`, ttlMs: DAY_MS };
}
