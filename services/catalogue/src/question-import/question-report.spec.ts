import { buildQuestionReport } from './question-report';

const at = (line, question, options = ['a', 'b'], correctAnswer = 0) => ({
  line,
  question: { question, options, correctAnswer },
});

it('reads the same question once, and the same text with other options as another', () => {
  const found = [
    at(1, 'Which is true?'),
    at(2, 'Which  is true?', ['b', 'a'], 1),
    at(3, 'Which is true?', ['a', 'c']),
    at(4, 'Which is true?', ['a', 'b'], 1),
  ];
  expect(buildQuestionReport(found)).toEqual({
    questions: [found[0].question, found[2].question],
    problems: [],
    skipped: [
      { line: 2, message: 'The same question as on line 1.' },
      { line: 4, message: 'The same question as on line 1, which has another right answer.' },
    ],
  });
});

it('skips what the quiz has already', () => {
  expect(
    buildQuestionReport([at(1, 'Old?'), at(2, 'New?')], [at(0, 'Old?').question]),
  ).toMatchObject({
    questions: [{ question: 'New?' }],
    skipped: [{ line: 1, message: 'The quiz has this question already.' }],
  });
});

it('counts the questions of the quiz towards its limit', () => {
  const found = Array.from({ length: 100 }, (_, index) => at(index + 1, `So ${index}?`));
  expect(buildQuestionReport(found).problems).toEqual([]);
  expect(buildQuestionReport(found, [at(0, 'Old?').question]).problems).toEqual([
    { line: null, message: 'A quiz has at most 100 questions, and this would make 101.' },
  ]);
});
