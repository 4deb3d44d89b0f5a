import {
  describeAnswer,
  describeKey,
  isTyped,
  type GradedAttempt,
  type ReviewedQuestion,
} from '@academy/contracts';
import { splitWords } from '../search/words';
import { listPassageKeys, quoteWithSource } from './excerpts';
import { lockedAnswer, lockNote, rankExcerpts } from './from-lessons';
import { toGrounding } from './grounding';
import { findNumber } from './intent';
import { createAnswer, SUGGESTIONS, type LocalAnswer } from './local-answer';
import { bullets, escapeMarkdown, lessonList, moduleLink, paragraphs, pluralise } from './markdown';
import type { QuestionContext } from './question-context';

const MAX_EXPLAINED = 2;

export const DURING_A_QUIZ = createAnswer({
  message:
    'You have a quiz open, so I will not answer until it is over. Submit it, or let its time run out, and I will gladly go through anything that you missed.',
  source: 'none',
  suggestions: [SUGGESTIONS.missed],
  contextType: 'guidance',
});

/** A question of a quiz that is still to be passed, copied into the chat. */
export function findPastedQuestion({ learner: { lastAttempt }, query }: QuestionContext) {
  if (!lastAttempt || lastAttempt.passed) return undefined;
  return lastAttempt.review.find(({ question }) => {
    const words = splitWords(question);
    const shared = words.filter((word) => query.words.includes(word));
    return words.length >= 6 && shared.length >= 0.8 * words.length;
  });
}

/** The question that was asked about, or else the first few that were missed. */
function pickQuestions(
  questionContext: QuestionContext,
  { review }: GradedAttempt,
): ReviewedQuestion[] {
  const named =
    findPastedQuestion(questionContext) ??
    review[(findNumber('question', questionContext.query) ?? 0) - 1];
  if (named) return [named];
  const wrong = review.filter(({ correct }) => !correct);
  return questionContext.query.words.join(' ').includes('last question')
    ? wrong.slice(-1)
    : wrong.slice(0, MAX_EXPLAINED);
}

const quote = (lines: string[]) => lines.map((line) => `“${escapeMarkdown(line)}”`).join(', ');

/** It has only what the learner was shown with their grade, so a key comes only after a pass. */
export async function explainMistakes(questionContext: QuestionContext): Promise<LocalAnswer> {
  const attempt = questionContext.learner.lastAttempt;
  const module = questionContext.findModule(attempt?.moduleId);
  if (!attempt || !module) {
    const message =
      'You have not finished a quiz yet. Once you have, I can go through what you missed.';
    return createAnswer({
      message,
      source: 'records',
      suggestions: [SUGGESTIONS.quiz, SUGGESTIONS.next],
    });
  }
  if (questionContext.isLocked(module))
    return createAnswer({ message: lockNote(questionContext, { module }), source: 'none' });

  const explaining = pickQuestions(questionContext, attempt).map(async (reviewed) => {
    const { question, answer, correct, correctAnswer, tolerance, explanation, sectionId } =
      reviewed;
    const index = attempt.review.indexOf(reviewed);
    const asked = attempt.questions[index] ?? { id: reviewed.questionId, question, options: [] };
    const facts = paragraphs(
      `**Question ${index + 1}.** ${escapeMarkdown(question)}`,
      answer === null
        ? 'You left it unanswered.'
        : `You ${isTyped(asked) ? 'answered' : 'chose'} ${quote(describeAnswer(asked, answer))}, which is ${correct ? 'right' : 'not right'}.`,
      !correct &&
        correctAnswer !== undefined &&
        `The answer is ${quote(describeKey(asked, { correctAnswer, tolerance }))}.`,
      explanation && escapeMarkdown(explanation),
    );
    const search = await questionContext.search(question);
    const lesson =
      questionContext.findLesson({ moduleId: module.id, sectionId }) ??
      questionContext.courseIndex.rankLessons(search, [module])[0]?.lesson;
    const excerpts = lesson ? rankExcerpts(search, lesson).slice(0, 3) : [];
    const taught =
      excerpts[0] && paragraphs('The course teaches it here:', quoteWithSource(excerpts[0]));
    return { question, facts, excerpts, text: paragraphs(facts, taught) };
  });
  const parts = await Promise.all(explaining);

  const wrong = attempt.review
    .map((_, index) => index + 1)
    .filter((number) => !attempt.review[number - 1]?.correct);
  const other = wrong.find(
    (number) => !parts.some(({ question }) => question === attempt.review[number - 1]?.question),
  );
  const excerpts = parts.flatMap((part) => part.excerpts);
  const lessons = [...new Set(excerpts.map(({ lesson }) => lesson))];
  const result = `You scored ${attempt.score}% in the quiz of ${moduleLink(module)}, and missed ${wrong.length > 0 ? pluralise(wrong.length, 'question') : 'nothing'}.`;

  return createAnswer({
    message: paragraphs(
      result,
      ...parts.map(({ text }) => text),
      !attempt.passed && 'The right answers are shown once you pass.',
    ),
    source: lessons.length > 0 ? 'course' : 'records',
    contextType: 'guidance',
    citations: lessons.map((lesson) =>
      questionContext.cite(lesson, excerpts.find((each) => each.lesson === lesson)?.passages),
    ),
    suggestions: [
      ...(other ? [`Why did I miss question ${other}?`] : []),
      ...(lessons.length > 0 ? [SUGGESTIONS.example] : []),
      SUGGESTIONS.next,
    ],
    // Before a pass, a model that was shown the question would simply answer it.
    ...(attempt.passed &&
      toGrounding(
        excerpts,
        parts.map(({ facts }) => facts),
      )),
    thread:
      parts[0] && lessons.length > 0
        ? questionContext.createThread(
            lessons[0]?.title ?? '',
            lessons,
            listPassageKeys(parts.flatMap((part) => part.excerpts.slice(0, 1))),
          )
        : null,
  });
}

