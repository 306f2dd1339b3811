import { type Heading, readHeading } from "../../tables/headings.js";

/**
 * What brokers head each column, in English, German, Dutch, French, Spanish, Portuguese, Italian, Polish and the Nordic
 * languages. Where a file has several names of one kind, the earliest here is used. Case, accents, spaces and
 * punctuation do not matter.
 */
const COLUMN_NAMES = {
  date: `trade date, trade date time, date of trade, execution date, execution time, exec time, executed at, filled time,
    fill time, fill date, transaction date, transaction time, purchase date, date purchased, date acquired, acquired, buy date,
    date bought, open date, deal date, activity date, run date, handelstag, handelsdatum, ausführungsdatum, ausführung,
    schlusstag, geschäftstag, kaufdatum, transaktionsdatum, transactiedatum, date de transaction, date d'opération,
    date opération, date de l'opération, date d'exécution, fecha de operación, fecha operación, fecha de la operación,
    data da operação, data do negócio, data operazione, operazione, data transakcji, czas transakcji, affärsdag, transaktionsdag,
    handelsdag, handelsdato, kauppapäivä, date, date time, datum, fecha, data, dato, päivämäärä, timestamp, time, czas,
    zeit, when, day, order date, placed time, created at, completed date, process date, posting date, post date,
    effective date, entry date, booking date, buchungstag, buchungsdatum, buchtag, boekdatum, bokföringsdag,
    bokføringsdag, bogføringsdag, kirjauspäivä, pay date, payment date, settlement date, settle date, value date,
    valutadatum, data valuta, fecha valor, date de valeur`,
  statedOn: "as of, as of date, report date, valuation date, stichtag",
  /** A row with one of these holds both ends of a position. */
  closing: `date sold, sold date, sell date, sale date, close date, closed date, closing date, close time, date closed,
    exit date, exit price, sell price, sale price, shares sold, units sold, quantity sold, verkaufsdatum`,
  cancelledOn: "cancellation date, makuleringsdatum, makuleringsdato, mitätöintipäivä",
  action: `buy sell, buy or sell, b s, side, direction, kauf verkauf, k v, koop verkoop, achat vente, sens, segno,
    compra venta, k s, action, trans code, transaction code, transaction type, trans type, tran type, trade type,
    activity type, type of transaction, operation type, transaction, activity, operation, event, event type, sub type,
    transaktionsart, transaktionstyp, transaktion, geschäftsart, umsatzart, buchungsart, vorgang, orderart, aktion,
    transactietype, transactie, type mutatie, soort, actie, type de transaction, type d'opération, nature,
    tipo de operación, operación, tipo de movimiento, tipo de movimentação, operação, tipo operazione, operazione,
    causale, rodzaj transakcji, rodzaj, typ av transaktion, transaksjonstype, transaktionstype, tapahtumatyyppi, type,
    typ, tipo, art, category, transaction category, kategorie, order type, transfer type, movement`,
  symbol: `ticker, ticker symbol, symbol, stock symbol, security symbol, instrument symbol, symbol cusip, stock ticker,
    trading symbol, tidm, epic, stock code, instrument code, security code, asx code, symbole, símbolo, simbolo, symbool,
    kürzel, kortnamn, tunnus, código de negociação, sym, scrip, mnémo, code, pair, trading pair`,
  code: `isin, isin code, code isin, código isin, codice isin, instrument isin, security isin, isin wkn, wkn isin,
    identifier, asset id, security id, cusip, sedol, wkn, valor number, valorennummer`,
  /** A name, or in some files a ticker. */
  name: `security name, instrument name, investment name, asset name, fund name, stock name, company name, holding name,
    security description, security, instrument, investment, investments, asset, fund, stock, company, holding, share, coin,
    wertpapiername, wertpapierbezeichnung, wertpapier, aktie, fonds, effect, aandeel, valeur, titre, titolo, título, strumento,
    instrumento, valor, activo, ativo, värdepapper, värdepapper beskrivning, verdipapir, værdipapir, værdipapirer, arvopaperi,
    walor, papier`,
  /** A name that could be that of any goods. */
  label: `name, product, product name, title, bezeichnung, produkt, naam, nom, produit, nombre, producto, nome, produto,
    prodotto, nazwa, namn, navn, nimi`,
  description: `transaction description, transaction details, description, details, beschreibung, buchungstext,
    buchungsinformationen, omschrijving, libellé, désignation, particulars, descripción, concepto, descrição, descrizione, opis, beskrivning,
    beskrivelse, transaktionstext, transaksjonstekst, narrative, comment, comments, komentarz, kommentar, memo, notes,
    note, notiz, opmerking, remarks`,
  quantity: `filled quantity, filled qty, fill quantity, fill qty, quantity filled, executed quantity, executed qty, filled, executed, quantity, qty,
    shares, no of shares, number of shares, num shares, share count, share quantity, shares held, quantity held, units,
    units held, number of units, no of units, units contracts, shares units, shares unit, quantity transacted, asset quantity,
    trade quantity, shares bought, total qty, stück, stücke, stk, stückzahl, anzahl, anteile, menge, stück nominal,
    stück nom, stück nominale, nominal stück, aantal, stuks, quantité, qté, nombre de parts, titres, parts, cantidad, títulos, número,
    participaciones, acciones, quantidade, qtd, quantità, qtà, ilość, liczba, antal, antall, määrä, kpl, base amount, nominal, nominale`,
  /** A quantity in a table of positions, and a running total in one of trades. */
  held: "bestand, beholdning, innehav, position, balance, holding",
  /** A quantity in some brokers' files, and something else in a price history. */
  volume: "volume, vol, volym, wolumen, size, number",
  /** Coin ledgers give each row a side that comes and a side that goes. */
  gotQuantity:
    "received amount, received quantity, amount received, buy amount, buy quantity, output amount, to amount",
  gotAsset:
    "received currency, received asset, currency received, buy currency, buy asset, output currency, to currency",
  gaveQuantity: "sent amount, sent quantity, amount sent, sell amount, sell quantity, input amount, from amount",
  gaveAsset: "sent currency, sent asset, currency sent, sell currency, sell asset, input currency, from currency",
  price: `purchase price, buy price, price paid, execution price, exec price, fill price, filled price, trade price, t price,
    transaction price, avg price, average price, price per share, price share, share price, unit price, price per unit,
    unit cost, price at transaction, spot price at transaction, asset price, quote price, price, ausführungskurs,
    kaufkurs, stückpreis, kurs, preis, koers, prijs, cours, prix, prix unitaire, precio, preço, preço unitário, cotação,
    prezzo, quotazione, cena, pris, kurssi, hinta, nav, rate, sell price, sale price`,
  averageCost: `average cost, avg cost, average cost basis, average unit cost, cost per share, cost basis per share,
    cost share, cost price, purchase price, buy price, price paid, avg price, average price, unit cost, einstandskurs,
    einstandspreis, kaufkurs, gak, pru, prix de revient, precio medio, preço médio, prezzo medio di carico, gav`,
  totalCost: `cost basis total, cost basis, total cost, book cost, book value, cost, einstandswert, kaufwert,
    anskaffningsvärde`,
  marketValue: `market value, current value, mkt val, position value, last price, current price, market price, kurswert,
    aktueller wert, marktwert, marktwaarde, valoración, slotkoers, valorisation, valor de mercado, valore di mercato, marknadsvärde,
    markedsverdi`,
  amount: `net amount, amount, total amount, total, net total, net cash, net proceeds, net value, transaction amount,
    cash flow, total cost, total trade value, proceeds, trade money, gross amount, principal amount, consideration,
    value, cost, quote amount, total amount in account currency, betrag, gesamtbetrag, gesamt, umsatz, wert, bedrag, mutatie, totaal,
    waarde, montant, montant net, montant de l'opération, mouvements, importe, importe neto, variación, montante, valor,
    importo, controvalore, variazioni, kwota, wartość, belopp, beløp, beløb, summa, change, änderung`,
  debit: "debit, money out, paid out, soll",
  credit: "credit, money in, paid in, haben",
  /** Where one of these is given, it stands for every fee. */
  totalFee: "total fees, total avgift, totale avgifter, samlede afgifter, kokonaiskulut",
  fee: `fee, fees, fee amount, commission, commissions, comm, comm fee, fees comm, commission fees, fees and or spread,
    ib commission, brokerage, brokerage fee, charges, costs, other fee, transaction fee, transaction fees,
    transaction costs, transaction and or third, transaction and or third party fees, reg fee, sec fee, finra fee,
    currency conversion fee, fx fee amount, stamp duty, stamp duty reserve tax, french transaction tax, gebühr, gebühren,
    provision, spesen, kosten, transaktionskosten, transactiekosten, transactiekosten en of, frais, frais de courtage,
    commission payée, comisión, comisiones, gastos, comissão, corretagem, commissioni, spese, prowizja, courtage,
    kurtasje, kurtage, avgift, välityspalkkio`,
  priceCurrency: `price currency, spot price currency, instrument currency, asset currency, trade currency, quote currency,
    security currency, currency primary, devise du prix, valuta koers, instrumentvaluta, handelswährung`,
  currency: `currency, ccy, currency code, transaction currency, account currency, währung, buchungswährung, valuta,
    valuta mutatie, transaktionsvaluta, devise, devise du compte, divisa, moneda, moeda, waluta, valuutta`,
  status: "status, state, order status, statut, estado, stato",
  assetClass: `asset category, asset class, asset type, security type, instrument type, product type, classe d'actif,
    wertpapierart, gattung, segment`,
  /** Only options and futures have one. */
  contract: "strike, strike price, call or put, put call",
  /** Statements may list an order, and then each of its fills or lots. */
  level: "data discriminator, level of detail",
  order: "order id, order number, id de l'ordre, id orden, id da ordem, id ordine, auftrags id",
};

