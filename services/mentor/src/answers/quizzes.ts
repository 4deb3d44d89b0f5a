import type { GradedAttempt, ReviewedQuestion } from '@academy/contracts';
import { wordsOf } from '../search/words';
import { ASK, draft, type Draft } from './local-answer';
import { groundsOf, keyOf } from './excerpts';
import { excerptsOf, locked, lockNote, quoting } from './from-lessons';
import { numberOf } from './intent';
import { bullets, counted, lessonLink, moduleLink, paragraphs, plain } from './markdown';
import type { Visit } from './question-context';

const MAX_EXPLAINED = 2;

export const DURING_A_QUIZ = draft({
  message:
    'You have a quiz open, so I will not answer until it is over. Submit it, or let its time run out, and I will gladly go through anything that you missed.',
  source: 'none',
  suggestions: [ASK.missed],
  contextType: 'guidance',
});

/** A question of a quiz that is still to be passed, copied into the chat. */
export function pastedQuestion({ student: { lastAttempt }, query }: Visit) {
  if (!lastAttempt || lastAttempt.passed) return undefined;
  return lastAttempt.review.find(({ question }) => {
    const words = wordsOf(question);
    const shared = words.filter((word) => query.words.includes(word));
    return words.length >= 6 && shared.length >= 0.8 * words.length;
  });
}

/** The question that was asked about, or else the first few that were missed. */
function meant(visit: Visit, { review }: GradedAttempt): ReviewedQuestion[] {
  const named = pastedQuestion(visit) ?? review[(numberOf('question', visit.query) ?? 0) - 1];
  if (named) return [named];
  const wrong = review.filter(({ correct }) => !correct);
  return visit.query.words.join(' ').includes('last question')
    ? wrong.slice(-1)
    : wrong.slice(0, MAX_EXPLAINED);
}

/** It has only what the learner was shown with their grade, so a key comes only after a pass. */
export function missed(visit: Visit): Draft {
  const attempt = visit.student.lastAttempt;
  const module = visit.module(attempt?.moduleId);
  if (!attempt || !module) {
    const message =
      'You have not finished a quiz yet. Once you have, I can go through what you missed.';
    return draft({ message, source: 'records', suggestions: [ASK.quiz, ASK.next] });
  }
  if (visit.isLocked(module)) return draft({ message: lockNote({ module }), source: 'none' });

  const parts = meant(visit, attempt).map((reviewed) => {
    const { question, answer, correct, correctAnswer, explanation, sectionId } = reviewed;
    const index = attempt.review.indexOf(reviewed);
    const option = (at: number) => `“${plain(attempt.questions[index]?.options[at] ?? '')}”`;
    const facts = paragraphs(
      `**Question ${index + 1}.** ${plain(question)}`,
      answer === null
        ? 'You left it unanswered.'
        : `You chose ${option(answer)}, which is ${correct ? 'right' : 'not right'}.`,
      !correct && correctAnswer !== undefined && `The answer is ${option(correctAnswer)}.`,
      explanation && plain(explanation),
    );
    const query = visit.library.read(question);
    const lesson =
      visit.lesson({ moduleId: module.id, sectionId }) ??
      visit.search(query).find((hit) => hit.lesson.module === module)?.lesson;
    const excerpts = lesson ? excerptsOf(visit, lesson, query).slice(0, 3) : [];
    const taught = quoting(
      visit,
      excerpts.slice(0, 1),
      query,
      'Quoting the section that teaches it,',
    );
    return { question, facts, excerpts, text: paragraphs(facts, taught) };
  });

  const wrong = attempt.review.flatMap(({ correct }, index) => (correct ? [] : [index + 1]));
  const other = wrong.find(
    (number) => !parts.some(({ question }) => question === attempt.review[number - 1]?.question),
  );
  const excerpts = parts.flatMap((part) => part.excerpts);
  const lessons = [...new Set(excerpts.map(({ lesson }) => lesson))];
  const result = `You scored ${attempt.score}% in the quiz of ${moduleLink(module)}, and missed ${wrong.length > 0 ? counted(wrong.length, 'question') : 'nothing'}.`;

  return draft({
    message: paragraphs(
      result,
      ...parts.map(({ text }) => text),
      !attempt.passed && 'The right answers are shown once you pass.',
    ),
    source: lessons.length > 0 ? 'course' : 'records',
    contextType: 'guidance',
    citations: lessons.map((lesson) => visit.cite(lesson)),
    suggestions: [
      ...(other ? [`Why did I miss question ${other}?`] : []),
      ...(lessons.length > 0 ? [ASK.example] : []),
      ASK.next,
    ],
    // Before a pass, a model that was shown the question would simply answer it.
    grounds:
      attempt.passed && parts.length > 0
        ? [...parts.map(({ facts }) => facts), ...groundsOf(excerpts)]
        : [],
    thread:
      parts[0] && lessons.length > 0
        ? visit.threadOn(
            lessons[0]?.title ?? '',
            lessons,
            parts.flatMap((part) => part.excerpts.slice(0, 1).map(keyOf)),
          )
        : null,
  });
}

export function preparation(visit: Visit): Draft {
  const module = visit.currentModule ?? visit.module(visit.student.path[0]?.moduleId);
  const [first] = visit.lessonsOf(module);
  if (!module || !first)
    return draft({ message: 'There is no quiz to prepare for yet.', source: 'records' });
  if (visit.isLocked(module)) return locked(visit, first);
  if (!module.quiz) {
    return draft({
      message: `${moduleLink(module)} has no quiz.`,
      source: 'records',
      suggestions: [ASK.next],
    });
  }

  const { questionCount, timeLimit, passingScore } = module.quiz;
  const { lastAttempt } = visit.student;
  const review = lastAttempt?.moduleId === module.id ? lastAttempt.review : [];
  const shaky = visit
    .lessonsOf(module)
    .filter(({ id }) => review.some((each) => !each.correct && each.sectionId === id));
  const unread = visit.unread(module);

  return draft({
    message: paragraphs(
      `The quiz of ${moduleLink(module)} has ${counted(questionCount, 'question')}. You get ${counted(timeLimit, 'minute')}, and need ${passingScore}% to pass. ` +
        (visit.work(module)?.quizPassed
          ? 'You have already passed it.'
          : 'I do not give out its answers, but you can retake it.'),
      module.objectives.length > 0 &&
        `Check that you can do each of these:\n\n${bullets(module.objectives.map(plain))}`,
      unread.length > 0 && `It opens once you have finished:\n\n${bullets(unread.map(lessonLink))}`,
      shaky.length > 0 && `Last time you missed questions on:\n\n${bullets(shaky.map(lessonLink))}`,
    ),
    source: 'records',
    citations: [...new Set([...shaky, ...unread, first])]
      .slice(0, 3)
      .map((lesson) => visit.cite(lesson)),
    suggestions: [shaky.length > 0 ? ASK.missed : ASK.explain, ASK.next],
  });
}
