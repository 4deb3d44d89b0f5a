const MINUS = '−';

/** From here on the digits are too many to take in, or to fit on a phone. */
const TOO_LONG = 1e12;

/** By their options. Making one takes many times as long as using it. */
const formatters = new Map<string, Intl.NumberFormat>();

function getFormatter(options: Intl.NumberFormatOptions) {
  const key = JSON.stringify(options);
  const formatter = formatters.get(key) ?? new Intl.NumberFormat('en-US', options);
  formatters.set(key, formatter);
  return formatter;
}

function format(value: number, options: Intl.NumberFormatOptions, unit = ''): string {
  if (!Number.isFinite(value)) return '—';
  const digits = getFormatter(options).format(Math.abs(value));
  // What rounds to nothing has no sign.
  return (value < 0 && /[1-9]/.test(digits) ? MINUS : '') + unit + digits;
}

const COMPACT = { notation: 'compact', maximumSignificantDigits: 3 } as const;

export const formatExact = (value: number) => format(value, { maximumSignificantDigits: 17 });

export function formatNumber(value: number, decimals = 0): string {
  return format(value, Math.abs(value) < TOO_LONG ? { maximumFractionDigits: decimals } : COMPACT);
}

/** For a chart's axis: $150K. */
export const formatCompact = (value: number, currency = '') => format(value, COMPACT, currency);

/** Shows cents only where they matter. */
export function formatMoney(value: number, currency = '$'): string {
  const size = Math.abs(value);
  if (size >= TOO_LONG) return formatCompact(value, currency);
  const decimals = size < 1000 && Math.round(size * 100) % 100 !== 0 ? 2 : 0;
  const options = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return format(value, options, currency);
}

/** Keeps two digits of a small number, so that 0.004 does not pass for nothing. */
export function formatFine(value: number, decimals = 1): string {
  const size = Math.abs(value);
  if (size >= 1 || size < 1e-8) return formatNumber(value, decimals);
  return format(value, { maximumSignificantDigits: 2 });
}

/** Takes a share: 0.125 is 12.5%. */
export function formatPercent(share: number, decimals = 1): string {
  const text = `${formatFine(share * 100, decimals)}%`;
  return text === '100%' && share < 1 ? '>99.9%' : text;
}

export const withSign = (text: string) =>
  text.startsWith(MINUS) || !/[1-9]/.test(text) ? text : `+${text}`;

export function formatQuantity(value: number, noun: string, decimals = 0): string {
  const text = decimals > 0 ? formatFine(value, decimals) : formatNumber(value);
  return `${text} ${noun}${text === '1' ? '' : 's'}`;
}
