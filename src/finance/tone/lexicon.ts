// Entries are separated by commas and written in lower case, without hyphens.
// A word that ends in * also stands for its regular endings: drop* is drop, drops, dropped and dropping.

/** Movements that speak for themselves. They are good or bad according to the quantity that moves. */
export const RISES = `rise*, rose, risen, gain*, jump*, surge*, soar*, climb*, rally*, spike*, leap*, leapt, rebound*,
  skyrocket*, rockets, rocketed, zoom*, spurt*, swell*, balloon*, mounts, mounted, mounting, grows, grew, grown,
  doubles, doubled, triples, tripled, quadruples, trebles, advances, advanced, bounce*, pops, popped, recover*,
  strengthen*, accelerates, accelerated, up, higher, highs, highest, uptick, upturn, upswing, upmove, uptrend,
  perk* up, pick* up, firm* up, firmer, hardens, appreciates, shoot* up, shot up, ramps up, takes off, record high,
  new high, fresh high, time high, week high, month high, year high, day high, decade high, new peak, record peak,
  new record, fresh record, record close, at record, to record, upper circuit, in the green, in green, gainer*,
  on the rise, upsurge, vaults, roars, rips, hit* record, set* record, notch* record, quarter high, session high,
  hit* high, firms against, firms on, is growing, are growing, break* above, settle* above`;

export const FALLS = `fall*, fell, fallen, drop*, decline*, slip*, slide*, slid, plunge*, plummet*, tumble*, slump*,
  sink*, sank, sunk, dip*, dive*, nosedive*, tanks, tanked, tanking, crash*, collapse*, crater*, skid*, sag*,
  retreat*, shrink*, shrank, shrunk, dwindle*, halves, halved, weaken*, soften*, slows, slowed, slowing, slower,
  slowdown, cools, cooled, ease*, fade*, wane*, ebb*, recede*, abate*, subside*, sheds, decrease*, depreciates,
  erode*, contracted, contraction, down, lower, lows, lowest, downturn, downtrend, downtick, pullback, pull* back,
  record low, new low, fresh low, time low, week low, month low, year low, day low, decade low, lower circuit,
  in the red, in red, loser*, decliner*, lose* ground, lose* steam, loses, tick* down, tank, swoon*, sell* off,
  sold off, decelerate*, quarter low, session low, hit* low, dry* up, implode*, flounder*, sputter*, settle* below,
  break* below`;

/** Movements that mean nothing until they have a quantity: "raises guidance", but not "raises $1 billion". */
export const RAISES = `raise*, lift*, boost*, hike*, increase*, ups, upped, expand*, widen*, wider, bigger, larger,
  deepen*, grow, growing, high, record, strong, stronger, heavy, stoke*, fuel*, spark*, spur*, bolster*, extend*,
  escalate*, intensify*, bump*, revive*, resume*, reinstate*, restore*, add* to, improve*, drive*, propel*, double,
  triple, accelerate, accelerating, elevated, hot, hotter, faster`;

export const CUTS = `cut*, slash*, lowers, lowered, lowering, trim*, reduce*, reduction, pare*, narrow*, narrower,
  smaller, fewer, low, soft, softer, light, curb*, erase*, wipe* out, suspend*, withdraw*, withdrew, pulls, pulled,
  scrap*, halt*, eliminate*, snap*, limit*, calm*, allay*, soothe*, shrug* off, recoup*, dent*, dampen*, dims, dimmed,
  dash*, crimp*, squeeze*, stall*, reverse*, give* up, lose, losing, lost, dismiss*, resolve*, overcome*, avert*,
  avoid*, end to, offset*, sap*, curtail*, omit*, abandon*, stem*, lack of, to hit, will hit, eat* into`;

/** More is better. */
export const GOOD_QUANTITIES = `profit*, net, income, earnings, eps, ebitda, revenue*, sales, comps, margin*,
  cash flow, share*, stock*, futures, index, valuation, market share, market cap, dividend*, payout, distribution,
  buyback*, repurchase*, guidance, outlook, forecast*, view, views, estimate*, target*, pt, rating*, demand, order*,
  bookings, backlog, deliveries, shipments, output, production, volume*, exports, traffic, users, subscribers,
  customers, jobs, job, workforce, staff, workers, employees, headcount, hiring, payrolls, employment, gdp, economy,
  pmi, activity, confidence, sentiment, inflow*, results, quarter, performance, returns, prospects, hope*, momentum,
  winning streak, oil, crude, gold, dollar, dow, nasdaq, markets, equities, wall street, bitcoin, permits,
  manufacturing, spending, comparable sales`;

/** More is worse, though a mention alone is no news. */
export const BAD_QUANTITIES = `cost*, expense*, expenditure, debt*, deficit*, inflation, cpi, unemployment, jobless,
  jobless claims, unemployment claims, inventories, inventory, stockpiles, provisions, bad loans, npa*, delinquencies,
  churn, cash burn, tariff*, taxes, volatility, vix, risk*, competition, short interest, shorts, short bets, cases,
  deaths, death toll, infections, complaints, interest rate*, mortgage rates, borrowing costs, input prices,
  fuel prices, liabilities, tension*, uncertainty, imports, outflow*, discounts, claims, charges, leverage,
  foreclosures, trade gap, burn, restrictions, sanctions`;

