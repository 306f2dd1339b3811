export const SHARES = 5e9;

export const seconds = (date) => Date.parse(date) / 1000;
export const formatted = (raw) => ({ raw, fmt: String(raw) });
export const majorCurrency = ({ currency }) => (currency === "GBp" ? "GBP" : currency);
export const sizeOf = (price, { currency }) => (price * SHARES) / (currency === "GBp" ? 100 : 1);

export const found = (key, result) => [200, { [key]: { result, error: null } }];
export const refusal = (status, key, code, description) => [
  status,
  { [key]: { result: null, error: { code, description } } },
];
