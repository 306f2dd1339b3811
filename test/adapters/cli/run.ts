import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, onTestFinished } from "vitest";
import { startModels } from "../../stand-ins/models.js";
import { startYahoo } from "../../stand-ins/yahoo.js";
import { EXECUTABLE } from "../../support/built.js";
import { eventually } from "../../support/deployments.js";
import { temporaryFolder } from "../../support/store.js";

/** An empty working folder and store, with stand-ins for Yahoo and the model. Nothing is inherited from the test. */
export async function openMachine(model = {}) {
  const [cwd, yahoo, models] = [temporaryFolder(), await startYahoo(), await startModels(model)];
  onTestFinished(() => Promise.all([yahoo.stop(), models.stop()]));
  const env = { ...yahoo.env, AKINATOR_TODAY: yahoo.today, AKINATOR_DATA_DIR: temporaryFolder() };

  function start(args, settings = {}) {
    const child = spawn(process.execPath, [...EXECUTABLE, ...args], { cwd, env: { ...env, ...settings } });
    const output = { stdout: "", stderr: "" };
    for (const name of ["stdout", "stderr"]) {
      child[name].setEncoding("utf8").on("data", (text) => {
        output[name] += text;
      });
    }
    const exited = once(child, "close").then(([code]) => ({ code, ...output }));
    const kill = (signal = "SIGKILL") => {
      child.kill(signal);
      return exited;
    };
    onTestFinished(() => kill());
    const ready = () => eventually(() => expect(output.stderr).toContain("Akinator is ready"));
    return { child, output, exited, kill, ready };
  }

  function run(args, settings, input = "") {
    const { child, exited } = start(args, settings);
    child.stdin.on("error", () => {}).end(input);
    return exited;
  }

  return { cwd, env, yahoo, models, start, run };
}
