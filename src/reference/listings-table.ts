import type { InstrumentType } from "../domain/market.js";

export interface ListingGroup {
  type: InstrumentType;
  exchange?: string;
  /** One a line: `SYMBOL Everyday name, alias, alias`. The best known come first, and autocomplete keeps that order. */
  rows: string;
}

const NASDAQ = `
AAPL Apple, apple computer
MSFT Microsoft
NVDA Nvidia
TSLA Tesla, tesla motors
AMZN Amazon, amazon.com
GOOGL Alphabet, google
META Meta, meta platforms, facebook
NFLX Netflix
AMD AMD, advanced micro devices
INTC Intel
AVGO Broadcom
COST Costco
PEP PepsiCo, pepsi
ADBE Adobe
CSCO Cisco, cisco systems
QCOM Qualcomm
TXN Texas Instruments
PLTR Palantir
PYPL PayPal
SBUX Starbucks
ABNB Airbnb
COIN Coinbase
HOOD Robinhood
MSTR MicroStrategy
MU Micron, micron technology
AMAT Applied Materials
LRCX Lam Research
KLAC KLA
ADI Analog Devices
MRVL Marvell
ARM Arm, arm holdings
SMCI Supermicro, super micro, super micro computer
INTU Intuit
ISRG Intuitive Surgical
AMGN Amgen
GILD Gilead, gilead sciences
MRNA Moderna
REGN Regeneron
VRTX Vertex Pharmaceuticals
BIIB Biogen
BKNG Booking Holdings, booking.com
EXPE Expedia
MAR Marriott
CMCSA Comcast
CHTR Charter Communications
TMUS T-Mobile
WBD Warner Bros. Discovery, warner bros, warner brothers
HON Honeywell
LIN Linde
MDLZ Mondelez
KHC Kraft Heinz, kraft, heinz
MNST Monster Beverage, monster, monster energy
CELH Celsius Holdings
LULU Lululemon
ORLY O'Reilly Automotive
ROST Ross Stores
DLTR Dollar Tree
ULTA Ulta Beauty
EBAY eBay
MELI MercadoLibre, mercado libre
PANW Palo Alto Networks, palo alto
CRWD CrowdStrike
FTNT Fortinet
ZS Zscaler
DDOG Datadog
MDB MongoDB
TEAM Atlassian
WDAY Workday
ADSK Autodesk
SNPS Synopsys
CDNS Cadence Design Systems
ADP ADP, automatic data processing
APP AppLovin
TTD The Trade Desk
ZM Zoom, zoom video
DOCU DocuSign
ROKU Roku
DASH DoorDash
LYFT Lyft
DKNG DraftKings
DUOL Duolingo
EA Electronic Arts
TTWO Take-Two Interactive
RIVN Rivian
LCID Lucid, lucid motors
SOFI SoFi
AFRM Affirm
PTON Peloton
BYND Beyond Meat
ENPH Enphase
FSLR First Solar
ON Onsemi, on semiconductor
AAL American Airlines
UAL United Airlines
CSX CSX
CME CME Group
RKLB Rocket Lab
BIDU Baidu
PDD PDD Holdings, pinduoduo, temu
JD JD.com
BNTX BioNTech
GOOG Alphabet Class C`;

const NYSE = `
BRK-B Berkshire Hathaway, berkshire, brk, berkshire b
KO Coca-Cola, coke
JNJ Johnson & Johnson, j&j
JPM JPMorgan Chase, jpmorgan, jp morgan, j.p. morgan, jp morgan chase
V Visa
MA Mastercard
WMT Walmart, wal-mart
DIS Disney, walt disney
MCD McDonald's
NKE Nike
XOM Exxon Mobil, exxon
CVX Chevron
PG Procter & Gamble, p&g, proctor & gamble
HD Home Depot
LLY Eli Lilly, lilly
UNH UnitedHealth, united healthcare, unitedhealth group
PFE Pfizer
MRK Merck
ABBV AbbVie
ABT Abbott, abbott laboratories, abbott labs
BMY Bristol Myers Squibb, bristol myers
TMO Thermo Fisher
DHR Danaher
MDT Medtronic
SYK Stryker
CVS CVS Health
CI Cigna
CRM Salesforce, salesforce.com
ORCL Oracle
IBM IBM, international business machines
NOW ServiceNow
ACN Accenture
DELL Dell
HPQ HP, hewlett-packard
ANET Arista Networks, arista
SNOW Snowflake
NET Cloudflare
AI C3.ai
UBER Uber
SPOT Spotify
SNAP Snap, snapchat
PINS Pinterest
RDDT Reddit
RBLX Roblox
XYZ Block, square
GME GameStop
AMC AMC Entertainment
CVNA Carvana
BAC Bank of America, bofa
WFC Wells Fargo
C Citigroup, citi, citibank
GS Goldman Sachs, goldman
MS Morgan Stanley
AXP American Express, amex
BLK BlackRock
BX Blackstone
SCHW Charles Schwab, schwab
COF Capital One
SPGI S&P Global
MCO Moody's
ALL Allstate
PGR Progressive
AIG AIG
MET MetLife
BA Boeing
LMT Lockheed Martin, lockheed
RTX RTX, raytheon
NOC Northrop Grumman, northrop
GD General Dynamics
GE GE Aerospace, general electric
MMM 3M
CAT Caterpillar
DE Deere, john deere
UPS UPS, united parcel service
FDX FedEx
UNP Union Pacific
WM Waste Management
F Ford, ford motor
GM General Motors
DAL Delta Air Lines, delta, delta airlines
LUV Southwest Airlines, southwest
CCL Carnival
RCL Royal Caribbean
HLT Hilton
T AT&T
VZ Verizon
TGT Target
LOW Lowe's
TJX TJX, tj maxx
BBY Best Buy
DG Dollar General
KR Kroger
GAP Gap
AZO AutoZone
CMG Chipotle
YUM Yum Brands
PM Philip Morris
MO Altria
CL Colgate-Palmolive, colgate
EL Estée Lauder
HSY Hershey
GIS General Mills
COP ConocoPhillips, conoco
OXY Occidental Petroleum, occidental
SLB SLB, schlumberger
NEE NextEra Energy, nextera
DUK Duke Energy
SO Southern Company
NEM Newmont
FCX Freeport-McMoRan
SHW Sherwin-Williams
O Realty Income
AMT American Tower
PLD Prologis
TSM TSMC, taiwan semiconductor
BABA Alibaba
NIO Nio
RACE Ferrari
BRK-A Berkshire Hathaway Class A, berkshire a`;

