const SIGNS: Record<string, string> = { USD: '$', US$: '$', EUR: '€', GBP: '£', INR: '₹' };
const WORDS: Record<string, string> = { DOLLAR: '$', EURO: '€', POUND: '£' };
const CODES = new Set(Intl.supportedValuesOf('currency'));

/** The sign to write before amounts, if the text names a currency. */
export function parseCurrency(text: string): string | undefined {
  const name = text.toUpperCase();
  const sign = SIGNS[name] ?? WORDS[name.replace(/S$/, '')];
  if (sign) return sign;
  if (/^([A-Z]{0,2}\$|\p{Sc})$/u.test(name)) return name;
  return CODES.has(name) ? `${name}\u00a0` : undefined;
}

/** Whether a sign that `parseCurrency` gave can stand for this currency, as $ can for CAD. */
export function isSignOf(code: string, sign: string): boolean {
  const symbols = (['symbol', 'narrowSymbol'] as const).map(
    (currencyDisplay) =>
      new Intl.NumberFormat('en-US', { style: 'currency', currency: code, currencyDisplay })
        .formatToParts(1)
        .find(({ type }) => type === 'currency')?.value,
  );
  return [parseCurrency(code), ...symbols].includes(sign);
}

const SCALES: [RegExp, number][] = [
  [/^(k|thousand)\b/i, 3],
  [/^(m|mm|mn|mil|mio|million)\b/i, 6],
  [/^(b|bn|billion)\b/i, 9],
];

/** Takes a leading `k` or `million` off what follows the digits, as a power of ten. */
export function takeScale(suffix: string): { power: number; rest: string } {
  const scale = SCALES.find(([pattern]) => pattern.test(suffix));
  if (!scale) return { power: 0, rest: suffix };
  return { power: scale[1], rest: suffix.replace(scale[0], '').trim() };
}

export const isPercentSign = (text: string) => /^(%|per ?cent|pct)$/i.test(text);
