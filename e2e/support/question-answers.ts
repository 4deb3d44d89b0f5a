const indexesOf = (list, ...texts) => texts.map((text) => list.indexOf(text));

/** The right answer to one of `questionsOfEachType`, as it was asked. */
export const rightAnswer = ({ type, options, matches }) =>
  ({
    multiple: () => ({ options: indexesOf(options, 'Insurance', 'Rent') }),
    number: () => ({ number: 7.5 }),
    text: () => ({ text: 'cafe  lodz!' }),
    ordering: () => ({ order: indexesOf(options, 'Quote', 'Work', 'Invoice') }),
    matching: () => ({ matches: indexesOf(matches, 'Oven', 'Needle', 'Anvil') }),
  })[type]();

export const wrongAnswer = ({ type }) =>
  ({
    multiple: { options: [0, 1, 2] },
    number: { number: 98765.25 },
    text: { text: 'At Zofia Nowak’s' },
    // As it is shown.
    ordering: { order: [0, 1, 2] },
    matching: { matches: [0, 0, 0] },
  })[type];

/** Answers each question with what `answerTo` gives for it, and submits. */
export async function takeQuizWith(learner, moduleId, answerTo) {
  const { id, questions } = await learner.startQuiz(moduleId);
  for (const question of questions) {
    await learner
      .put(`/api/quiz-attempts/${id}/answers/${question.id}`, answerTo(question))
      .expect(200);
  }
  return (await learner.post(`/api/quiz-attempts/${id}/submit`).expect(200)).body;
}