const LONDON = `
HSBA.L HSBC
SHEL.L Shell, royal dutch shell
BP.L BP, british petroleum
AZN.L AstraZeneca
ULVR.L Unilever
GSK.L GSK, glaxosmithkline, glaxo
BARC.L Barclays
LLOY.L Lloyds, lloyds bank, lloyds banking group
NWG.L NatWest
VOD.L Vodafone
RR.L Rolls-Royce
BA.L BAE Systems
RIO.L Rio Tinto
GLEN.L Glencore
DGE.L Diageo
TSCO.L Tesco
BATS.L British American Tobacco
OCDO.L Ocado`;

const XETRA = `
SAP.DE SAP
SIE.DE Siemens
VOW3.DE Volkswagen, vw
BMW.DE BMW
MBG.DE Mercedes-Benz, mercedes, daimler
P911.DE Porsche
ALV.DE Allianz
ADS.DE Adidas
BAS.DE BASF
BAYN.DE Bayer
DBK.DE Deutsche Bank
DTE.DE Deutsche Telekom
RHM.DE Rheinmetall`;

const EURONEXT = `
ASML.AS ASML
ADYEN.AS Adyen
HEIA.AS Heineken
PHIA.AS Philips
MC.PA LVMH, louis vuitton
OR.PA L'Oréal
RMS.PA Hermès
AIR.PA Airbus
TTE.PA TotalEnergies
SAN.PA Sanofi
BNP.PA BNP Paribas
ABI.BR AB InBev, anheuser-busch`;

const TOKYO = `
7203.T Toyota, toyota motor
6758.T Sony
7974.T Nintendo
9984.T SoftBank
7267.T Honda
7201.T Nissan
6501.T Hitachi
9983.T Fast Retailing, uniqlo`;

const INDIA = `
RELIANCE.NS Reliance Industries, reliance
TCS.NS Tata Consultancy Services, tcs
INFY.NS Infosys
HDFCBANK.NS HDFC Bank, hdfc
ICICIBANK.NS ICICI Bank, icici
SBIN.NS State Bank of India, sbi
BHARTIARTL.NS Bharti Airtel, airtel
WIPRO.NS Wipro
TATASTEEL.NS Tata Steel`;

const FUNDS = `
SPY the S&P 500, spdr s&p 500
QQQ the Nasdaq-100 fund, invesco qqq
VOO Vanguard S&P 500
VTI Vanguard Total Stock Market, total stock market, total market
VT Vanguard Total World Stock, total world
VXUS Vanguard Total International Stock
VEA Vanguard Developed Markets
VWO Vanguard Emerging Markets
VUG Vanguard Growth
VTV Vanguard Value
VIG Vanguard Dividend Appreciation
VYM Vanguard High Dividend Yield
VGT Vanguard Information Technology
VNQ Vanguard Real Estate
BND Vanguard Total Bond Market, bonds, total bond market
IVV iShares Core S&P 500
IWM iShares Russell 2000
EFA iShares MSCI EAFE
EEM iShares MSCI Emerging Markets, emerging markets
URTH iShares MSCI World, msci world
AGG iShares Core US Aggregate Bond
TLT iShares 20+ Year Treasury Bond, treasuries
IEF iShares 7-10 Year Treasury Bond
IBIT iShares Bitcoin Trust
DIA SPDR Dow Jones Industrial Average
SCHD Schwab US Dividend Equity
JEPI JPMorgan Equity Premium Income
ARKK ARK Innovation
TQQQ ProShares UltraPro QQQ
SMH VanEck Semiconductor
SOXX iShares Semiconductor
XLK Technology Select Sector SPDR
XLF Financial Select Sector SPDR
XLE Energy Select Sector SPDR
XLV Health Care Select Sector SPDR
GLD gold
SLV silver`;