/** In words. Anything longer is a sentence. */
const LONGEST_HEADING = 4;
/** Shorter names, such as "cost" and "art", end unrelated words. */
const SHORTEST_ENDING = 5;

export type Role = keyof typeof COLUMN_NAMES;

/** For each name, its roles and its place among the names of each. */
const MEANINGS = new Map<string, { role: Role; rank: number }[]>();
for (const role of Object.keys(COLUMN_NAMES) as Role[]) {
  for (const [rank, written] of COLUMN_NAMES[role].split(",").entries()) {
    const { name } = readHeading(written);
    MEANINGS.set(name, [...(MEANINGS.get(name) ?? []), { role, rank }]);
  }
}

export function meaningsOf({ name, shortName }: Heading): { role: Role; rank: number }[] {
  // "Currency (Fee)" is that of one column, and not of the row.
  return MEANINGS.get(name) ?? (shortName === "currency" ? undefined : MEANINGS.get(shortName)) ?? [];
}

/** The roles that single words of an unknown heading have, as in "Quantity available" or "Importe estimado". */
export function rolesOfWords(heading: Heading): Role[] {
  if (meaningsOf(heading).length > 0) return [];
  const { words } = heading;
  // "Q.tà" arrives as two words.
  const meanings = words.map(
    (word, at) => MEANINGS.get(word) ?? MEANINGS.get(word + words[at + 1]) ?? meaningsOfEnding(word),
  );
  return meanings.flat().map(({ role }) => role);
}

export function isAboutQuantity(heading: Heading): boolean {
  const roles = heading.words.length <= LONGEST_HEADING ? rolesOfWords(heading) : [];
  return roles.includes("quantity") && !roles.includes("price");
}

/** A compound such as "Nettobetrag" means what its last part does. */
function meaningsOfEnding(word: string): { role: Role }[] {
  for (let start = 1; start <= word.length - SHORTEST_ENDING; start++) {
    const meanings = MEANINGS.get(word.slice(start));
    if (meanings) return meanings;
  }
  return [];
}
