import type { AIMessage } from "@langchain/core/messages";
import { ChatGoogleGenerativeAI, type GoogleGenerativeAIChatInput } from "@langchain/google-genai";
import { type Call, TEMPERATURE, unstreamed } from "./client.js";

export function send({ model, apiKey, baseUrl, messages, format, maxTokens, signal }: Call): Promise<AIMessage> {
  const chat = new ChatGoogleGenerativeAI({
    model,
    apiKey,
    baseUrl,
    maxOutputTokens: maxTokens,
    maxRetries: 0,
    ...tuningFor(model),
  });
  // LangChain drops the signal when it is not streaming, which would leave a hung request open for good.
  const complete = chat.completionWithRetry.bind(chat);
  chat.completionWithRetry = (request) => complete(request, { signal });

  // Gemini's plain `parameters` field takes a dialect of its own, with no nullable types.
  const functionDeclarations = ("tools" in format ? format.tools : []).map(({ function: tool }) => ({
    name: tool.name,
    description: tool.description,
    parametersJsonSchema: tool.parameters,
  }));
  return unstreamed(chat).invoke(messages, { tools: [{ functionDeclarations }], tool_choice: "any", signal });
}

/** The least thinking that each family allows, since it is paid for out of the output budget. */
function tuningFor(model: string): Pick<GoogleGenerativeAIChatInput, "temperature" | "thinkingConfig"> {
  if (/gemini-[3-9]/.test(model)) return { thinkingConfig: { thinkingLevel: "LOW" } };
  if (!model.includes("gemini-2.5")) return { temperature: TEMPERATURE };
  return { temperature: TEMPERATURE, thinkingConfig: { thinkingBudget: model.includes("pro") ? 128 : 0 } };
}
