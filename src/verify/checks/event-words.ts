import { stemmer } from "stemmer";
import { moveOf } from "../tokens/words.js";

/** Things that happen to a firm. The verbs of a row, and after its bar the nouns, tell of the same event. */
const EVENTS = `acquire buy bought merge purchase | acquisition takeover merger buyout bid
  sell sold divest spin spun offload dump | divestiture spinoff
  launch unveil introduce release debut roll ship | launch rollout
  open build built | opening
  close shut halt suspend pause scrap cancel abandon withdraw withdrew pull drop discontinue exit end | shutdown closure
  delay postpone | delay
  resign quit step retire depart oust fire leave | resignation departure
  appoint hire name promote replace | appointment
  cut lay laid slash eliminate reduce lower trim | layoff layoffs restructuring
  raise lift boost hike | hike
  sue suing accuse charge allege | lawsuit suit
  fine penalise penalize | fine penalty
  investigate probe | investigation probe inquiry
  settle | settlement
  rule order | ruling verdict
  ban block restrict sanction | ban
  approve clear authorise authorize | approval
  win won secure land award
  lose lost
  sign partner agree team struck win won award | partnership deal contract agreement alliance
  recall | recall
  strike walk | strike walkout
  split
  hack breach | breach cyberattack outage
  upgrade
  downgrade cut | downgrade
  warn | warning
  invest spend spent pledge commit build expand
  file default restate | bankruptcy restatement scandal
  announce confirm reveal declare plan | announcement`;
const SYNONYMS = `plant factory facility site
  job worker staff employee workforce
  ceo chief boss executive head
  guidance forecast outlook
  eu europe european brussels
  buyback repurchase
  regulator watchdog authority
  revenue sale
  profit earnings income`;

const rowsOf = (table: string): string[][][] =>
  table.split("\n").map((row) => row.split("|").map((part) => part.trim().split(" ")));
const EVENT_VERBS = new Set(rowsOf(EVENTS).flatMap(([verbs = []]) => verbs.map(stemmer)));
const EVENT_NOUNS = new Set(rowsOf(EVENTS).flatMap(([, nouns = []]) => nouns));
const GROUPS = rowsOf(`${EVENTS}\n${SYNONYMS}`).map((row) => row.flat().map(stemmer));

export const isEventVerb = (word: string): boolean => EVENT_VERBS.has(stemmer(word));
export const isEventNoun = (word: string): boolean => EVENT_NOUNS.has(word);

/** A word's stem, and a key for each group of words that mean the same. Two words match if they share one. */
export function meaningsOf(word: string): string[] {
  const stem = stemmer(word);
  const move = moveOf(word);
  const groups = GROUPS.flatMap((group, row) => (group.includes(stem) ? `group ${row}` : []));
  return [stem, ...groups, ...(move ? [`move ${move}`] : [])];
}
