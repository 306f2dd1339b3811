/** A logger that keeps its lines, for tests that read them. */
export function recordingLog() {
  const lines = [];
  const write = (level) => (fields, message) => lines.push({ level, message, ...fields });
  const log = { lines, debug: write("debug"), info: write("info"), warn: write("warn"), error: write("error") };
  return Object.assign(log, { child: () => log });
}
