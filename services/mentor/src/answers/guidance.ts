import type { ModuleSource } from '../course/module-source';
import { ASK, draft, type Draft } from './local-answer';
import { bullets, counted, lessonLink, listed, moduleLink, paragraphs, plain } from './markdown';
import type { Visit } from './question-context';

const pathOf = (visit: Visit) =>
  visit.student.path.flatMap(({ moduleId, reason }) => {
    const module = visit.module(moduleId);
    return module ? [{ module, reason }] : [];
  });

const streakNote = ({ student: { streak } }: Visit) =>
  streak > 0
    ? `Your streak stands at ${counted(streak, 'day')}.`
    : 'Finish one section today to start a streak.';

function stepIn(visit: Visit, module: ModuleSource): string {
  const [lesson] = visit.unread(module);
  const work = visit.work(module);
  if (visit.isLocked(module))
    return `Your next module is ${moduleLink(module)}, which is part of the [full course](/pricing).`;
  if (lesson) {
    const verb = work?.sectionIds.length ? 'Carry on' : 'Start';
    return `${verb} with ${lessonLink(lesson)}, in ${moduleLink(module)}. It takes about ${counted(lesson.minutes, 'minute')}.`;
  }
  if (module.hasVideo && !work?.videoWatched) return `Watch the video of ${moduleLink(module)}.`;
  return `You have read all of ${moduleLink(module)}, so ${typeof work?.quizScore === 'number' ? 'have another go at' : 'take'} its quiz.`;
}

/** The module on the page if it is not finished, and else the first of the learner's path. */
export function nextStep(visit: Visit): Draft {
  const path = pathOf(visit);
  const here = path.find(({ module }) => module === visit.moduleOnPage && !visit.isLocked(module));
  const step = here ?? path[0];
  if (!step) {
    const message =
      visit.modules.length > 0
        ? 'You have completed every module. Keep it fresh with the [daily review](/review), and record what it earns you in your [analytics](/analytics).'
        : 'There are no modules yet.';
    return draft({ message, source: 'records', suggestions: [ASK.weaknesses] });
  }

  const after = path.find((each) => each !== step);
  const why = ({ reason }: typeof step) =>
    reason === 'In course order' ? '' : ` ${plain(reason)}.`;
  const lesson = visit.unread(step.module)[0] ?? visit.lessonsOf(step.module).at(-1);
  return draft({
    message: paragraphs(
      stepIn(visit, step.module) + why(step),
      after &&
        `After that comes ${moduleLink(after.module)}${visit.isLocked(after.module) ? ', in the full course' : ''}.${why(after)}`,
      streakNote(visit),
    ),
    source: 'records',
    citations: lesson ? [visit.cite(lesson)] : [],
    suggestions: [ASK.progress, ASK.weaknesses],
    thread: lesson ? visit.threadOn(lesson.title, [lesson]) : null,
  });
}

export function progress(visit: Visit): Draft {
  const { modules, student } = visit;
  const completed = modules.filter((module) => visit.work(module)?.completed);
  const begun = modules.filter(
    (module) => !completed.includes(module) && visit.work(module)?.sectionIds.length,
  );
  const standing = (module: ModuleSource) =>
    `${moduleLink(module)}: ${module.sections.length - visit.unread(module).length} of ${counted(module.sections.length, 'section')}`;

  return draft({
    message: paragraphs(
      `You have completed ${completed.length} of ${counted(modules.length, 'module')}. ${streakNote(visit)}`,
      begun.length > 0 && `You are part of the way through:\n\n${bullets(begun.map(standing))}`,
      student.goals.length > 0 && `You told us that you want to ${listed(student.goals)}.`,
    ),
    source: 'records',
    suggestions: [ASK.next, ASK.weaknesses],
  });
}

export function weaknesses(visit: Visit): Draft {
  const { skills, missed } = visit.student;
  const points = [
    ...visit.modules
      .map((module) => ({ module, count: missed[module.id] ?? 0 }))
      .filter(({ count }) => count > 0)
      .sort((a, b) => b.count - a.count)
      .slice(0, 3)
      .map(
        ({ module, count }) => `${moduleLink(module)}: you missed ${counted(count, 'question')}.`,
      ),
    ...skills
      .filter(({ right, asked }) => right < asked)
      .sort((a, b) => a.right / a.asked - b.right / b.asked)
      .slice(0, 3)
      .map(
        ({ skill, right, asked }) =>
          `${plain(skill)}: you scored ${right} of ${asked} in the skill assessment.`,
      ),
  ];
  const [first] = pathOf(visit);

  return draft({
    message: paragraphs(
      points.length > 0
        ? `These need the most work:\n\n${bullets(points)}`
        : 'Your results show no weak area so far.',
      skills.length === 0 &&
        'The [skill assessment](/skill-assessment) takes a few minutes, and would tell me more.',
      points.length > 0 && first && stepIn(visit, first.module),
    ),
    source: 'records',
    suggestions: [...(visit.student.lastAttempt ? [ASK.missed] : []), ASK.next],
  });
}

export const greeting = (visit: Visit): Draft =>
  draft({
    message: paragraphs(
      'I answer from this course and its tools, and I know how far you have got. Ask in your own words.',
      pathOf(visit)
        .slice(0, 1)
        .map(({ module }) => stepIn(visit, module))
        .join(''),
    ),
    source: 'records',
    suggestions: [ASK.next, visit.moduleOnPage ? ASK.explain : ASK.progress],
  });

export const thanks = (visit: Visit): Draft =>
  draft({
    message: `You are welcome. ${streakNote(visit)}`,
    source: 'records',
    suggestions: [ASK.next],
  });
