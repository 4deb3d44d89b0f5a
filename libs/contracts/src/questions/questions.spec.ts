import fc from 'fast-check';
import { describeKey, isCorrect, showQuestion, toAskedQuestion } from '.';

const SEEDS = Array.from({ length: 200 }, (_, index) => `seed ${index}`);
const show = (key, seed = '') =>
  showQuestion({ id: 'q', question: '?', explanation: '', ...key }, seed);

describe('a number', () => {
  const accepts = (correctNumber, tolerance, answer) =>
    isCorrect(show({ type: 'number', correctNumber, tolerance }), answer);

  it('is right at either edge of its tolerance, and wrong a thousandth beyond', () => {
    const thousandths = fc.integer({ min: -1e12, max: 1e12 });
    fc.assert(
      fc.property(thousandths, fc.nat(1e6), fc.constantFrom(1, -1), (correct, margin, side) => {
        const at = (distance) =>
          accepts(correct / 1000, margin / 1000, (correct + side * distance) / 1000);
        expect([at(margin), at(margin + 1)]).toEqual([true, false]);
      }),
      {
        examples: [
          [300, 100, 1],
          [0, 0, 1],
        ],
      },
    );
  });

  it.each([
    [{ correctNumber: 1200, tolerance: 0, unit: '$' }, '$1,200'],
    [{ correctNumber: -5, tolerance: 0.5, unit: '%' }, '-5%, give or take 0.5%'],
    [{ correctNumber: 7.4, tolerance: 0.1, unit: 'hours' }, '7.4 hours, give or take 0.1 hours'],
  ])('is put into words with its unit (%#)', (key, words) => {
    const shown = show({ type: 'number', ...key });
    expect(describeKey(shown, shown)).toEqual([words]);
  });
});

it.each([
  ['Café Łódź', '  cafe   LODZ. ', true],
  ['cash flow', 'Cashflow!', true],
  ["owner's pay", 'Owner’s pay', true],
  ['留存', '留存。', true],
  ['C#', 'C', false],
  ['50%', '50', false],
  ['1.5', '15', false],
  ['?', '!', false],
  ['profit', 'profits', false],
])('takes %j answered as %j for %s', (accepted, answer, expected) => {
  expect(isCorrect(show({ type: 'text', acceptedAnswers: [accepted] }), answer)).toBe(expected);
});

it('needs all the right options and no other', () => {
  const shown = show({ type: 'multiple', options: ['a', 'b', 'c'], correctAnswers: [0, 2] });
  const grades = [[2, 0], [0], [0, 1, 2]].map((answer) => isCorrect(shown, answer));
  expect(grades).toEqual([true, false, false]);
});

it.each([[['a', 'b', 'c'], 5]])(
  'shows the ordering %j in every order but the right one',
  (options, count) => {
    const shown = SEEDS.map((seed) => show({ type: 'ordering', options }, seed));
    const orders = new Set(shown.map((each) => each.options.join()));
    expect(orders.size).toBe(count);
    expect(orders).not.toContain(options.join());
    for (const each of shown)
      expect(each.correctAnswer.map((at) => each.options[at])).toEqual(options);
  },
);

it('sends two pairs alike, whichever way they go together', () => {
  const asked = (matches, seed) =>
    toAskedQuestion(show({ type: 'matching', options: ['a', 'b'], matches }, seed));
  for (const seed of SEEDS) expect(asked(['x', 'y'], seed)).toEqual(asked(['y', 'x'], seed));
});

it('offers a match once, though several options have it', () => {
  const matches = ['Fixed', 'Variable', 'Fixed'];
  const shown = show({ type: 'matching', options: ['Rent', 'Flour', 'Rates'], matches });
  expect(shown.matches).toHaveLength(2);
  expect(
    isCorrect(
      shown,
      matches.map((text) => shown.matches.indexOf(text)),
    ),
  ).toBe(true);
});

it('shows an ordering of two either way round, or swapping them would always be right', () => {
  const shown = SEEDS.map((seed) => show({ type: 'ordering', options: ['a', 'b'] }, seed));
  expect(new Set(shown.map(({ options }) => options.join())).size).toBe(2);
});
