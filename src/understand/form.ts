import type { Message } from "./message.js";
import { phrase } from "./text/sentence.js";
import { isPleasantry } from "./text/vocabulary.js";

/** A `fragment` has no verb of its own, such as "gross margin", "5k in tesla" or "ouch". */
export type Form = "question" | "request" | "statement" | "fragment";

const OPENER = /^(?:and|but|so|now|also|then|wait|ASIDE|[,.:!-])$/;
const QUESTION = phrase(`
  ^(?:(?:what(?! an? )|wtf|how|why|where|which|who|whose|any|anyone|thoughts)
  |(?:when )?(?:is|are|was|were|has|have|can|could|would|will|should|shall|does|do|did)(?! not)(?= [^ ]+ [^ ]))`);
const REQUEST = phrase(`
  ^(?:add|alert|analy[sz]e|break|calculate|change|chart|check|compare|define|describe|do|draw|drop|elaborate|exclude
  |expand|explain|export|find|get me|give|go on|graph|help|include|list|make|notify|ping|plot|post|put|rank|recap|redo
  |remind|remove|repeat|rephrase|replace|rerun|run|say|send|set|show|simplify|sort|start|summari[sz]e|swap|switch|take me
  |tell|track|translate|try|use|walk|warn|work out|write|let (?:me know|us see))
  |^(?:i|we) (?:want|need|wonder|was wondering|(?:would|had) like|do not (?:get|understand|follow))`);
const STATEMENT = phrase(`
  ^(?:i|we|he|she|they|you|my|our|his|her|that|this|it|there|ASSET (?:is|was|has|had|will|just|always|never))`);

/** What kind of sentence a message is, whatever it is about. */
export function formOf(message: Message): Form {
  const words = message.words().tokens.map(({ word }) => word);
  const opening = words.findIndex((word) => !OPENER.test(word) && !isPleasantry(word));
  const shape = opening < 0 ? "" : words.slice(opening).join(" ");
  if (!shape) return "fragment";
  if (/[?¿؟]/.test(message.text) || QUESTION.test(shape)) return "question";
  if (REQUEST.test(shape) || words.includes("please")) return "request";
  return STATEMENT.test(shape) ? "statement" : "fragment";
}
