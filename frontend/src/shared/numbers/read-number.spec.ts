import fc from 'fast-check';
import { SEEDED } from '../../testing';
import { readNumber, writeNumber, type NumberRule } from './read-number';

const RULES = {
  money: { kind: 'money', min: 0, max: 1e12 },
  count: { kind: 'count', min: 1, max: 1e10 },
  percent: { kind: 'percent', min: 0, max: 100 },
  decimal: { kind: 'decimal', min: -1e6, max: 1e6 },
} satisfies Record<string, NumberRule>;

type Kind = keyof typeof RULES;

describe('readNumber', () => {
  it.each<[Kind, number, string[]]>([
    ['money', 10_000, ['$10,000', '10 000', '10\u00a0000', '10\u202f000 €', '10’000', '10k']],
    ['money', 10_000, ['＄１０，０００', '١٠٬٠٠٠', '\u200e10000\t', 'usd 10 K', '1E+04', '10000.']],
    ['money', 10_000, ['10 000,- €', '10.000,00', '$10,000 USD', '10 thousand dollars', '+10000']],
    ['money', 1234.56, ['1,234.56', '1.234,56', '1 234,56', "CHF 1'234.56", '1234,56']],
    ['money', 1_100_000, ['1.1m', '1,1 million', '1.100.000', '₹11,00,000', 'R$ 1.100.000,00']],
    ['money', 0.125, ['0.125', '0,125', '.125']],
    ['count', 1234, ['1.234', '1,234']],
    ['percent', 12, ['12%', '12', '12 %', '%12', '１２％', '12 percent']],
    ['percent', 0.5, ['0.5%', '0,5 %']],
    ['percent', 2.125, ['2.125', '2,125%']],
    ['percent', 1, ['1']],
    ['percent', 0, ['0', '-0']],
    ['decimal', -5, ['-5', '−5', '(5)']],
  ])('reads %s of %d from %j', (kind, value, texts) => {
    const readings = texts.map((text) => readNumber(text, RULES[kind]));
    expect(readings).toMatchObject(texts.map(() => ({ status: 'read', value })));
  });

  it.each<[Kind, string, string[]]>([
    ['money', '1.000', ['1', '1,000']],
    ['money', '2.500 €', ['€2.50', '€2,500']],
    ['money', '1.234', ['1.2340', '1,234']],
    ['money', '$1,0000', ['$1', '$10,000']],
    ['count', '1.000', ['1', '1,000']],
    ['percent', '0.5', ['0.5%', '50%']],
    ['percent', '0,07', ['0.07%', '7%']],
  ])('asks about %s of %s', (kind, text, choices) => {
    expect(readNumber(text, RULES[kind])).toMatchObject({ status: 'ambiguous', choices });
  });

  it.each(['ten', 'NaN', 'Infinity', '0x10', '10-20', '1/2', '½', '10²', '1,2,3', '1..2', '10 20'])(
    'refuses %s',
    (text) => {
      expect(readNumber(text, RULES.money)).toEqual({
        status: 'wrong',
        message: 'Must be an amount, such as $10,000',
      });
    },
  );

  it.each<[Kind, string, string]>([
    ['money', '12%', 'Must be an amount, such as $10,000'],
    ['money', '$5 €', 'Must be an amount, such as $10,000'],
    ['money', '-$5', 'Must not be negative'],
    ['money', '9'.repeat(400), 'Is too long to be a number'],
    ['count', '$5', 'Must be a whole number, such as 1,200'],
    ['count', '2.5', 'Must be a whole number'],
    ['count', '0', 'Must be at least 1'],
    ['percent', '120', 'Must be at most 100%'],
  ])('says what is wrong with %s, case %#', (kind, text, message) => {
    expect(readNumber(text, RULES[kind])).toEqual({ status: 'wrong', message });
  });

  describe('in a field with narrower limits', () => {
    const FIELDS = {
      discount: { kind: 'percent', min: 0.01, max: 100, decimals: 2 },
      passMark: { kind: 'percent', min: 0, max: 100, decimals: 0 },
      roi: { kind: 'percent', min: -100, max: 100_000, decimals: 0 },
      seats: { kind: 'count', min: 1, max: 100 },
      dollars: { kind: 'money', min: 0.01, max: 1e6, decimals: 2, currency: 'CAD' },
      yen: { kind: 'money', min: 1, max: 9000, decimals: 0, currency: 'JPY' },
    } satisfies Record<string, NumberRule>;

    it.each<[keyof typeof FIELDS, string, number]>([
      ['discount', '7,5', 7.5],
      ['discount', '12.5 %', 12.5],
      ['roi', '1,000', 1000],
      ['roi', '-20%', -20],
      ['dollars', '$19,50', 19.5],
      ['dollars', '20 CAD', 20],
      ['yen', '¥1,500', 1500],
    ])('reads %s of %s as %d', (field, text, value) => {
      expect(readNumber(text, FIELDS[field])).toMatchObject({ status: 'read', value });
    });

    it.each<[keyof typeof FIELDS, string, string]>([
      ['discount', '33.333', 'Must have at most 2 decimals'],
      ['passMark', '800', 'Must be at most 100%'],
      ['passMark', '0.8', 'Must be a whole number'],
      ['seats', '1.000', 'Must be at most 100'],
      ['seats', '2,5', 'Must be a whole number'],
      ['seats', 'two', 'Must be a whole number'],
      ['dollars', '89.999', 'Must have at most 2 decimals'],
      ['dollars', '€20', 'Must be an amount in CAD'],
      ['yen', '19.5', 'Must be a whole number'],
    ])('neither rounds nor replaces %s of %s', (field, text, message) => {
      expect(readNumber(text, FIELDS[field])).toEqual({ status: 'wrong', message });
    });
  });

  it('reads an amount as any of these countries writes it', () => {
    const locale = fc.constantFrom('en-US', 'en-IN', 'de-DE', 'de-CH', 'fr-FR', 'pt-BR', 'sv-SE');
    fc.assert(
      fc.property(fc.integer({ min: 0, max: 1e13 }), locale, (cents, locale) => {
        const text = (cents / 100).toLocaleString(locale, { style: 'currency', currency: 'EUR' });
        expect(readNumber(text, RULES.money)).toEqual({
          status: 'read',
          value: cents / 100,
          currency: '€',
        });
      }),
      { ...SEEDED, numRuns: 500 },
    );
  });

  it('reads back what it writes', () => {
    const rule = fc.constantFrom(RULES.money, RULES.percent, RULES.decimal);
    fc.assert(
      fc.property(fc.nat(100_000), rule, (thousandths, rule) => {
        const value = thousandths / 1000;
        expect(readNumber(writeNumber(value, rule), rule)).toMatchObject({ status: 'read', value });
      }),
      { ...SEEDED, numRuns: 500 },
    );
  });

  it('gives only values within the rule, and asks only questions that an answer settles', () => {
    const piece = fc.constantFrom(...'0001159..,, -$%ke', '000');
    const text = fc.oneof(fc.string({ unit: piece, maxLength: 8 }), fc.string({ unit: 'binary' }));
    fc.assert(
      fc.property(text, fc.constantFrom(...Object.values(RULES)), (text, rule) => {
        const reading = readNumber(text, rule);
        for (const each of reading.status === 'ambiguous' ? reading.choices : []) {
          expect(readNumber(each, rule).status).toBe('read');
        }
        if (reading.status !== 'read') return;
        expect(reading.value).toBeGreaterThanOrEqual(rule.min);
        expect(reading.value).toBeLessThanOrEqual(rule.max);
      }),
      { ...SEEDED, numRuns: 10_000 },
    );
  });
});
