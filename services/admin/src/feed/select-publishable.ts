import type { PublicEventBody } from '@academy/contracts';
import type { Titles } from './title.repository';
import { learnerIdIn, toPublicEvents, type SourceEvent } from './to-public-events';

/** What the feed has published about a learner. */
export interface FeedLearner {
  xp: number;
  erased: boolean;
}

export interface Selection {
  publishable: { source: SourceEvent; bodies: PublicEventBody[] }[];
  /** To be offered again, ahead of anything newer. */
  early: SourceEvent[];
}

export const lessonIn = ({ data }: SourceEvent) =>
  data as { courseId?: string; moduleId?: string; sectionId?: string };

/**
 * Services' events come in no order among each other. So a learner's wait for their registration,
 * and for the title of what they studied, and none is let in after their erasure. Updates `learners`.
 */
export function selectPublishable(
  events: SourceEvent[],
  learners: Map<string, FeedLearner>,
  titles: Titles,
): Selection {
  const publishable: Selection['publishable'] = [];
  const early: SourceEvent[] = [];
  const waiting = new Set<string>();

  for (const source of registrationsFirst(events)) {
    const { type, data } = source;
    const learnerId = learnerIdIn(source);
    if (isRegistration(source) && !learners.has(learnerId))
      learners.set(learnerId, { xp: 0, erased: false });
    const learner = learners.get(learnerId);
    if (learner?.erased) continue;

    const { courseId, moduleId, sectionId } = lessonIn(source);
    const [moduleTitle, sectionTitle] = moduleId
      ? [titles.ofLesson(moduleId), titles.ofLesson(moduleId, sectionId)]
      : ['', ''];
    if (
      !learner ||
      waiting.has(learnerId) ||
      moduleTitle === undefined ||
      sectionTitle === undefined
    ) {
      waiting.add(learnerId);
      early.push(source);
      continue;
    }

    if (type === 'academy.progress.reward-earned.v1') learner.xp += data.xp;
    if (type === 'academy.accounts.account-erased.v1') learner.erased = true;
    // Nothing waits for a course's title: a restore can keep a grant, and lose its course.
    const course = courseId ? { courseId, courseTitle: titles.ofCourse(courseId) } : undefined;
    const details = { moduleTitle, sectionTitle, totalXp: learner.xp, course };
    publishable.push({ source, bodies: toPublicEvents(source, details) });
  }
  return { publishable, early };
}

const isRegistration = ({ type }: SourceEvent) => type === 'academy.accounts.account-registered.v1';

/** Moves each registration ahead of its own learner's events, and no further. */
function registrationsFirst(events: SourceEvent[]): SourceEvent[] {
  const registrations = new Map(
    events.filter(isRegistration).map((each) => [learnerIdIn(each), each]),
  );
  return [
    ...new Set(events.flatMap((each) => [registrations.get(learnerIdIn(each)) ?? each, each])),
  ];
}
