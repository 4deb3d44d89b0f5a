import type { ModuleSource } from '../course/module-source';
import { createAnswer, SUGGESTIONS, type LocalAnswer } from './local-answer';
import {
  bullets,
  escapeMarkdown,
  joinWithAnd,
  lessonLink,
  moduleLink,
  paragraphs,
  pluralise,
} from './markdown';
import type { QuestionContext } from './question-context';

interface PathStep {
  module: ModuleSource;
  reason: string;
}

const listPathSteps = (questionContext: QuestionContext) =>
  questionContext.learner.path
    .map(({ moduleId, reason }) => ({ module: questionContext.findModule(moduleId), reason }))
    .filter((step): step is PathStep => step.module !== undefined);

const streakNote = ({ learner: { streak } }: QuestionContext) =>
  streak > 0
    ? `Your streak stands at ${pluralise(streak, 'day')}.`
    : 'Finish one section today to start a streak.';

function describeStep(questionContext: QuestionContext, module: ModuleSource): string {
  const [lesson] = questionContext.listUnread(module);
  const progress = questionContext.findProgress(module);
  if (questionContext.isLocked(module))
    return `Your next module is ${moduleLink(module)}, which ${questionContext.describeLock(module)}.`;
  if (lesson) {
    const verb = progress?.sectionIds.length ? 'Carry on' : 'Start';
    return `${verb} with ${lessonLink(lesson)}, in ${moduleLink(module)}. It takes about ${pluralise(lesson.minutes, 'minute')}.`;
  }
  if (module.hasVideo && !progress?.videoWatched)
    return `Watch the video of ${moduleLink(module)}.`;
  const exercise = module.sections.find(
    ({ id, exercise }) => exercise?.required && !progress?.exerciseIds.includes(id),
  )?.exercise;
  if (exercise && (!module.quiz || progress?.quizPassed)) {
    const step = exercise.review === 'staff' ? 'be handed in, and passed by staff' : 'be finished';
    return `A required exercise of ${moduleLink(module)} has yet to ${step}.`;
  }
  const { lastAttempt } = questionContext.learner;
  if (lastAttempt?.moduleId === module.id && lastAttempt.attemptsLeft === 0 && !lastAttempt.passed)
    return `You have no attempts left at the quiz of ${moduleLink(module)}, so ask the course’s staff for another.`;
  const action = typeof progress?.quizScore === 'number' ? 'have another go at' : 'take';
  return `You have read all of ${moduleLink(module)}, so ${action} its quiz.`;
}

/** The module on the page if it is not finished, and else the first of the learner's path. */
export function suggestNextStep(questionContext: QuestionContext): LocalAnswer {
  const path = listPathSteps(questionContext);
  const here = path.find(
    ({ module }) => module === questionContext.moduleOnPage && !questionContext.isLocked(module),
  );
  const step = here ?? path[0];
  if (!step) {
    const message =
      questionContext.modules.length > 0
        ? `You have completed every module. Keep it fresh with the [daily review](/review), and record what it earns you in your ${questionContext.link('analytics', '/analytics')}.`
        : 'There are no modules yet.';
    return createAnswer({ message, source: 'records', suggestions: [SUGGESTIONS.weaknesses] });
  }

  const after = path.find((each) => each !== step);
  const isOnSale = (module: ModuleSource) =>
    questionContext.isLocked(module) && !questionContext.isWaiting(module);
  const why = ({ reason }: PathStep) =>
    reason === 'In course order' ? '' : ` ${escapeMarkdown(reason)}.`;
  const lesson =
    questionContext.listUnread(step.module)[0] ?? questionContext.listLessons(step.module).at(-1);
  return createAnswer({
    message: paragraphs(
      describeStep(questionContext, step.module) + why(step),
      after &&
        `After that comes ${moduleLink(after.module)}${isOnSale(after.module) ? ', in the full course' : ''}.${why(after)}`,
      streakNote(questionContext),
    ),
    source: 'records',
    citations: lesson ? [questionContext.cite(lesson)] : [],
    suggestions: [SUGGESTIONS.progress, SUGGESTIONS.weaknesses],
    thread: lesson ? questionContext.createThread(lesson.title, [lesson]) : null,
  });
}

export function describeProgress(questionContext: QuestionContext): LocalAnswer {
  const { modules, learner } = questionContext;
  const completed = modules.filter((module) => questionContext.findProgress(module)?.completed);
  const begun = modules.filter(
    (module) =>
      !completed.includes(module) && questionContext.findProgress(module)?.sectionIds.length,
  );
  const describe = (module: ModuleSource) =>
    `${moduleLink(module)}: ${module.sections.length - questionContext.listUnread(module).length} of ${pluralise(module.sections.length, 'section')}`;

  return createAnswer({
    message: paragraphs(
      `You have completed ${completed.length} of ${pluralise(modules.length, 'module')}. ${streakNote(questionContext)}`,
      begun.length > 0 && `You are part of the way through:\n\n${bullets(begun.map(describe))}`,
      learner.goals.length > 0 && `You told us that you want to ${joinWithAnd(learner.goals)}.`,
    ),
    source: 'records',
    suggestions: [SUGGESTIONS.next, SUGGESTIONS.weaknesses],
  });
}

export function describeWeakAreas(questionContext: QuestionContext): LocalAnswer {
  const { skills, missed } = questionContext.learner;
  const points = [
    ...questionContext.modules
      .map((module) => ({ module, count: missed[module.id] ?? 0 }))
      .filter(({ count }) => count > 0)
      .sort((a, b) => b.count - a.count)
      .slice(0, 3)
      .map(
        ({ module, count }) => `${moduleLink(module)}: you missed ${pluralise(count, 'question')}.`,
      ),
    ...skills
      .filter(({ right, asked }) => right < asked)
      .sort((a, b) => a.right / a.asked - b.right / b.asked)
      .slice(0, 3)
      .map(
        ({ name, right, asked }) =>
          `${escapeMarkdown(name)}: you scored ${right} of ${asked} in the skill assessment.`,
      ),
  ];
  const [first] = listPathSteps(questionContext);

  return createAnswer({
    message: paragraphs(
      points.length > 0
        ? `These need the most work:\n\n${bullets(points)}`
        : 'Your results show no weak area so far.',
      skills.length === 0 &&
        questionContext.course.extras.assessment &&
        `The ${questionContext.link('skill assessment', '/skill-assessment')} takes a few minutes, and would tell me more.`,
      points.length > 0 && first && describeStep(questionContext, first.module),
    ),
    source: 'records',
    suggestions: [
      ...(questionContext.learner.lastAttempt ? [SUGGESTIONS.missed] : []),
      SUGGESTIONS.next,
    ],
  });
}

export const greet = (questionContext: QuestionContext): LocalAnswer =>
  createAnswer({
    message: paragraphs(
      `I answer from this course${questionContext.course.extras.tools ? ' and its tools' : ''}, and I know how far you have got. Ask in your own words.`,
      listPathSteps(questionContext)
        .slice(0, 1)
        .map(({ module }) => describeStep(questionContext, module))
        .join(''),
    ),
    source: 'records',
    suggestions: [
      SUGGESTIONS.next,
      questionContext.moduleOnPage ? SUGGESTIONS.explain : SUGGESTIONS.progress,
    ],
  });

export const acknowledgeThanks = (questionContext: QuestionContext): LocalAnswer =>
  createAnswer({
    message: `You are welcome. ${streakNote(questionContext)}`,
    source: 'records',
    suggestions: [SUGGESTIONS.next],
  });
