// Checks the content of a post or an edit as Slack does.
import { length, problem } from "../chat/plumbing.js";
import { checkBlocks, hasForeignMarkdown, walk } from "./blocks.js";
import { rejectBlocks, violate } from "./errors.js";

export const yes = (value) => [true, 1, "true", "1"].includes(value);
export function parsed(value, error = "invalid_arguments") {
  try {
    return typeof value === "string" ? JSON.parse(value) : (value ?? undefined);
  } catch {
    return violate(error, "an argument is not JSON");
  }
}

export function createComposer(world, journal) {
  const { files } = world;
  const warn = (rule, detail) => journal.note("warnings", rule, detail);

  function checkedBlocks(input, isEdit = false) {
    const blocks = parsed(input, "invalid_blocks_format");
    if (blocks === undefined) return undefined;
    rejectBlocks(checkBlocks(blocks));
    for (const { node, path } of walk(blocks, "/blocks")) {
      if (!node.slack_file) continue;
      const file = files.get(node.slack_file.id);
      const invalid = [problem(`${path}/slack_file`, "file", "invalid slack file")];
      if (!file?.readyAt || !/^image\/(png|jpeg|gif)/.test(file.contentType)) rejectBlocks(invalid);
      if (!world.fileReady(file)) rejectBlocks(invalid, "refusals");
      if (isEdit && !file.shared) warn("broken-image", "an edit brought in a file that was shared nowhere");
    }
    return blocks;
  }

  /** Checks the content arguments of a post, or of an edit to `previous`, and returns the fields to store. */
  function compose(args, previous) {
    const blocks = checkedBlocks(args.blocks, previous !== undefined);
    let text = args.text == null ? undefined : String(args.text);
    if (length([text]) > 40_000) {
      journal.note("violations", "message_truncated", "text exceeds 40000 characters and is cut");
      text = text.slice(0, 40_000);
    } else if (length([text]) > 4000)
      warn("long-text", "text above 4000 characters may be split into several messages");
    const fields = {
      text: text ?? previous?.text ?? "",
      blocks: blocks ?? (text === undefined && previous ? previous.blocks : []), // new text without blocks clears the blocks
      linkNames: yes(args.link_names) || args.parse === "full",
      mrkdwn: ![false, "false"].includes(args.mrkdwn),
    };
    if (!fields.text && !fields.blocks.length && !previous?.files.length) violate("no_text");
    if (hasForeignMarkdown(fields)) warn("markdown-in-mrkdwn", "standard Markdown shows up literally in mrkdwn");
    if (fields.blocks.length && !fields.text)
      warn("no-fallback-text", "blocks without text leave notifications without a summary");
    return fields;
  }

  return { checkedBlocks, compose };
}
