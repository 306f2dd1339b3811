import { plainWords } from "../../tables/headings.js";

/** What brokers call each kind of row, in the languages of the column names. `*` stands for any letters. */
const ACTION_WORDS = {
  buy: `buy, buyx, bought, boughtx, bot, purchase*, subscription, savings plan, open position, position opened, recurring investment, contribution, kauf,
    wertpapierkauf, *kauf ausführung, gekauft, *sparplan*, zeichnung, koop, aankoop, gekocht, achat*, souscription, compra,
    suscripción, subscrição, acquisto, sottoscrizione, kupno, zakup, köp, köpt, kjøp, kjøpt, køb, købt, osto`,
  sell: `sell, sellx, sold, soldx, sld, sale, disposal, redemption, position closed, close position, *verkauf, verkauft, verkoop, verkocht,
    vente*, rachat, venta, reembolso, venda, resgate, vendita, sprzedaż, sälj, sålt, salg, solgt, myynti`,
  /** A purchase if it has a quantity, and otherwise the dividend that paid for one. */
  reinvest: `reinv*, rein, dividend reinvest*, div reinvest*, drip, drp, rei, wiederanlage, herbelegging, réinvestissement,
    reinversión`,
  dividend: `dividend, dividends, dividende*, dividendo*, dividendi, div, cdiv, distribution, payment in lieu, cap gain,
    capital gain*, coupons, ausschüttung, ertrag, erträge, provento, dywidenda, utdelning, utbytte, udbytte, osinko`,
  /** Shares added or, with a minus sign, taken away. */
  split: `split, stock split, stk split, forward split, spl, aktiensplit, splitsing, fractionnement, desdoblamiento, desdobramento,
    frazionamento`,
  splitIn: `split in, stock split open, split open, stock dividend, stock div, stockdividend, scrip dividend, bonus,
    gratisaktien, attribution gratuite, ampliación liberada, bonificação, fondemission, split inlägg*`,
  splitOut: "split out, stock split close, split close, split uttag*",
  reverseSplit: "reverse split, reverse stock split, spr, consolidation, regroupement, contrasplit, omvänd split",
  arrival: `transfer in, transferred in, transfer incoming, incoming transfer, delivery inbound, shares in, shrs in, added, receive, received,
    deposit*, spin off, spinoff, free share*, freeshare*, stock distribution, staking*, reward*, airdrop, vest, vested,
    vesting, stock plan activity, einlieferung, einbuchung, depoteingang, deponering, inlägg*, innlegg*, indlæg*,
    insättning, entrée, apport, versement, alta por, entrada de, carico, jättö`,
  departure: `transfer out, transferred out, transfer outgoing, outgoing transfer, delivery outbound, shares out, shrs out, removed, send, sent,
    withdraw*, auslieferung, ausbuchung, depotausgang, lichting, uttag*, uttak*, udtag*, sortie, baja por, salida, scarico, otto siirto`,
  /** Shares move, and only a sign can say which way. */
  move: `transfer*, trf, xfer, journal*, convert*, exchange, switch, swap, corporate action*, corp action, reorg*, adjustment,
    wash sale, acat*, übertrag, depotübertrag, umbuchung, kapitalmaßnahme, overboeking, traspaso, trasferimento, byte,
    *överföring, övrigt`,
  /** The same, where one instrument becomes another and hands on its cost. */
  merger: `merger, merged, name change, symbol change, ticker change, isin change, conversion, umtausch, fusion, fusione,
    fusie, isin wechsel`,
  mergerIn: "merger in, fusion inlägg*, byte inlägg*",
  mergerOut: "merger out, fusion uttag*, byte uttag*",
  holding: "holding, opening balance",
  /** A trade, with its side shown by a sign. */
  trade: "trade, trades, order, fill, execution, compravendita",
  fee: `fee, fees, commission*, charge*, stamp duty, *gebühr*, *kosten, provision, frais, comisión, comissão, comissões,
    costes, commissioni, prowizja, *avgift, courtage, kurtasje`,
  tax: `tax, taxe, taxes, withholding, dividend tax, dividend withholding, *steuer*, vorabpauschale, *belasting, impôt*, retenue,
    retención, impuesto*, imposto*, rit, ritenuta, imposta, podatek, *skatt, *skat, ennakonpidätys`,
  /** Interest and the like. */
  cash: `interest, coupon, cash in lieu, return of capital, sweep, cash sweep, fx credit, fx debit, zins*, einzahlung,
    auszahlung, rente, valuta creditering, valuta debitering, *storting, intérêt*, opération de change, intereses,
    cambio de divisa, de divisa, juros, cedola, odsetki, ränta, korko`,
  /** Rows that are not followed, with their causes in `movement.ts`. */
  option: "bto, sto, btc, stc, oexp, oasgn, option, options, assigned, assignment, expired, expiration, exercise*",
  short: "short, sell short, sold short, short sale, short sell, buy to cover, bought to cover, cover, leerverkauf",
  currencyTrade: "forex*, fx trade, currency exchange, currency conversion, devisen*",
};

