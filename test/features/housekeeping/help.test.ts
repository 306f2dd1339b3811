import { expect, it } from "vitest";
import { COMMON_QUESTIONS } from "../../../src/features/housekeeping/replies.js";
import { converse } from "../../understand/conversation.js";

it("leads with questions that need no model, each for a different command", async () => {
  const read = await Promise.all(COMMON_QUESTIONS.map((question) => converse([question], { hasModel: true })));
  expect(read.map(({ plan }) => plan.kind)).toEqual(["whatif", "predict", "news", "show", "portfolio", "alert"]);
});
