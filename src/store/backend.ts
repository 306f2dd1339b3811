export type Change = (current: Buffer | undefined) => Buffer | undefined;

/** `Store` in bytes. Values and tables share one space of names, and a name is only ever used for one of the two. */
export interface Backend {
  get(name: string): Promise<Buffer | undefined>;
  set(name: string, value: Buffer, ttlMs?: number): Promise<void>;
  /** What `change` returned last is what was written. If it throws, nothing is. */
  update(name: string, change: Change, ttlMs?: number): Promise<void>;
  delete(name: string): Promise<void>;

  rows(name: string): Promise<[id: string, row: Buffer][]>;
  /** Resolves with whether the row was written. */
  putRow(name: string, id: string, row: Buffer, options: { replace: boolean; ttlMs?: number }): Promise<boolean>;
  deleteRow(name: string, id: string): Promise<void>;

  isReady(): Promise<boolean>;
  close(): Promise<void>;
}