export type Action = keyof typeof ACTION_WORDS;

/** These mean something only as a whole cell. */
const SHORT_FORMS = new Map<string, Action>([
  ...[..."bkac"].map((letter) => [letter, "buy"] as const),
  ...[..."sv"].map((letter) => [letter, "sell"] as const),
  ["in", "arrival"],
  ["out", "departure"],
]);

function patternOf(phrases: string): string {
  const choices = phrases
    .split(",")
    .map((phrase) => plainWords(phrase.replaceAll("*", "0")).replaceAll("0", "[a-z]{0,30}"));
  return `(?:${choices.sort((a, b) => b.split(" ").length - a.split(" ").length).join("|")})`;
}

const wordsIn = (phrases: string): RegExp => new RegExp(`\\b${patternOf(phrases)}\\b`);
const PATTERNS = (Object.keys(ACTION_WORDS) as Action[]).map((action) => ({
  action,
  words: wordsIn(ACTION_WORDS[action]),
}));

const CANCELLED = wordsIn(`cancel*, reversal, reversed, correction, void*, storno*, storniert, annul*, anulad*,
  geannuleerd, makuler*, mak`);
const CARRIED_OUT =
  wordsIn(`executed, filled, complete*, settled, done, success*, confirmed, booked, processed, distributed,
  ok, ausgeführt, abgerechnet, gebucht, uitgevoerd, exécuté*, ejecutad*, executad*, eseguit*, utförd, finalizad*, completad*,
  concluíd*, traded, gennemført, utført, toteutunut, zrealizowan*`);
const NOT = wordsIn("not, nicht, non, no, niet");
const PARTLY = wordsIn("part*, teil*, parcial*, parzial*");
const DERIVATIVE = wordsIn("option*, opt, optn, fop, future*, fut, cfd*, forex, fx, fo");
const TOTAL = wordsIn("total*, subtotal, sum, summe, gesamt*, totaal, summa, razem");

export interface ActionFound {
  action: Action;
  /** The words before and after it. */
  before: string;
  after: string;
}

/** The first action that a text names, since a name such as Best Buy may follow it. Of two there, the longer. */
export function findAction(text: string): ActionFound | undefined {
  const words = wordsOf(text);
  const short = SHORT_FORMS.get(words);
  if (short) return { action: short, before: "", after: "" };
  const found = PATTERNS.flatMap(({ action, words: pattern }) => {
    const match = pattern.exec(words);
    return match ? [{ action, start: match.index, end: match.index + match[0].length }] : [];
  });
  const [first] = found.sort((a, b) => a.start - b.start || b.end - a.end);
  const isReinvested = first?.action === "dividend" && found.some(({ action }) => action === "reinvest");
  return (
    first && {
      action: isReinvested ? "reinvest" : first.action,
      before: words.slice(0, first.start),
      after: words.slice(first.end),
    }
  );
}

export function saysCancelled(text: string): boolean {
  return CANCELLED.test(wordsOf(text));
}

export function mentions(text: string, action: Action): boolean {
  return PATTERNS.some((pattern) => pattern.action === action && pattern.words.test(wordsOf(text)));
}

/** An order that was partly carried out counts only if the table gives the part that was. */
export function saysCarriedOut(status: string, countsFills: boolean): boolean {
  const words = wordsOf(status);
  return PARTLY.test(words) ? countsFills : CARRIED_OUT.test(words) && !NOT.test(words);
}

/** "Stocks / Options" is a heading for both, and says nothing of one row. */
export function namesDerivative(assetClass: string): boolean {
  return DERIVATIVE.test(wordsOf(assetClass)) && !/^(stocks|equities) ?[/&]/i.test(assetClass);
}

/** Whether a cell is a label such as "Account Total", and not a name such as "Total Stock Market Fund". */
export function saysTotal(text: string): boolean {
  const words = wordsOf(text);
  return TOTAL.test(words) && words.split(" ").length <= 2 && !/^total ?energies/.test(words);
}

/** `TransferIn` is two words. */
function wordsOf(text: string): string {
  return plainWords(text.replace(/(?<=\p{Ll}{2})(?=\p{Lu}\p{Ll})/gu, " "));
}
