import { type ChatMessage, type Diagnosis, messageOf, type Receipts } from "../../src/index.js";

/** What `doctor --live` posts. */
export function trialMessage(text: string): ChatMessage {
  return {
    blocks: [
      { type: "headline", text: "Akinator: a test from doctor" },
      { type: "text", text },
    ],
  };
}

export function receiptsInMemory(): Receipts {
  const saved = new Map<string, unknown>();
  return { get: (name) => saved.get(name), save: async (name, value) => void saved.set(name, value) };
}

/** Runs a trial that yields what each step found. A step that throws ends it, as a failure of `subject`. */
export async function runTrial(
  subject: string,
  steps: AsyncIterable<Diagnosis>,
  explain: (error: unknown) => string | undefined,
): Promise<Diagnosis[]> {
  const diagnoses: Diagnosis[] = [];
  try {
    for await (const diagnosis of steps) diagnoses.push(diagnosis);
  } catch (error) {
    diagnoses.push({ subject, outcome: "failed", detail: explain(error) ?? messageOf(error) });
  }
  return diagnoses;
}