/** Good in themselves, and quantities too: "growth slows" is bad. */
export const BLESSINGS = `growth, optimism, recovery, profitability, boom, upside, strength`;

/** Bad in themselves, and quantities too: "loss narrows" and "fears ease" are good. */
export const TROUBLES = `loss, losses, net loss, fear*, worry*, concern*, jitters, woes, pressure*, headwind*,
  shortage*, glut, recession, layoff*, job cuts, job losses, default*, bankruptcies, selloff, rout, gloom, pessimism,
  losing streak, shortfall, weakness, panic, doubts, downside, backlash, lawsuit*, turmoil, anxiety, oversupply,
  overhang, closures`;

/** These settle a headline by themselves. */
export const VERY_GOOD = `upgrade, upgrades, upgraded, beat*, better than expected, outperforms, outperformed,
  blowout, bullish, upbeat, return* to profit, return* to profitability, back in black, back in the black,
  turn* profitable, turn* a profit, surprise profit, fda approves, fda approval, fda clears, fda clearance,
  met primary endpoint, meets primary endpoint, top pick*, top bet*, best performer*, fda approved, fda grants,
  fda ok, fda nod, breakthrough therapy, fast track designation, meet* main goal, met main goal, conviction list,
  first profit, first quarterly profit`;

export const VERY_BAD = `downgrade*, miss, misses, missed, worse than expected, disappoint*, bearish, downbeat,
  fall* short, fell short, underperforms, underperformed, profit warning, slip* into loss, slip* into red, bankrupt,
  bankruptcy, chapter 11, insolvency, going concern, fraud, lay* off, laid off, complete response letter,
  clinical hold, worst performer*, short seller report, short report, fda rejects, fda declines,
  accounting irregularities`;

export const GOOD = `positive, optimistic, robust, solid, stellar, impress*, impressive, encouraging, promising,
  favorable, favourable, attractive, undervalued, outperform, outperforming, outperformer*, outperformance, outshine*,
  shine*, cheer*, buoy*, buoyant, booming, booms, thrive*, resilient, rosy, brighter, brighten*, improvement,
  turnaround, revival, comeback, breakout, break* out, breakthrough, tailwind*, windfall, wins, bags, secures,
  clinches, awarded, lands contract, lands deal, profitable, bull case, bull run, bulls, overweight, accumulate,
  oversubscribed, multibagger*, look* good, good bet, good buy, do well, doing well, best week, best month,
  best quarter, best year, special dividend, new buyback, announces buyback, buy* on dips, buy the dip, go long,
  stay long, in demand, get* approval, receive* approval, get* nod, green light, all clear, sizzle*, on a roll,
  on a tear, upward, rerating, re rating, confident, benefit from, to benefit, benefits from, stay invested,
  lead* gains, strong, strongest, improve*, buying opportunity, time to buy, safe bet, attractive entry,
  upside potential, more upside, see* upside, room to run, get* a lift, get* a boost, get* boost, win* approval,
  win* contract, win* order, land* order, authorizes buyback, unveils buyback, approves buyback, buyback program,
  repurchase program, share repurchase, share buyback, stock buyback, initiates dividend, insider buying,
  golden cross, hottest, steady growth, mojo, pay* off, trounce*, outpace*, will benefit, succeeds, sold out,
  new bull, praise*, best day, bright spot, show* promise`;

export const BAD = `negative, weak, weaker, weakest, poor, dismal, gloomy, grim, bleak, sluggish, tepid, lackluster,
  lacklustre, subdued, muted, worst, worse, worsen*, deteriorate*, overvalued, underperform, underperforming,
  underperformer*, underperformance, underweight, warn*, cautious, caution, struggle*, suffer*, stumble*, falter*,
  wobble*, reel*, bleed*, hurt*, drag*, weigh* on, weigh* down, hit by, hit hard, take* a hit, take* hit, batter*,
  hammer*, pummel*, spook*, rattle*, roil*, plague*, crumble*, languish*, lag*, laggard*, meltdown, bloodbath,
  carnage, slam*, sue*, class action, probe*, investigation, investigate*, subpoena*, indict*, accuse*, charged with,
  fined, fines, penalty, penalise*, penalize*, scandal, recall*, outage*, data breach, hacked, cyberattack,
  ransomware, defect*, setback*, fail*, failure, flop*, rejects, rejected, delay*, delist*, furlough*, shutdown,
  shut* down, store closures, close* stores, writedown*, write down*, impairment, restate*, dilution, trouble*,
  crackdown, boycott*, junk, bear case, bear market, bears, correction, profit booking, profit taking, book profit*,
  selling pressure, stay away, go short, under fire, at risk, fragile, nervous, wary, sell* on rally*, sell* on rise*,
  blow to, violation*, bribery, grounded, cracks, pessimistic, downward, crunch, lose* contract, disappointment,
  underwhelm*, death cross, time to sell, stay cautious, get out, red flag*, warning sign*, value trap, take* toll,
  take* a toll, walkout, go* on strike, on strike, sour*, fizzle*, stalls, stalled, halts, suspends, discontinue*,
  terminates, warning letter, jury orders, ordered to pay, found liable, guilty, choppy, resistance at,
  face* resistance, downside risk*, risky bet, unprofitable, cash strapped, lose* share, fall* behind, fell behind,
  hit* snag, bite*, overbought, hit with, slapped with, antitrust suit, face* suit, no growth, zero growth,
  charges against`;

