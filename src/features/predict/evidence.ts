import { phrase } from "../../understand/text/sentence.js";

const IT = "(?:(?:the |my )?(?:ASSET|LIST|markets?|stock market)(?: stock| shares)?|stocks|it|they|this|that)";
const TRADE = `(?:buy|sell|hold(?: on)?|invest|keep|dump|trim|add|put|get (?:back )?(?:in|into|out)|take profits?|cash out
  |load up|bail|go all in|average down|cut (?:my )?losses|wait|avoid)`;
const TRADING = "(?:buying|selling|holding|investing|owning|getting|putting|keeping)";
const GOOD = "(?:good|bad|better|best|safe|smart|solid|decent|great|strong|wise|risky|dumb|stupid|right)";
const MOVE = `(?:go(?: any)?(?: up| down| higher| lower)?|rise|fall|drop|crash|hit|reach|recover|bounce(?: back)?|rally|climb
  |tank|pump|moon|double|grow|keep (?:going|rising|falling|climbing)|come back|outperform|be (?:higher|lower|up|down))`;
const VALUED = "(?:over|under) ?(?:valued|priced|hyped|rated)|fairly (?:valued|priced)|too (?:cheap|expensive)";

/** A request for a view on a trade. It leaves no doubt of what is wanted, whatever else the message says. */
export const ADVICE = phrase(`
  (?:should|shall|(?<!(?:how|where) )do) (?:i|we)(?: still| just)? ${TRADE}|(?:would|do) you(?: still)? (?:buy|sell|hold|invest|recommend|rate)
  |${TRADE}(?: ${IT}| now)?(?: ,| or| /){1,2} (?:a )?(?:${TRADE}|not|pass|no|nah)|(?:time|too late|${GOOD}) to ${TRADE}
  |(?:${GOOD}|safer)(?: long term)? (?:buy|investment|bet|pick|hold|time|entry)|is ${IT}(?: still)? a (?:buy|sell|hold|bargain)
  |worth ${TRADING}|thinking (?:of|about) ${TRADING}|(?:bullish|long|yay) or (?:bearish|short|nay)|buy the dip|${VALUED}`);

/** A request for where a price is heading. */
export const FORECAST = phrase(`
  predict|predictions?|forecasts?|outlook|prospects|projections?|upside|room to (?:run|grow)|going forward|from here
  |(?:will|can|could) ${IT}(?: ever| still)? ${MOVE}|will ${IT} (?:be|do)|going to ${MOVE}|headed|heading
  |going (?:higher|lower)|is ${IT} going(?! for| on| to)(?: up| down| higher| lower)?|where do you see|(?:long|short) (?:- )?term(?! debt| invest| capital)
  |(?:thoughts?|opinions?|take|views?|verdict|bullish|bearish|think|feel|future|make) (?:on|of|about|for) ${IT}
  |ASSET(?: ,)? (?:thoughts|analysis|a buy)|analy[sz]e ${IT}|how (?:is|does|do) ${IT} look(?:ing)?(?! today| this morning)
  |is ${IT}(?: still)? (?:cheap|expensive|bullish|bearish|a bubble)|what (?:happens|will happen|would happen) to ${IT}
  |(?:affect|impact|hurt|mean for) ${IT}`);

/** The words that any request for an outlook may hold without asking more. */
export const VOCABULARY = phrase(`
  ${TRADE}|${TRADING}|${GOOD}|should|will|if|which|where|versus|still|more|price|worth|value|think|reckon|idea|one|ever|soon
  |go|pick|ahead|long run|from now on|starting|tomorrow|into|over|until|end|save|saving|say|expect|left|plan|planning|looking`);
