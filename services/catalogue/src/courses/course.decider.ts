import {
  conflict,
  invalid,
  MAIN_COURSE_ID,
  notFound,
  Refusal,
  refuseStale,
  type Course,
  type CourseEvent,
  type CourseInput,
  type CourseVersion,
} from '@academy/contracts';
import type { Decider } from '@academy/event-sourcing';
import { isDeepStrictEqual } from 'node:util';
import { slugify } from '../resources/slugify';
import type { CourseContent } from './course-content';
import { applyPersonalisation, NO_PERSONALISATION } from '../personalisation/apply-personalisation';

export type CourseCommand =
  | { type: 'create'; courseId: string; input: CourseInput; slug: string; position: number }
  | { type: 'edit'; changes: CourseInput; mayManage: boolean }
  | { type: 'move'; position: number }
  | { type: 'delete' }
  | { type: 'start-empty'; title: string; author: CourseVersion['author'] }
  | { type: 'load-from-files'; content: CourseContent };

export type CourseState = CourseVersion | 'unknown' | 'deleted';

const DEFAULTS = {
  ...NO_PERSONALISATION,
  version: 1,
  description: '',
  imageUrl: null,
  status: 'published',
  access: 'paid',
  sequential: false,
  extras: {
    assessment: false,
    tools: false,
    calculators: false,
    caseStudies: false,
    services: false,
    onboarding: false,
  },
} satisfies Partial<Course>;

export const courseDecider: Decider<CourseState, CourseCommand, CourseEvent> = {
  initial: 'unknown',

  decide(command, state) {
    switch (command.type) {
      case 'create': {
        if (state !== 'unknown') throw conflict('course_exists', 'This course exists.');
        const { courseId: id, input, slug, position } = command;
        if (input.title === undefined) throw invalid({ title: 'Is required' });
        const blank = { ...blankCourse(id), slug, position };
        return [savedEvent(applyChanges(blank, input), 'admin')];
      }
      case 'edit': {
        const current = requireCourse(state);
        refuseStale('course', command.changes.version, current.version);
        if (!command.mayManage) refuseManaging(current, command.changes);
        if (command.changes.status === 'draft' && current.status !== 'draft') {
          throw conflict(
            'course_published',
            'A course that has been published cannot be a draft again, as its learners would lose it. Archive it instead.',
          );
        }
        return revise(current, applyChanges(current, command.changes), 'admin');
      }
      case 'move': {
        if (typeof state === 'string') throw notFound('Course');
        // Files have no say in the order, so a move does not detach the course from them.
        return revise(state.course, { ...state.course, position: command.position }, state.author);
      }
      case 'delete': {
        const { id: courseId, status } = requireCourse(state);
        if (courseId === MAIN_COURSE_ID) {
          throw conflict('main_course', 'The main course cannot be deleted.');
        }
        if (status !== 'draft') {
          throw conflict(
            'course_published',
            'A course that has been published cannot be deleted, as its learners would lose it. Archive it instead.',
          );
        }
        return [{ type: 'academy.catalogue.course-deleted.v1', data: { courseId } }];
      }
      case 'start-empty': {
        const { title, author } = command;
        const blank: Course = { ...toMainCourse({ title }), status: 'draft' };
        if (state === 'unknown') return [savedEvent(blank, author)];
        if (state === 'deleted' || state.author === 'admin') return [];
        return [savedEvent({ ...blank, version: state.course.version + 1 }, author)];
      }
      case 'load-from-files': {
        const loaded = toMainCourse(command.content);
        if (state === 'unknown') return [savedEvent(loaded, 'course-files')];
        // Once an admin has edited a course, it is theirs, whatever the files say.
        if (state === 'deleted' || state.author === 'admin') return [];
        const { slug, status, access, position } = state.course;
        return revise(state.course, { ...loaded, slug, status, access, position }, 'course-files');
      }
    }
  },

  evolve: (_, { type, data }) =>
    type === 'academy.catalogue.course-deleted.v1' ? 'deleted' : data,
};

/** Each event holds the whole course, so only the last is read. */
export function courseStream(courseId: string) {
  const name = `course-${courseId}`;
  return { name, decider: courseDecider, owner: name, lastEventOnly: true };
}

export function requireCourse(state: CourseState): Course {
  if (typeof state === 'string') throw notFound('Course');
  return state.course;
}

/** A course to which nothing has been given yet. */
export const blankCourse = (id: string): Course => ({
  ...DEFAULTS,
  id,
  slug: '',
  title: '',
  position: 0,
});

export function toMainCourse(content: CourseContent): Course {
  const slug = slugify(content.title) || 'course';
  return applyChanges({ ...blankCourse(MAIN_COURSE_ID), slug }, content);
}

/** Sending back the status and access that it has is no change. */
function refuseManaging(current: Course, changes: CourseInput): void {
  const { status = current.status, access = current.access } = changes;
  if (status === current.status && access === current.access) return;
  throw new Refusal(403, 'admin_required', "Only an admin can change a course's status or access.");
}

export function applyChanges(course: Course, { version, extras, ...changes }: CourseInput): Course {
  return {
    ...course,
    ...changes,
    ...applyPersonalisation(course, changes),
    extras: Object.assign({}, course.extras, extras),
  };
}

function revise(current: Course, next: Course, author: CourseVersion['author']): CourseEvent[] {
  if (isDeepStrictEqual({ ...next, version: current.version }, current)) return [];
  return [savedEvent({ ...next, version: current.version + 1 }, author)];
}

function savedEvent(course: Course, author: CourseVersion['author']): CourseEvent {
  return { type: 'academy.catalogue.course-saved.v1', data: { course, author } };
}