/** These count only with company: they tip a headline that is nearly there. */
export const MILDLY_GOOD = `good, better, best, great, healthy, win, winner*, success, successful, successfully,
  approval, approve*, opportunity, opportunities, potential, milestone, benefit*, favorite*, favourite*, prefer*,
  bargain*, cheap, buying, relief, boon, firm note, lead*, help*, support*, stable, bull, attract*, rich, expansion,
  nod, won, bet on, bright, likes, cleared, boost*, interesting`;

export const MILDLY_BAD = `bad, tough, hard, difficult, challenge*, challenging, threat*, problem*, risky, bubble,
  blow, ban*, bars, barred, strike, dispute, scrutiny, antitrust, allege*, allegations, disrupt*, disruption*,
  cancel*, resign*, quit*, oust*, exit*, offload*, selling, volatile, shock*, slow, bear, damage*, hurdle*, danger*,
  fine, beware, dull, crisis, stress, pain, threaten*, dump*, expensive, volatility, uncertainty, risk*, lose, lost,
  losing, cut*`;

/** Phrases that hold a listed word and mean nothing by it. */
export const IDIOMS = `set* up, sign* up, team* up, tie* up, line* up, gear* up, open* up, take* up, wrap* up,
  back* up, come* up, make* up, end* up, show* up, step* up, shake* up, catch* up, keep* up, beef* up, shore* up,
  draw* up, speed* up, clean* up, break* up, wake* up, start up*, follow up, round up, sum* up, heat* up, snap* up,
  scoop* up, buy* up, put* up, hold* up, pop up, top up, mop* up, up to, up for, up with, up next, what's up,
  ups and downs, step* down, stepped down, double* down, break* down, turn* down, lock* down, crack* down,
  track* down, wind* down, sit* down, pay* down, down payment*, best buy, high court, high yield, high end, high tech,
  high speed, high profile, high net worth, high frequency, low cost, low carbon, higher education, this fall,
  last fall, next fall, in the fall, fall season, deep dive, dive* into, capital gains, gain* access, gain* control,
  gain* exposure, jump* into, jump* in to, jump* ship, stop loss, weight loss, hearing loss, hair loss,
  profit and loss, advanced micro, rocket lab, growth stock*, growth fund*, dividend growth, record date,
  track record, beats headphones, don't miss, can't miss, may have missed, you missed, earnings call slides,
  results slides, fine tune*, crash course, crash test*, campaign rally, software upgrade*, network upgrade*,
  free upgrade*, tests positive, test positive, tested positive, rate cut*, rate hike*, tax cut*, price cut*,
  cutting edge, recalls how, limited, lower house, net worth, net zero, hands down, drop* a hint, drop* hint*,
  might have missed, amp* up, jack* up, buckle up, fall* under, fall* in love, rise of, rise and fall, rising star*,
  chief growth, gainers and losers, winners and losers, bulls and bears, bull vs bear, bull or bear, beat the market,
  market beating, upgrade* its, upgrade cycle, up close, up in arms, ring* up, dress* up, roll* up, drum* up,
  run up to, slide deck, dollar general, dollar tree, advance auto, fall event, fall lineup, drop* out, pay* up,
  look* up, call* up, no brainer, not only, not just, no 1, drop* plan*, the fall of`;

export const NEGATIONS = `not, no, never, without, neither, nor, cannot, can't, won't, don't, doesn't, didn't, isn't,
  aren't, wasn't, weren't, hasn't, haven't, shouldn't, wouldn't, couldn't, unlikely to, no longer, deny*, rule* out,
  far from, yet to`;

/** Negations that are bad news when they negate nothing: "fails to file its accounts". */
export const FAILURES = `fail* to, unable to, struggle* to`;

/** What follows these is a cause or a setting, which counts only when the rest of the headline does not lean. */
export const CAUSES = `as, after, on, amid, amidst, following, because, due to, since, ahead of, before, while, over,
  post`;

/** What follows these has been overcome. */
export const CONCESSIONS = `despite, in spite of, even as, even after, though, although, even though, notwithstanding,
  defy*`;

/** What follows these has the last word. */
export const CONTRASTS = `but, yet, however`;
