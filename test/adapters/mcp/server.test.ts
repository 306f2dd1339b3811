import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { describe, expect, it, onTestFinished } from "vitest";
import { COMMANDS } from "../../../src/index.js";
import { TESLA } from "../../runtime/scenes.js";
import { startVendor } from "../../stand-ins/vendors.js";
import { EXECUTABLE } from "../../support/built.js";
import { openMachine } from "../cli/run.js";

const BASKETS = ["financials", "valuation", "volatility", "macro", "news", "sentiment"];
const RELEASED = ["ask", "whatif", "predict", "quote", "swot", "debate", "explain"];

describe("the MCP server", () => {
  it("gives the official client baskets and answers as structured content, and errors as errors", async () => {
    const { cwd, env, models } = await openMachine();
    const sec = await startVendor("sec");
    onTestFinished(() => sec.stop());
    const client = new Client({ name: "test", version: "1" });
    const protocolErrors = [];
    client.onerror = (error) => protocolErrors.push(error);
    const settings = { ...env, ...models.env, ...sec.env, AKINATOR_LOG_LEVEL: "debug" };
    const args = [...EXECUTABLE, "mcp"];
    await client.connect(
      new StdioClientTransport({ command: process.execPath, args, cwd, env: settings, stderr: "ignore" }),
    );
    onTestFinished(() => client.close());
    const call = (name, input) => client.callTool({ name, arguments: input });

    // From here on, the client checks every result against its tool's output schema.
    const { tools } = await client.listTools();
    const names = tools.filter(({ outputSchema }) => outputSchema).map(({ name }) => name);
    expect(names).toEqual([...BASKETS, ...COMMANDS.flatMap(({ tool }) => tool ?? [])]);
    expect(names).toEqual(expect.arrayContaining(RELEASED));
    for (const { tool, name, example } of COMMANDS.filter((command) => command.tool)) {
      const { content, isError } = await call(tool, { text: example.slice(name.length + 1) });
      expect(isError, `${tool}: ${content[0].text.slice(0, 300)}`).toBe(false);
    }

    const valuation = await call("valuation", { symbol: "aapl" });
    expect(valuation.structuredContent.facts[0]).toMatchObject({ symbol: "AAPL", value: expect.any(Number) });
    expect(JSON.parse(valuation.content[0].text)).toEqual(valuation.structuredContent);
    expect((await call("news", { symbol: "AAPL" })).structuredContent.headlines).not.toHaveLength(0);
    expect(await call("financials", { symbol: "ZZZQX" })).toMatchObject({
      isError: true,
      structuredContent: { facts: [], gaps: [expect.any(String)] },
    });

    expect(await call("ask", { text: TESLA })).toMatchObject({ isError: false, structuredContent: { kind: "whatif" } });
    const { facts } = (await call("predict", { text: "AAPL", asOf: "2024-05-10" })).structuredContent;
    expect(
      facts
        .map(({ asOf }) => asOf)
        .sort()
        .at(-1),
    ).toBe("2024-05-10");
    expect(await call("quote", { text: "ZZZQX" })).toMatchObject({
      isError: true,
      structuredContent: { status: "failed" },
    });
    expect(await call("predict", { text: "AAPL", asOf: "May" })).toMatchObject({
      isError: true,
      content: [{ text: expect.stringContaining("YYYY-MM-DD") }],
    });
    for (const [name, input] of [
      ["swot", { text: "AAPL", asOf: "2024-05-10" }],
      ["valuation", { symbol: "AAPL", asOf: "2024-05-10" }],
    ]) {
      expect(await call(name, input)).toMatchObject({
        isError: true,
        content: [{ text: expect.stringContaining("asOf") }],
      });
    }
    expect(protocolErrors).toEqual([]);
  });

  it("refuses a line that is too long or not JSON, by its id where it has one, and carries on", async () => {
    const { run } = await openMachine();
    const params = { name: "ask", arguments: { id: 9, text: "x".repeat(12_000_000) } };
    const lines = [
      JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params }),
      JSON.stringify({ method: "tools/call", params, jsonrpc: "2.0", id: "two" }),
      "hello",
      JSON.stringify({ jsonrpc: "2.0", id: 3, method: "ping" }),
    ];
    const { code, stdout } = await run(["mcp"], {}, lines.join("\n"));
    expect(
      stdout
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line)),
    ).toMatchObject([
      { id: 1, error: { message: "A message may be 1048576 bytes at most." } },
      { id: "two", error: { code: -32600 } },
      { error: { code: -32700 } },
      { id: 3, result: {} },
    ]);
    expect(code).toBe(0);
  });

  it("finishes a call that is under way when its input ends, and exits", async () => {
    const { run } = await openMachine();
    const call = {
      jsonrpc: "2.0",
      id: 1,
      method: "tools/call",
      params: { name: "quote", arguments: { text: "AAPL" } },
    };
    const { code, stdout } = await run(["mcp"], {}, `${JSON.stringify(call)}\n`);
    expect(JSON.parse(stdout)).toMatchObject({ id: 1, result: { structuredContent: { kind: "quote", status: "ok" } } });
    expect(code).toBe(0);
  });
});
