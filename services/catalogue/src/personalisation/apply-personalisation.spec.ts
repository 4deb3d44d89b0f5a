import { applyPersonalisation, NO_PERSONALISATION } from './apply-personalisation';

const question = { skill: 'Shaping', question: 'Why fold?', options: ['A', 'B'], correctAnswer: 1 };
const bread = applyPersonalisation(NO_PERSONALISATION, {
  skills: [{ name: 'Mixing', foundation: true }, { name: 'Shaping' }],
  goals: [{ label: 'Bake for my family' }, { label: '家族のために焼く' }],
  assessment: { questions: [question], recommendations: { beginner: ['Start small'] } },
});
const edit = (changes) => applyPersonalisation(bread, changes);
const idsOf = (items) => items.map(({ id }) => id);

it('makes ids from the words, and keeps them through an edit that leaves them out', () => {
  expect(idsOf(bread.skills)).toEqual(['Mixing', 'Shaping']);
  expect(idsOf(bread.goals)).toEqual(['bake-for-my-family', expect.stringMatching(/^goal-\w+$/)]);
  expect(
    edit({
      skills: [{ name: 'Mixing' }, { name: 'Shaping' }],
      assessment: { questions: [question] },
    }),
  ).toEqual(bread);
});

it("does not give a renamed skill's id to a new one with its old name", () => {
  const skills = [{ id: 'Shaping', name: 'Forming' }, { name: 'Shaping' }];
  expect(idsOf(edit({ skills }).skills)).toEqual(['Shaping', 'Shaping-2']);
});

it('gives a goal that is added again the id that it had', () => {
  const goals = bread.goals.map(({ label }) => ({ label }));
  expect(applyPersonalisation(edit({ goals: [] }), { goals })).toEqual(bread);
});

it('tells apart two questions with the same words', () => {
  const { questions } = edit({
    assessment: { questions: [question, question, question] },
  }).assessment;
  expect(new Set(idsOf(questions)).size).toBe(3);
});

it.each([
  [{ skills: [{ name: 'Mixing' }] }, /^skills: The assessment has questions on “Shaping”/],
  [{ skills: [{ name: 'Shaping' }, { name: 'shaping' }] }, /^skills\.1\.name: Is used twice/],
  [
    {
      goals: [
        { id: 'a', label: 'A' },
        { id: 'a', label: 'B' },
      ],
    },
    /^goals\.1\.id: Is used twice/,
  ],
  [
    { assessment: { questions: [{ ...question, skill: 'Icing' }] } },
    /0\.skill: Must be one of Mixing, Shaping/,
  ],
  [
    { assessment: { questions: [{ ...question, correctAnswer: 2 }] } },
    /0\.correctAnswer: .* 0 to 1/,
  ],
])('refuses %j', (changes, message) => {
  expect(() => edit(changes)).toThrow(message);
});
