const PHRASES = {
  refused: "refused access",
  limited: "is over its rate limit",
  silent: "did not answer in time",
  unreachable: "could not be reached",
  broken: "answered with an error",
  unreadable: "sent a reply that could not be read",
  oversized: "sent a reply over the size limit",
  challenged: "lets only web browsers in",
  paused: "is unavailable after repeated failures",
};

export type Fault = keyof typeof PHRASES;

/** Its message follows a vendor's name. It is always our own words, because replies and addresses can hold a key. */
export class VendorError extends Error {
  override readonly name = "VendorError";
  constructor(
    readonly fault: Fault,
    readonly status?: number,
    detail = status && `HTTP ${status}`,
  ) {
    super(detail ? `${PHRASES[fault]} (${detail})` : PHRASES[fault]);
  }
}

/** Requests fail with a `VendorError`, so anything else came from reading the reply. */
export function asVendorError(error: unknown): VendorError {
  return error instanceof VendorError ? error : new VendorError("unreadable");
}

export function errorForStatus(status: number): VendorError {
  if (status === 401 || status === 403) return new VendorError("refused", status);
  return new VendorError(status === 429 ? "limited" : "broken", status);
}
