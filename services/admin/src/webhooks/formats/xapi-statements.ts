import { MAIN_COURSE_ID, type PublicEvent, type PublicEventType } from '@academy/contracts';

export const STATEMENT_TYPES = [
  'academy.accounts.learner-registered.v1',
  'academy.progress.section-completed.v1',
  'academy.progress.section-completed.v2',
  'academy.progress.video-watched.v1',
  'academy.progress.video-watched.v2',
  'academy.progress.quiz-graded.v1',
  'academy.progress.quiz-graded.v2',
  'academy.progress.module-completed.v1',
  'academy.progress.module-completed.v2',
  'academy.progress.course-completed.v1',
  'academy.progress.course-completed.v2',
  'academy.progress.assessment-completed.v1',
  'academy.progress.assessment-completed.v2',
] as const satisfies PublicEventType[];
export type StatementEvent = Extract<PublicEvent, { type: (typeof STATEMENT_TYPES)[number] }>;

const ADL = 'http://adlnet.gov/expapi';

const verb = (name: string) => ({ id: `${ADL}/verbs/${name}`, display: { 'en-US': name } });

const activity = (id: string, kind: string, name?: string) => ({
  objectType: 'Activity',
  id,
  // `und` is for an undetermined language: admins write titles in whichever they like.
  definition: { type: `${ADL}/activities/${kind}`, ...(name && { name: { und: name } }) },
});
type Activity = ReturnType<typeof activity>;

interface StatementParts {
  verb: ReturnType<typeof verb>;
  object: Activity;
  result?: object;
  parent?: Activity;
}

const toScore = (raw: number) => ({ scaled: raw / 100, raw, min: 0, max: 100 });

/** An xAPI 1.0.3 statement. It has the event's id, so a store keeps it once however often it comes. */
export function toStatement(event: StatementEvent, address: string) {
  const activities = toCourseActivities(event, address);
  const { course } = activities;
  const { parent, ...said } = describe(event, address, activities);

  return {
    id: event.id,
    actor: { objectType: 'Agent', account: { homePage: address, name: event.subject } },
    ...said,
    ...(parent && { context: { contextActivities: { parent: [parent], grouping: [course] } } }),
    timestamp: event.time,
  };
}

/** Stores know the main course's by these ids, and a replay must repeat its statements exactly. */
function toCourseActivities({ data }: StatementEvent, address: string) {
  const { courseId = MAIN_COURSE_ID, courseTitle } = 'courseId' in data ? data : {};
  if (courseId === MAIN_COURSE_ID) {
    return {
      course: activity(`${address}/xapi/course`, 'course'),
      assessment: activity(`${address}/xapi/assessment`, 'assessment', 'Skill assessment'),
    };
  }
  const course = activity(`${address}/xapi/courses/${courseId}`, 'course', courseTitle);
  return {
    course,
    assessment: activity(`${course.id}/assessment`, 'assessment', 'Skill assessment'),
  };
}

function describe(
  { type, data }: StatementEvent,
  address: string,
  { course, assessment }: ReturnType<typeof toCourseActivities>,
): StatementParts {
  const completed = { verb: verb('completed'), result: { completion: true } };
  switch (type) {
    case 'academy.accounts.learner-registered.v1':
      return { verb: verb('registered'), object: course };
    case 'academy.progress.course-completed.v1':
    case 'academy.progress.course-completed.v2':
      return { ...completed, object: course };
    case 'academy.progress.assessment-completed.v1':
    case 'academy.progress.assessment-completed.v2': {
      const result = { completion: true, score: toScore(data.score) };
      return { ...completed, object: assessment, result, parent: course };
    }
    default:
      break;
  }

  const module = activity(`${address}/xapi/modules/${data.moduleId}`, 'module', data.moduleTitle);
  const part = (path: string, kind: string, name: string) => ({
    object: activity(`${module.id}/${path}`, kind, name),
    parent: module,
  });
  switch (type) {
    case 'academy.progress.module-completed.v1':
    case 'academy.progress.module-completed.v2':
      return { ...completed, object: module, parent: course };
    case 'academy.progress.section-completed.v1':
    case 'academy.progress.section-completed.v2':
      return { ...completed, ...part(`sections/${data.sectionId}`, 'lesson', data.sectionTitle) };
    case 'academy.progress.video-watched.v1':
    case 'academy.progress.video-watched.v2':
      return { ...completed, ...part('video', 'media', `${data.moduleTitle}: video`) };
    case 'academy.progress.quiz-graded.v1':
    case 'academy.progress.quiz-graded.v2':
      return {
        verb: verb(data.passed ? 'passed' : 'failed'),
        result: { success: data.passed, score: toScore(data.score) },
        ...part('quiz', 'assessment', `${data.moduleTitle}: quiz`),
      };
  }
}
