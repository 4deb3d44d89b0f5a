import { withShuffledOptions } from './shuffle-options';

const SEEDS = Array.from({ length: 400 }, (_, index) => `seed ${index}`);

function shuffles(options, { quiz = {}, ...changes } = {}) {
  const question = { id: 'q', question: 'Which?', explanation: '', correctAnswer: 0, options };
  return SEEDS.map((seed) => withShuffledOptions({ ...question, ...changes }, quiz, seed));
}
const orders = (...given) => new Set(shuffles(...given).map(({ options }) => options.join('|')));

it('puts the right option in each place about as often, and moves the key with it', () => {
  const shown = shuffles(['Right', 'Red', 'Green', 'Blue']);
  for (const { options, correctAnswer } of shown) expect(options[correctAnswer]).toBe('Right');
  for (const place of [0, 1, 2, 3]) {
    const share = shown.filter(({ correctAnswer }) => correctAnswer === place).length / 400;
    expect(share).toBeCloseTo(0.25, 1);
  }
});

it('keeps the written order if the author turns shuffling off', () => {
  expect(orders(['Red', 'Green'], { quiz: { shuffleOptions: false } }).size).toBe(1);
});

it.each([
  'All of the above',
  'all of the above.',
  '**None of the above**',
  'All the above',
  'All of the above are correct',
  'None of the above, as it depends',
  'None of the options above',
  'None of the previous answers',
  'Any of the above',
  'None of these',
  'None of these things',
  'None of the other options',
  'All of them',
  'All three',
  'All answers are correct',
  'Both',
  'Neither',
  'Something else',
  'Todas las anteriores',
])('leaves "%s" in place, and shuffles the rest', (last) => {
  const seen = [...orders(['Red', 'Green', 'Blue', last])];
  expect(seen).toHaveLength(6);
  expect(seen.filter((order) => !order.endsWith(`|${last}`))).toEqual([]);
});

it('moves nothing across "Both of the above"', () => {
  expect([...orders(['Red', 'Green', 'Both of the above', 'Blue'])].sort()).toEqual([
    'Green|Red|Both of the above|Blue',
    'Red|Green|Both of the above|Blue',
  ]);
});

it.each([
  'Both A and B',
  'Both (a) and (c) are correct',
  'A and C',
  'A, B, and C',
  'A & B only',
  'Neither A nor B',
  'Options 1 and 2',
  'Only B',
  'The first two',
])('moves nothing beside "%s"', (last) => {
  expect(orders(['Red', 'Green', 'Blue', last]).size).toBe(1);
});

it('moves nothing that the explanation or the options themselves give a letter', () => {
  expect(orders(['Red', 'Green'], { explanation: 'Option B is a trap.' }).size).toBe(1);
  expect(orders(['A) Red', 'B) Green']).size).toBe(1);
});

it.each([
  'A',
  'Option B',
  'All orders above $50',
  'None of the customers noticed',
  'Run an A/B test',
  'Show both A and B to each visitor',
  'The first two weeks',
])('shuffles the ordinary option "%s"', (last) => {
  expect(orders(['Red', 'Green', last], { explanation: 'Answer a customer.' }).size).toBe(6);
});

it('moves each of several right answers with its option', () => {
  const shown = shuffles(['Red', 'Cat', 'Blue'], { type: 'multiple', correctAnswers: [0, 2] });
  expect(new Set(shown.map(({ options }) => options.join())).size).toBe(6);
  for (const { options, correctAnswer } of shown) {
    expect(correctAnswer.map((at) => options[at]).sort()).toEqual(['Blue', 'Red']);
  }
});

it('never shows an ordering as it is written, even with shuffling off', () => {
  const settings = { type: 'ordering', quiz: { shuffleOptions: false } };
  expect(orders(['One', 'Two', 'Three'], settings)).not.toContain('One|Two|Three');
});