function describeAttempts(maxAttempts: number | undefined, left: number | undefined): string {
  if (left === 0) return 'You have no attempts left, so ask the course’s staff for another.';
  if (left) return `I do not give out its answers. You have ${pluralise(left, 'attempt')} left.`;
  return maxAttempts
    ? `I do not give out its answers. It allows ${pluralise(maxAttempts, 'attempt')}.`
    : 'I do not give out its answers, but you can retake it.';
}

export function prepareForQuiz(questionContext: QuestionContext): LocalAnswer {
  const module =
    questionContext.currentModule ??
    questionContext.findModule(questionContext.learner.path[0]?.moduleId);
  const [first] = questionContext.listLessons(module);
  if (!module || !first)
    return createAnswer({ message: 'There is no quiz to prepare for yet.', source: 'records' });
  if (questionContext.isLocked(module)) return lockedAnswer(questionContext, first);
  if (!module.quiz) {
    return createAnswer({
      message: `${moduleLink(module)} has no quiz.`,
      source: 'records',
      suggestions: [SUGGESTIONS.next],
    });
  }

  const { questionCount, timeLimit, passingScore } = module.quiz;
  const { lastAttempt } = questionContext.learner;
  const review = lastAttempt?.moduleId === module.id ? lastAttempt.review : [];
  const attemptsLeft = lastAttempt?.moduleId === module.id ? lastAttempt.attemptsLeft : undefined;
  const missedLessons = questionContext
    .listLessons(module)
    .filter(({ id }) => review.some((each) => !each.correct && each.sectionId === id));
  const unread = questionContext.listUnread(module);

  return createAnswer({
    message: paragraphs(
      `The quiz of ${moduleLink(module)} has ${pluralise(questionCount, 'question')}. You get ${pluralise(timeLimit, 'minute')}, and need ${passingScore}% to pass. ` +
        (questionContext.findProgress(module)?.quizPassed
          ? 'You have already passed it.'
          : describeAttempts(module.quiz.maxAttempts, attemptsLeft)),
      module.objectives.length > 0 &&
        `Check that you can do each of these:\n\n${bullets(module.objectives.map(escapeMarkdown))}`,
      unread.length > 0 && `It opens once you have finished:\n\n${lessonList(unread)}`,
      missedLessons.length > 0 &&
        `Last time you missed questions on:\n\n${lessonList(missedLessons)}`,
    ),
    source: 'records',
    citations: [...new Set([...missedLessons, ...unread, first])]
      .slice(0, 3)
      .map((lesson) => questionContext.cite(lesson)),
    suggestions: [
      missedLessons.length > 0 ? SUGGESTIONS.missed : SUGGESTIONS.explain,
      SUGGESTIONS.next,
    ],
  });
}
