type Write = (fields: Record<string, unknown>, message: string) => void;

/** The part of pino that the code uses. Configured secrets are removed from every line on its way out. */
export interface Log {
  debug: Write;
  info: Write;
  warn: Write;
  error: Write;
  child(fields: Record<string, unknown>): Log;
}
