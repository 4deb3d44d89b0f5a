import { createStorageItem } from '../../shared/lib/storage-item';

const isText = (value: unknown) => typeof value === 'string';

const ofTab = createStorageItem('sessionStorage', 'course', isText);
const ofUser = (userId: string) => createStorageItem('localStorage', `course:${userId}`, isText);

/** The router keeps its own fields in the entry's state, and leaves this one alone. */
const readEntry = () => (history.state ?? {}) as { courseId?: unknown };

/** The course that this history entry showed, for Back and reload, or else the tab's latest. */
export function readRecentCourse(): string | undefined {
  const { courseId } = readEntry();
  return isText(courseId) ? courseId : (ofTab.read() ?? undefined);
}

export function writeRecentCourse(courseId: string): void {
  ofTab.write(courseId);
  if (readEntry().courseId !== courseId) history.replaceState({ ...readEntry(), courseId }, '');
}

/** Which of their own courses a learner used last in this browser. A new tab starts with it. */
export const readLastUsedCourse = (userId: string) => ofUser(userId).read() ?? undefined;

export const writeLastUsedCourse = (userId: string, courseId: string) =>
  ofUser(userId).write(courseId);
