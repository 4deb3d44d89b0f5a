import { countAsked, type Question, type Quiz } from '@academy/contracts';
import { seededRank } from './seeded-rank';

/** The questions of one attempt, in their written order. */
export function drawQuestions(quiz: Quiz, seed: string): Question[] {
  const drawn = quiz.questions
    .map(({ id }) => ({ id, rank: seededRank(seed, id) }))
    .sort((a, b) => a.rank - b.rank)
    .slice(0, countAsked(quiz));
  return quiz.questions.filter((question) => drawn.some(({ id }) => id === question.id));
}
