/**
 * Made-up trades in layouts like brokers' own. Each has the quantities that it states, the lines that must be listed as
 * skipped, and perhaps what its first entry must hold.
 */
export const LAYOUTS = {
  "a title, dollar signs, a late booking and a total": {
    text: `"Transactions for account ...123 as of 05/03/2024"
"Date","Action","Symbol","Description","Quantity","Price","Fees & Comm","Amount"
"04/29/2024","Sell","BBY","BEST BUY INC","1.5","$74.10","$0.01","$111.14"
"04/17/2024 as of 04/15/2024","Reinvest Shares","BBY","BEST BUY INC","0.25","$76.00","","-$19.00"
"04/15/2024","Qual Div Reinvest","BBY","BEST BUY INC","","","","$19.00"
"03/14/2024","Buy","BBY","BEST BUY INC","1,000","$77.50","","-$77,500.00"
"Transactions Total","","","","","","","-$77,388.86",`,
    net: { BBY: 998.75 },
    first: { kind: "sell", date: "2024-04-29", price: 74.1, fee: 0.01 },
  },
  "actions in sentences, with names that look like actions": {
    text: `Run Date,Action,Symbol,Description,Type,Quantity,Price ($),Commission ($),Amount ($)
01/16/2024,YOU BOUGHT SCHWAB US DIVIDEND EQUITY (SCHD) (Cash),SCHD,SCHWAB US DIVIDEND EQUITY,Cash,10,76.00,,-760.00
01/17/2024,DIVIDEND RECEIVED BEST BUY (BBY) (Cash),BBY,BEST BUY,Cash,0.000,,,9.40
01/18/2024,YOU BOUGHT OPENING TRANSACTION CALL (KO) COCA COLA, -KO240621C60,CALL (KO) COCA COLA,Cash,2,1.10,,-220.00
01/19/2024,YOU BOUGHT GLOBAL X COVERED CALL ETF (QYLD) (Cash),QYLD,GLOBAL X COVERED CALL ETF,Cash,4,17.50,,-70.00
01/22/2024,YOU BOUGHT ISHARES SHORT TREASURY (SHV) (Cash),SHV,ISHARES SHORT TREASURY,Cash,1,110.00,,-110.00`,
    net: { SCHD: 10, QYLD: 4, SHV: 1 },
    skipped: [4],
  },
  "the action only in the description": {
    text: `DATE,TRANSACTION ID,DESCRIPTION,QUANTITY,SYMBOL,PRICE,COMMISSION,AMOUNT,REG FEE
03/14/2023,1,Bought 30 KO @ 60.1,30,KO,60.1,0.00,-1803.00,
04/03/2023,2,ORDINARY DIVIDEND (KO),,KO,,,13.80,
05/15/2023,3,Sold 5 KO @ 64,5,KO,64,0.00,319.98,0.02
06/15/2023,4,MANDATORY - EXCHANGE (XYZ),7,XYZ,,,0.00,
***END OF FILE***`,
    net: { KO: 25 },
    skipped: [5],
  },
  "orders that were not filled": {
    text: `Name,Symbol,Side,Status,Filled,Total Qty,Price,Avg Price,Time-in-Force,Placed Time,Filled Time
Tesla,TSLA,Buy,Filled,3,3,@180.00,179.95,DAY,03/14/2024 09:31:00 EDT,03/14/2024 09:31:02 EDT
Tesla,TSLA,Buy,Cancelled,0,5,@150.00,,GTC,03/15/2024 09:31:00 EDT,
Tesla,TSLA,Short,Filled,2,2,@170.00,170.00,DAY,03/18/2024 09:31:00 EDT,03/18/2024 09:31:02 EDT`,
    net: { TSLA: 3 },
    skipped: [3, 4],
    first: { price: 179.95 },
  },
  "shares and options opened alike": {
    text: `Date,Type,Sub Type,Action,Symbol,Instrument Type,Description,Value,Quantity,Average Price,Commissions,Fees,Strike Price,Call or Put
2024-03-14T14:00:00+0000,Trade,Buy to Open,BUY_TO_OPEN,F,Equity,Bought 100 F @ 12.10,"-1,210.00",100,-12.10,0.00,-0.08,,
2024-03-15T14:00:00+0000,Trade,Sell to Open,SELL_TO_OPEN,F     240419C00013000,Equity Option,Sold 1 F 04/19/24 Call 13.00 @ 0.20,20.00,1,20.00,-1.00,-0.14,13,CALL`,
    net: { F: 100 },
    skipped: [3],
    first: { price: 12.1, fee: 0.08 },
  },
  "a dividend that is a purchase": {
    text: `TransactionDate,TransactionType,SecurityType,Symbol,Quantity,Amount,Price,Commission,Description
03/14/24,Bought,EQ,KO,10,-600,60,0,COCA COLA CO
04/16/24,Dividend,EQ,KO,0.08,-4.85,60.6,0,COCA COLA CO REIN
04/16/24,Dividend,EQ,KO,0,4.85,0,0,COCA COLA CO CASH DIV`,
    net: { KO: 10.08 },
  },
  "a pension plan's dividends in units": {
    text: `Date,Investment,Transaction Type,Amount,Shares/Unit
03/14/2024,TARGET DATE 2050,Purchase,500.00,20.00
03/28/2024,TARGET DATE 2050,Dividend,12.50,0.50
03/29/2024,TARGET DATE 2050,Recordkeeping Fee,-2.50,-0.10
04/12/2024,TARGET DATE 2050,Contribution,500.00,20.00`,
    net: { "TARGET DATE 2050": 39.9 },
    skipped: [3],
  },
  "sections, with orders, their lots, accruals and a split": {
    text: `Statement,Header,Field Name,Field Value
Statement,Data,Title,Activity Statement
Trades,Header,DataDiscriminator,Asset Category,Currency,Symbol,Date/Time,Quantity,T. Price,Proceeds,Comm/Fee,Code
Trades,Data,Order,Stocks,USD,NVDA,"2024-02-01, 10:30:00",3,620,-1860,-1,O
Trades,Data,Order,Stocks,USD,NVDA,"2024-03-01, 11:00:00",-1,810,810,-1,C
Trades,Data,ClosedLot,Stocks,USD,NVDA,2024-02-01,1,620,,,ST
Trades,SubTotal,,Stocks,USD,NVDA,,2,,-1050,-2,
Trades,Data,Order,Forex,USD,EUR.USD,"2024-03-04, 09:00:00","1,000",1.08,-1080,-2,
Change in Dividend Accruals,Header,Asset Category,Currency,Symbol,Date,Quantity,Gross Amount,Code
Change in Dividend Accruals,Data,Stocks,USD,NVDA,2024-03-04,2,0.08,Po
Corporate Actions,Header,Asset Category,Currency,Report Date,Date/Time,Description,Quantity,Proceeds
Corporate Actions,Data,Stocks,USD,2024-06-10,"2024-06-07, 20:25:00",NVDA(US67066G1040) Split 10 for 1,18,0`,
    net: { NVDA: 20 },
    skipped: [8],
  },
  "a split in two rows, and a dividend with the shares that earned it": {
    text: `Action,Time,ISIN,Ticker,Name,No. of shares,Price / share,Currency (Price / share),Total,Currency (Total),Currency conversion fee,Currency (Currency conversion fee)
Market buy,2024-05-02 14:30:05,US67066G1040,NVDA,Nvidia,2,850.00,USD,1362.04,GBP,2.04,GBP
Stock split close,2024-06-10 06:00:00,US67066G1040,NVDA,Nvidia,2,850.00,USD,1360.00,GBP,,
Stock split open,2024-06-10 06:00:00,US67066G1040,NVDA,Nvidia,20,85.00,USD,1360.00,GBP,,
Dividend (Dividend),2024-06-28 10:00:00,US67066G1040,NVDA,Nvidia,20,0.01,USD,0.13,GBP,,`,
    net: { NVDA: 20 },
    first: { price: 850, currency: "USD", otherFee: { amount: 2.04, currency: "GBP" } },
  },
  "a move between the broker's own firms": {
    text: `Date,Ticker,Type,Quantity,Price per share,Total Amount,Currency,FX Rate
2023-01-03T15:00:00.000Z,,CASH TOP-UP,,,$500,USD,1
2023-01-04T15:00:00.000Z,MSFT,BUY - MARKET,1.5,$229.10,$343.65,USD,1
2023-08-06T09:00:00.000Z,MSFT,TRANSFER FROM OLD LTD TO NEW UAB,1.5,,$0,USD,1
2023-09-14T15:00:00.000Z,MSFT,SELL - LIMIT,0.5,USD 338.00,USD 169,USD,1`,
    net: { MSFT: 1 },
    skipped: [4],
  },
  "the side in a column of its own": {
    text: `Title,Type,Timestamp,Account Currency,Total Amount,Buy / Sell,Ticker,ISIN,Stamp Duty,Quantity,Order Type,Instrument Currency,Price per Share,Dividend Eligible Quantity
HSBC,ORDER,2024-03-14T10:00:00.000Z,GBP,603.00,BUY,HSBA,GB0005405286,3.00,100.00000000,MARKET,GBP,6.00,
HSBC,DIVIDEND,2024-04-25T10:00:00.000Z,GBP,24.00,,HSBA,GB0005405286,,100.00000000,,GBP,,100
Coca-Cola,FREESHARE_ORDER,2024-05-14T15:00:00.000Z,GBP,50.00,BUY,KO,US1912161007,0,1.00000000,BASIC,USD,63.00,
Top up,TOP_UP,2024-03-13T10:00:00.000Z,GBP,700.00,,,,,,,,,`,
    net: { HSBA: 100, KO: 1 },
  },
  "pence, with the side shown by the cash": {
    text: `Trade date,Settle date,Reference,Description,Unit cost (p),Quantity,Value (£)
14/03/2024,18/03/2024,B1001,Legal & General Group plc 400 @ 245.5,245.5,400,-993.95
15/05/2024,17/05/2024,S1002,Legal & General Group plc 100 @ 250,250,100,238.05
16/05/2024,16/05/2024,MANAGE FEE,Management fee,n/a,n/a,-3.75`,
    net: { "Legal & General Group plc": 300 },
    first: { price: 2.455, currency: "GBP" },
  },
  "debits and credits": {
    text: `Date,Settlement Date,Symbol,Sedol,Quantity,Price,Description,Reference,Debit,Credit,Running Balance
14/03/2024,18/03/2024,VOD,BH4HKS3,500,£0.68,500 VODAFONE GROUP Del .68 S Date 18/03/24,A1,£345.69,,£654.31
15/05/2024,17/05/2024,VOD,BH4HKS3,200,£0.76,200 VODAFONE GROUP Del .76 S Date 17/05/24,A2,,£148.01,£802.32
02/08/2024,02/08/2024,VOD,BH4HKS3,,,Div 300 VODAFONE GROUP,,,£11.40,£813.72`,
    net: { VOD: 300 },
  },
  "a name and its ISIN in one cell": {
    text: `Security / ISIN,Transaction Type,Quantity,Share Price,Total Trade Value,Trade Date/Time,Settlement Date,Broker
World Tracker / ISIN IE00B4L5Y983,Buy,2.5,£80.00,£200.00,14/03/24 15:18:12,18/03/24,None`,
    net: { IE00B4L5Y983: 2.5 },
  },
  "a cash table that repeats the table of trades": {
    text: `Date,Details,Amount,Balance
13/03/2024,"Bought 1,200 World Fund (WRLD)",-6000.50,10
Date,InvestmentName,TransactionDetails,Quantity,Price,Cost
14/03/2024,World Fund (WRLD),"Bought 1,200 World Fund (WRLD)",1200,5.0004,6000.50
Cost,6000.50,,,,`,
    net: { WRLD: 1200 },
    skipped: [2],
  },
  "Dutch, with trades told in words and fees on their own rows": {
    text: `Datum,Tijd,Valutadatum,Product,ISIN,Omschrijving,FX,Mutatie,,Saldo,,Order Id
14-03-2024,10:00,14-03-2024,ASML HOLDING,NL0010273215,"Koop 1.000 @ 880,5 EUR",,EUR,"-880500,00",EUR,"10,00",a1
14-03-2024,10:00,14-03-2024,ASML HOLDING,NL0010273215,Transactiekosten,,EUR,"-4,90",EUR,"5,10",a1
15-03-2024,10:00,15-03-2024,ASML HOLDING,NL0010273215,"Verkoop 2 @ 870 EUR",,EUR,"1740,00",EUR,"1745,10",a2
07-05-2024,08:00,07-05-2024,ASML HOLDING,NL0010273215,Dividendbelasting,,EUR,"-0,26",EUR,"1744,84",`,
    net: { NL0010273215: 998 },
    first: { price: 880.5, currency: "EUR", fee: 4.9 },
  },
  "Dutch, with a volume": {
    text: `Portefeuille;Naam;Datum;Type mutatie;Valuta mutatie;Volume;Koers;Valuta koers;Waarde;Bedrag;Isin code
1;Wereld Indexfonds;08-02-2024;Koop Fondsen;EUR;1,7260;134,776;EUR;232,62;-232,62;NL0014065450
1;Wereld Indexfonds;09-04-2024;Verkoop Fondsen;EUR;-0,226;140,10;EUR;31,66;31,66;NL0014065450`,
    net: { NL0014065450: 1.5 },
    first: { date: "2024-02-08", price: 134.776 },
  },
  "German, with a status": {
    text: `date;time;status;reference;description;assetType;type;isin;shares;price;amount;fee;tax;currency
2024-03-04;09:00:00;Executed;"a";"World ETF";Security;Savings plan;IE00B4L5Y983;1,136;88,00;-99,97;0,00;0,00;EUR
2024-03-05;09:00:00;Cancelled;"b";"World ETF";Security;Buy;IE00B4L5Y983;5;80,00;0,00;0,00;0,00;EUR
2024-03-06;09:00:00;Executed;"c";"World ETF";Security;Distribution;IE00B4L5Y983;;;1,20;0,00;0,20;EUR`,
    net: { IE00B4L5Y983: 1.136 },
    skipped: [3],
  },
  "German, with signed nominals": {
    text: `Buchtag;Valuta;ISIN;Bezeichnung;Nominal;;Buchungsinformationen;TA-Nr.;Kurs;;Depot
14.03.2024;18.03.2024;DE0007164600;SAP SE;10,000;Stk.;Ausführung ORDER Kauf DE0007164600 1;1;176,50;EUR;***1
15.05.2024;17.05.2024;DE0007164600;SAP SE;-4,000;Stk.;Ausführung ORDER Verkauf DE0007164600 2;2;178,00;EUR;***1`,
    net: { DE0007164600: 6 },
    first: { currency: "EUR", price: 176.5 },
  },
  "German, with totals and no prices": {
    text: `Datum;Typ;Wert;Buchungswährung;Gebühren;Steuern;Stück;ISIN;WKN;Ticker-Symbol;Wertpapiername;Notiz
2024-03-14T00:00;Kauf;-1.770,00;EUR;5,00;0,00;10;DE0007164600;716460;SAP.DE;SAP SE;
2024-04-15T00:00;Auslieferung;340,00;EUR;;;2;DE0007164600;716460;SAP.DE;SAP SE;
2024-05-21T00:00;Dividende;17,60;EUR;;;8;DE0007164600;716460;SAP.DE;SAP SE;`,
    net: { "SAP.DE": 8 },
    first: { price: 176.5, fee: 5 },
  },
  "Swiss, with a quantity of one on every cash row": {
    text: `Date;Order #;Transaction;Symbol;Name;ISIN;Quantity;Unit price;Costs;Net Amount;Balance;Currency
14-03-2024 10:00:00;1;Buy;NESN;NESTLE N;CH0038863350;20.0;95.00;9.00;-1'909.00;91.00;CHF
24-04-2024 10:00:00;0;Dividend;NESN;NESTLE N;CH0038863350;1.0;60.00;21.00;39.00;130.00;CHF
28-06-2024 10:00:00;0;Custody Fees;;;;1.0;20.00;1.62;-21.62;108.38;CHF
29-06-2024 10:00:00;0;Forex credit;;;;1.0;50.00;0;50.00;158.38;CHF`,
    net: { NESN: 20 },
  },
  French: {
    text: `Date de transaction;Type de transaction;Classe d'actif;Symbole;Description;Quantité;Prix;Devise du prix;Commission payée;Montant de l'opération
14/03/2024;ACHAT;Actions;AIR;AIRBUS;1 200;160,50;EUR;9,95;-192 609,95
15/05/2024;VENTE;Actions;AIR;AIRBUS;-200;158,00;EUR;9,95;31 590,05`,
    net: { AIR: 1000 },
  },
  "Italian, with one-letter sides": {
    text: `Operazione;Data valuta;Descrizione;Titolo;Isin;Segno;Quantita;Divisa;Prezzo;Controvalore
14/03/2024;18/03/2024;Compravendita titoli;ENEL;IT0003128367;A;500;EUR;6,25;3.125,00
15/05/2024;17/05/2024;Compravendita titoli;ENEL;IT0003128367;V;100;EUR;6,80;680,00`,
    net: { IT0003128367: 400 },
    first: { date: "2024-03-14" },
  },
  Spanish: {
    text: `Fecha operación;Operación;Valor;ISIN;Títulos;Precio;Comisión;Importe
14/03/2024;Compra;IBERDROLA;ES0144580Y14;100;11,05;3,00;1.108,00
15/05/2024;Venta;IBERDROLA;ES0144580Y14;40;12,30;3,00;489,00`,
    net: { ES0144580Y14: 60 },
  },
  "Swedish, priced in dollars and paid in kronor": {
    text: `Datum;Konto;Typ av transaktion;Värdepapper/beskrivning;Antal;Kurs;Belopp;Courtage;Valuta;ISIN
2024-03-14;1;Köp;Apple;4;173,00;-7120,50;18,00;SEK;US0378331005
2024-05-16;1;Utdelning;Apple;4;2,67;10,68;-;SEK;US0378331005
2024-05-16;1;Utländsk källskatt;Apple;4;-;-1,60;-;SEK;US0378331005
2024-06-14;1;Sälj;Apple;-1;213,00;2220,00;6,00;SEK;US0378331005
2024-06-17;1;Insättning;Överföring från bank;-;-;1000;-;SEK;-`,
    net: { US0378331005: 3 },
    first: { price: 173, currency: undefined, otherFee: { amount: 18, currency: "SEK" } },
  },
  "Norwegian, with a cancelled trade": {
    text: `Id	Bokføringsdag	Handelsdag	Transaksjonstype	Verdipapir	ISIN	Antall	Kurs	Totale Avgifter	Valuta	Beløp	Valuta	Totalt antall	Makuleringsdato	Kurtasje
1	2024-03-14	2024-03-14	KJØPT	Equinor	NO0010096985	30	280,5	29	NOK	-8 444	NOK	30		29
2	2024-03-15	2024-03-15	KJØPT	Equinor	NO0010096985	5	281	29	NOK	-1 434	NOK	35	2024-03-18	29
3	2024-05-15	2024-05-15	SALG	Equinor	NO0010096985	10	300	29	NOK	2 971	NOK	20		29`,
    net: { NO0010096985: 20 },
    skipped: [3],
    first: { fee: 29 },
  },
  "quantities in a comment, where closing a purchase is a sale": {
    text: `ID;Type;Time;Symbol;Comment;Amount
1;Stocks/ETF purchase;14.03.2024 15:31:00;KO.US;OPEN BUY 3/5 @ 60.50;-181.5
2;Stocks/ETF purchase;14.03.2024 15:31:00;KO.US;OPEN BUY 2/5 @ 60.50;-121
3;Stocks/ETF sale;15.05.2024 16:00:00;KO.US;CLOSE BUY 1 @ 63.10;60.5
4;Dividend;01.07.2024 12:00:00;KO.US;KO.US USD 0.4850/ SHR;1.94`,
    net: { "KO.US": 4 },
  },
  "positions opened and closed, some of them CFDs": {
    text: `Date,Type,Details,Amount,Units,Realized Equity,Balance,Position ID,Asset type
14/03/2024 14:31:00,Open Position,NKE/USD,200.00,2.004,1000,800,1,Stocks
15/03/2024 14:31:00,Open Position,OIL/USD,50.00,6.1,1000,750,2,CFD
02/04/2024 00:10:00,Dividend,NKE/USD,0.52,-,1000,750,1,Stocks
15/05/2024 14:31:00,Position closed,NKE/USD,92.00,1.004,1000,842,1,Stocks`,
    net: { NKE: 1 },
    skipped: [3],
  },
  "trades told in an event": {
    text: `Trade Date,Value Date,Type,Instrument,Instrument ISIN,Instrument currency,Instrument Symbol,Event,Amount
14-Mar-2024,18-Mar-2024,Trade,World ETF,IE00BK5BQT80,USD,VWRA:xlon,Buy 8 @ 126.50 USD,-1015.00
15-May-2024,17-May-2024,Trade,World ETF,IE00BK5BQT80,USD,VWRA:xlon,Sell -3 @ 130.00 USD,387.00`,
    net: { "VWRA:XLON": 5 },
  },
  "a ticker at the start of a description": {
    text: `date,transaction,description,amount,balance,currency
2024-03-14,BUY,"VFV - S&P 500 Index ETF: Bought 2.0000 shares (executed at 2024-03-13)",-248.00,2.00,CAD
2024-04-08,DIV,"VFV - S&P 500 Index ETF: Cash dividend distribution, received on 2024-04-08",0.72,2.72,CAD`,
    net: { VFV: 2 },
    first: { price: 124 },
  },
  "a cash ledger with one-letter sides": {
    text: `Date,Reference,Details,Debit($),Credit($),Balance($)
14/03/2024,C1,B 100 CBA @ 116.500000,11669.95,,11669.95
15/05/2024,C2,S 40 CBA @ 120.000000,,4780.05,6889.90`,
    net: { CBA: 60 },
  },
  "each trade once for the shares and once for the cash": {
    text: `Transaction Time (CET),Transaction Category,Transaction Type,Transfer Type,Transaction Amount,Transaction Currency,Asset Id,Asset Name,Asset Quantity,Asset Price,Asset Currency
2024-03-14 10:00:00,trades,Buy Trade,ASSET_TRADE_BUY,45.00,EUR,NL0011821202,ING,3,15.00,EUR
2024-03-14 10:00:00,trades,Buy Trade,CASH_DEBIT,-45.00,EUR,NL0011821202,ING,3,15.00,EUR`,
    net: { NL0011821202: 3 },
    skipped: [3],
  },
  "coins, sent, earned and converted": {
    text: `Timestamp,Transaction Type,Asset,Quantity Transacted,Price Currency,Price at Transaction,Subtotal,Fees and/or Spread,Notes
2024-03-13 10:00:00 UTC,Deposit,EUR,500,EUR,€1.00,€500.00,€0.00,
2024-03-14 10:00:00 UTC,Buy,ETH,0.1,EUR,€3600.00,€360.00,€2.00,Bought 0.1 ETH
2024-04-14 10:00:00 UTC,Staking Income,ETH,0.0002,EUR,€3000.00,€0.60,€0.00,
2024-05-14 10:00:00 UTC,Send,ETH,0.05,EUR,€2700.00,€135.00,€0.00,
2024-06-14 10:00:00 UTC,Convert,ETH,0.01,EUR,€3200.00,€32.00,€0.30,Converted 0.01 ETH to 0.23 SOL`,
    net: { ETH: 0.0502 },
    skipped: [6],
  },
  "coins counted in a column called Amount": {
    text: `Date,Time,Type,Currency,Amount,Quote Currency,Quote Price,Fee currency,Fee amount,Status
2024-03-13,10:00:00,deposit,EUR,100,,,EUR,0,Completed
2024-03-14,10:00:00,buy,BTC,0.0015,EUR,66000,EUR,0.25,Completed
2024-05-14,10:00:00,sell,BTC,-0.0005,EUR,57000,EUR,0.07,Completed`,
    net: { BTC: 0.001 },
    first: { price: 66000, currency: "EUR" },
  },
  "a watchlist's lots beside today's quotes": {
    text: `Symbol,Current Price,Date,Time,Change,Open,High,Low,Volume,Trade Date,Purchase Price,Quantity,Commission
KO,63.5,2024/06/14,16:00 EDT,0.1,63,64,62,9000000,20240314,60.5,10,1
TSLA,178,2024/06/14,16:00 EDT,-4,185,186,176,80000000,,,,`,
    net: { KO: 10 },
    first: { kind: "holding", price: 60.5 },
  },
  "a hand-kept list of purchases": {
    text: `Stock,Date bought,Shares,Price paid,Date sold
KO,14 March 2024,10,60.50,
TSLA,15 March 2024,2,163.00,15 May 2024`,
    net: { KO: 10 },
    skipped: [3],
  },
  "a side under a heading in another language": {
    text: `Date,Művelet,Ticker,Quantity,Price
2024-03-14,Buy,KO,10,60.50
2024-05-15,Sell,KO,4,63.00`,
    net: { KO: 6 },
  },
  "positions in two accounts": {
    text: `"Positions as of 06/14/2024"

Account Name,Symbol,Description,Quantity,Last Price,Current Value,Cost Basis Total,Type
Own,SPAXX**,HELD IN MONEY MARKET,,,$50.00,,Cash
Own,VTI,VANGUARD TOTAL STOCK MARKET,10,$266.00,"$2,660.00","$2,000.00",Cash
IRA,VTI,VANGUARD TOTAL STOCK MARKET,30,$266.00,"$7,980.00","$7,000.00",Cash
Account Total,,,40,,"$10,690.00",,`,
    net: { VTI: 40 },
    first: { kind: "holding", date: "2024-06-14", price: 225 },
  },
  "German positions": {
    text: `Name;WKN;ISIN;Stück/Nom.;Einstandskurs;Aktueller Kurs;Kurswert
SAP SE;716460;DE0007164600;12;120,50 €;176,00 €;2.112,00 €
Summe;;;;;;2.112,00 €`,
    net: { DE0007164600: 12 },
    first: { kind: "holding", price: 120.5, currency: "EUR" },
  },
  "a quantity under an unknown heading, proved by the total": {
    text: "Date,Type,Ticker,Darab,Price,Total\n2024-03-14,Buy,NOK,100,3.60,361.00",
    net: { NOK: 100 },
  },
  "a split called a distribution": {
    text: `Run Date,Action,Symbol,Quantity,Price,Amount
03/14/2024,YOU BOUGHT NVIDIA,NVDA,2,880.00,-1760.00
06/10/2024,DISTRIBUTION NVIDIA,NVDA,18,,2192.22`,
    net: { NVDA: 2 },
    skipped: [3],
  },
  "the same trades in two tables": {
    text: `Date,Side,Ticker,Shares,Price
2024-03-14,Buy,KO,10,60.5
Trade date,Action,Symbol,Quantity,Price
2024-03-14,Buy,KO,10,60.5`,
    net: { KO: 10 },
    skipped: [4],
  },
  "a split and a reinvestment that only the description tells": {
    text: `Symbol,Quantity,Price,Action,Description,TradeDate,Amount
NVDA,2,550,BUY,NVIDIA CORP,2024-01-16,-1100
NVDA,0.01,,Other,NVIDIA CORP REIN @ 900.00,2024-03-27,-9
NVDA,18.09,,Dividend,NVIDIA CORP STK SPLIT ON 2.01 SHS,2024-06-10,0`,
    net: { NVDA: 20.1 },
  },
  "run-together and one-word actions": {
    text: `Date,Action,Symbol,Shares,Price
2024-01-16,BoughtX,KO,10,60
2024-02-15,ShrsIn,KO,20,
2024-03-14,Out,KO,4,
2024-04-15,Bonus,KO,1,`,
    net: { KO: 27 },
  },
  "headings known only by a word, or by the end of one": {
    text: `Fecha;Tipo Operación;Nombre del valor;Nº de títulos;Nettobetrag
16/01/2024;Compra;REPSOL;1.000;13.000,00`,
    net: { REPSOL: 1000 },
    first: { price: 13 },
  },
  "a security under a heading that elsewhere means a sum": {
    text: "FECHA;OPERACIÓN;VALOR;TÍTULOS;PRECIO EN DIVISA ORIGEN\n15/01/2024;COMPRA;IBERDROLA;200;11,60",
    net: { IBERDROLA: 200 },
    first: { price: 11.6 },
  },
  "tickers under an unknown heading, beside a market's name": {
    text: "Date,Type,Stock exchange,What,Shares\n2024-01-16,Buy,NYSE,AAPL,5\n2024-01-17,Buy,NYSE,MSFT,2",
    net: { AAPL: 5, MSFT: 2 },
  },
  "firms under an unknown heading": {
    text: "Date,Market,Direction,Quantity\n2024-01-16,Barclays PLC,BUY,100\n2024-01-17,Apple Inc,BUY,5",
    net: { "Barclays PLC": 100, "Apple Inc": 5 },
  },
  "the side in front of the name, and a description that is no name": {
    text: `Date;Désignation;Qté;Cours
16/01/2024;ACHAT COMPTANT LVMH;3;670,00
14/03/2024;VENTE COMPTANT LVMH;-1;872,00
15/03/2024;LVMH REIN @ 870,00;1;870,00`,
    net: { LVMH: 2 },
    skipped: [4],
  },
  "an order that was partly filled": {
    text: `Side,Symbol,Order Qty,Status,Fill Qty,Fill Price,Fill Time
Buy,KO,10,Partially Cancelled,7,60,2024-02-15 10:01:03`,
    net: { KO: 7 },
  },
  "a price for each side": {
    text: "Date,Scrip,Buy/Sell,Buy Price,Sell Price,Quantity\n2024-01-16,SBIN,Buy,635,,100\n2024-03-14,SBIN,Sell,,741,30",
    net: { SBIN: 70 },
  },
  "positions whose decimal mark shows only in unknown columns": {
    text: "Valor;ISIN;Nº de títulos;Plusvalía\nTELEFONICA;ES0178430E18;1.500;225,00",
    net: { ES0178430E18: 1500 },
  },
  "positions classed with options, and a quantity proved by their value": {
    text: "Symbol,Product Type,Anzahl/Betrag,Price,Market Value\nKO,Stocks / Options,12,60,720",
    net: { KO: 12 },
  },
  "pairs of coins": {
    text: `Date(UTC),Pair,Side,Price,Executed,Amount
2024-01-16 10:00:01,BTCUSDT,BUY,42000,0.05BTC,2100USDT
2024-01-17 10:00:01,XXBTZEUR,SELL,39000,0.01,390
2024-01-18 10:00:01,ETHBTC,BUY,0.05,0.2ETH,0.01BTC`,
    net: { "BTC-USD": 0.04 },
    skipped: [4],
    first: { price: 42000, currency: "USD" },
  },
  "a coin named only in its quantity": {
    text: "Datetime,Amount,Value,Rate,Sub Type\n2024-01-16 10:00,0.1 BTC,4200 USD,42000 USD,Buy",
    net: { "BTC-USD": 0.1 },
  },
  "what was sent and what was received": {
    text: `Date,Sent Amount,Sent Currency,Received Amount,Received Currency
2024-01-16,8400,USD,0.2,BTC
2024-02-15,0.1,BTC,1.8,ETH
2024-03-01,,,0.01,ETH
2024-03-14,0.04,BTC,,
2024-03-15,all,BTC,,`,
    skipped: [6],
    net: { "BTC-USD": 0.06, "ETH-USD": 1.81 },
    first: { kind: "buy", price: 42000, currency: "USD" },
  },
  "a signed amount, and what it became": {
    text: `Timestamp,Currency,Amount,To Currency,To Amount
2024-01-16,EUR,-390,BTC,0.01
2024-02-14,CRO,5,,
2024-03-14,BTC,-0.003,EUR,195`,
    net: { "BTC-USD": 0.007, "CRO-USD": 5 },
  },
  "a merger": {
    text: `Date,Action,Symbol,Quantity,Price
2021-07-26,Stock Merger,LCID,50,
2021-07-26,Stock Merger,CCIV,-50,
2021-03-15,Buy,CCIV,50,28`,
    net: { LCID: 50, CCIV: 0 },
    first: { kind: "transfer", isExchanged: true },
  },
  "a dividend whose second word says that it was reinvested": {
    text: "Datum;Type;Fonds;Aantal;Koers;Bedrag\n15-02-2024;Dividend herbelegging;Wereldfonds;0,2;78,00;€ 15,60",
    net: { Wereldfonds: 0.2 },
  },
  "names in the only column of text, and a quantity in an abbreviation": {
    text: "Data;Operazione;Denominazione;Q.tà/V.N.\n16/01/2024;Acquisto;STELLANTIS NV;100\n17/01/2024;Acquisto;LEONARDO;5",
    net: { "STELLANTIS NV": 100, LEONARDO: 5 },
  },
  "a quantity and a value under unknown headings": {
    text: "Navn;ISIN;Opgørelse;Seneste kurs;Kursværdi\nDSV;DK0060079531;4;1.120,00;4.480,00",
    net: { DK0060079531: 4 },
  },
  "deliveries told in a description": {
    text: `Date,Description,Sedol,Debit,Credit
16 Jan 2024,100 BAE SYS Del 11.80,0263494,1197.40,
14 Mar 2024,40 BAE SYS Del 13.00,0263494,,510.00`,
    net: { "0263494": 60 },
    first: { kind: "buy", price: 11.8 },
  },
  "no actions, and a row where shares and cash both come": {
    text: "Date,Symbol,Quantity,Amount\n2024-01-16,KO,100,-6000\n2024-02-15,KO,-10,620\n2024-04-15,KO,90,43.65",
    net: { KO: 90 },
    skipped: [4],
  },
  "an action and a date under unknown headings, which are not positions": {
    text: `Date d'effet;Nature de l'opération;Code ISIN;Quantité;Montant
16/01/2024;Versement;FR0010315770;3,55;1 011,75
28/03/2024;Frais de gestion;FR0010315770;-0,05;-15,90`,
    net: { FR0010315770: 3.5 },
  },
  "the quantity ordered beside the quantity executed": {
    text: "Data;Titolo;Operazione;Quantità ordinata;Quantità eseguita\n16/01/2024;POSTE ITALIANE;Acquisto;300;250",
    net: { "POSTE ITALIANE": 250 },
  },
  "a ticker under an unknown heading, beside the name": {
    text: "Company,Company code,Shares,Book cost\nSHELL ORD,SHEL,80,1840",
    net: { SHEL: 80 },
  },
  "a market's code, which is no ticker": {
    text: "Company,Stock exchange code,Shares\nShell plc,LSE,80\nAviva plc,LSE,5",
    net: { "Shell plc": 80, "Aviva plc": 5 },
  },
  "two columns": { text: "ticker,shares\nko,10\naapl,2.5", net: { KO: 10, AAPL: 2.5 } },
};