const INDEXES = `
^GSPC the S&P 500 index, s&p 500, s&p, sp500, snp, snp 500, spx, standard & poor's
^IXIC the Nasdaq Composite, nasdaq
^NDX the Nasdaq-100, ndx
^DJI the Dow, dow jones, djia, dow jones industrial average, dow 30
^RUT the Russell 2000, russell
^VIX the VIX
^FTSE the FTSE 100, ftse, footsie
^FTMC the FTSE 250
^GDAXI the DAX, dax 40, dax 30
^FCHI the CAC 40, cac
^STOXX50E the Euro Stoxx 50, euro stoxx, stoxx 50
^STOXX the Stoxx Europe 600, stoxx 600
^IBEX the IBEX 35, ibex
FTSEMIB.MI the FTSE MIB
^AEX the AEX
^SSMI the Swiss Market Index, smi
^OMX the OMX Stockholm 30, omxs30
^N225 the Nikkei 225, nikkei
^HSI the Hang Seng
000001.SS the Shanghai Composite
^KS11 the KOSPI
^TWII the TAIEX
^STI the Straits Times Index
^NSEI the Nifty 50, nifty
^BSESN the Sensex, bse sensex
^AXJO the ASX 200, asx, s&p/asx 200
^NZ50 the NZX 50
^GSPTSE the TSX Composite, tsx, s&p/tsx
^BVSP the Ibovespa, bovespa
^MXX the IPC Mexico`;

const COINS = `
BTC-USD Bitcoin, btc
ETH-USD Ethereum, eth, ether
SOL-USD Solana, sol
XRP-USD XRP, ripple
DOGE-USD Dogecoin, doge
ADA-USD Cardano, ada
BNB-USD BNB, binance coin
LTC-USD Litecoin, ltc
BCH-USD Bitcoin Cash, bch
DOT-USD Polkadot
AVAX-USD Avalanche, avax
LINK-USD Chainlink
SHIB-USD Shiba Inu, shib
XMR-USD Monero, xmr`;

const FUTURES = `
CL=F crude oil, oil, crude, wti
BZ=F Brent crude
NG=F natural gas
HG=F copper
PL=F platinum
GC=F gold futures
SI=F silver futures`;

export const LISTING_GROUPS: readonly ListingGroup[] = [
  { type: "equity", exchange: "Nasdaq", rows: NASDAQ },
  { type: "equity", exchange: "NYSE", rows: NYSE },
  { type: "fund", rows: FUNDS },
  { type: "index", rows: INDEXES },
  { type: "crypto", rows: COINS },
  { type: "future", rows: FUTURES },
  { type: "equity", exchange: "London", rows: LONDON },
  { type: "equity", exchange: "Xetra", rows: XETRA },
  { type: "equity", exchange: "Euronext", rows: EURONEXT },
  { type: "equity", exchange: "Tokyo", rows: TOKYO },
  { type: "equity", exchange: "NSE", rows: INDIA },
  { type: "equity", exchange: "Swiss", rows: "NESN.SW Nestlé\nNOVN.SW Novartis\nUBSG.SW UBS" },
  { type: "equity", exchange: "Copenhagen", rows: "NOVO-B.CO Novo Nordisk, novo" },
  { type: "equity", exchange: "Madrid", rows: "ITX.MC Inditex, zara\nSAN.MC Santander" },
  { type: "equity", exchange: "Toronto", rows: "SHOP.TO Shopify\nRY.TO Royal Bank of Canada\nENB.TO Enbridge" },
  { type: "equity", exchange: "Hong Kong", rows: "0700.HK Tencent\n1211.HK BYD\n1810.HK Xiaomi" },
  { type: "equity", exchange: "Korea", rows: "005930.KS Samsung, samsung electronics\n005380.KS Hyundai" },
  { type: "equity", exchange: "ASX", rows: "BHP.AX BHP\nCBA.AX Commonwealth Bank" },
  { type: "equity", exchange: "Saudi", rows: "2222.SR Saudi Aramco, aramco" },
];

export const RENAMED_SYMBOLS: ReadonlyMap<string, string> = new Map([
  ["FB", "META"],
  ["SQ", "XYZ"],
  ["GPS", "GAP"],
  ["ANTM", "ELV"],
  ["RDSB.L", "SHEL.L"],
]);

/** Names and aliases that a sentence is as likely to use in their everyday sense. */
export const ORDINARY_NAMES = `ada, affirm, arm, avalanche, best buy, block, bonds, carnival, coke, copper, crude,
delta, emerging markets, ether, gap, lucid, monster, nifty, oil, platinum, progressive, reliance, ripple, russell, sap,
shell, snap, sol, southwest, square, target, total market, total world, treasuries, ups, visa, waste management, workday,
zoom`;
