import { AIMessage } from "@langchain/core/messages";
import { ChatGoogleGenerativeAI, EmptyContentError, type GoogleGenerativeAIChatInput } from "@langchain/google-genai";
import { type Call, unstreamed } from "./client.js";

/** The least that Gemini 2.5 Pro allows. */
const LOW_THINKING_TOKENS = 128;

type Completion = ChatGoogleGenerativeAI["completionWithRetry"];

/** LangChain drops the signal when it is not streaming, which would leave a hung request open for good. */
class CancellableChat extends ChatGoogleGenerativeAI {
  readonly #signal: AbortSignal;

  constructor(fields: GoogleGenerativeAIChatInput, signal: AbortSignal) {
    super(fields);
    this.#signal = signal;
  }

  override completionWithRetry(request: Parameters<Completion>[0]): ReturnType<Completion> {
    return super.completionWithRetry(request, { signal: this.#signal });
  }
}

export async function send(call: Call): Promise<AIMessage> {
  const { model, apiKey, baseUrl, messages, format, maxTokens, temperature, signal } = call;
  const thinkingConfig = thinkingFor(call);
  const fields = { model, apiKey, baseUrl, temperature, thinkingConfig, maxOutputTokens: maxTokens, maxRetries: 0 };
  // Gemini's plain `parameters` field takes a dialect of its own, with no nullable types.
  const functionDeclarations = ("tools" in format ? format.tools : []).map(({ function: tool }) => ({
    name: tool.name,
    description: tool.description,
    parametersJsonSchema: tool.parameters,
  }));
  const isForced = "tools" in format && format.tool_choice === "required";
  const options = { tools: [{ functionDeclarations }], tool_choice: isForced ? "any" : "auto", signal };
  try {
    return await unstreamed(new CancellableChat(fields, signal)).invoke(messages, options);
  } catch (error) {
    // The request succeeded, but the model spent its budget on thinking, or its reply was blocked.
    if (error instanceof EmptyContentError) return new AIMessage("");
    throw error;
  }
}

/** Gemini 2.5 takes a number of tokens, and later versions a level. */
function thinkingFor({ model, effort }: Call): GoogleGenerativeAIChatInput["thinkingConfig"] {
  if (!effort) return undefined;
  if (!model.includes("gemini-2.5")) return { thinkingLevel: "LOW" };
  return { thinkingBudget: effort === "none" ? 0 : LOW_THINKING_TOKENS };
}
