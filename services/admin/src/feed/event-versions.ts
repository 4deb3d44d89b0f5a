import {
  findAnyCourseType,
  MAIN_COURSE_ID,
  PUBLIC_EVENT_TYPES,
  type PublicEvent,
  type PublicEventBody,
  type PublicEventType,
} from '@academy/contracts';

// The feed has each fact once: as `.v1` for the main course, and as `.v2` for any other. A reader who
// asks for a `.v2` type gets the main course's under that type too, and so needs only the one.

export interface EventCourse {
  courseId: string;
  courseTitle?: string;
}

/** Adds the course to a `.v1` body, and gives it the type under which the feed keeps it. */
export function inCourse({ type, data }: PublicEventBody, course: EventCourse): PublicEventBody {
  const storedType = course.courseId === MAIN_COURSE_ID ? type : (findAnyCourseType(type) ?? type);
  return { type: storedType, data: { ...data, ...course } } as PublicEventBody;
}

/** The types under which the feed keeps what a reader of these types gets. */
export const toStoredTypes = (asked: readonly PublicEventType[]) =>
  PUBLIC_EVENT_TYPES.filter((type) => asked.includes(type) || findAskedVersion(type, asked));

/** The event as a reader of these types gets it. Its id stays the same. */
export function toAskedVersion(event: PublicEvent, asked: readonly PublicEventType[]): PublicEvent {
  const type = findAskedVersion(event.type, asked);
  if (!type) return event;
  return { ...event, type, data: { ...event.data, courseId: MAIN_COURSE_ID } } as PublicEvent;
}

function findAskedVersion(stored: PublicEventType, asked: readonly PublicEventType[]) {
  const anyCourseType = findAnyCourseType(stored);
  return asked.find((type) => type === anyCourseType);
}
