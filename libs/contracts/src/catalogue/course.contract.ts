import type { Call, OpenCall } from '../call';
import type { DomainEvent } from '../event';
import type { CourseRef } from './course-id';
import type { CourseInput, CourseOrder } from './course.input';
import type { ModuleOutline, ModuleVersion } from './module.contract';
import type { CourseAssessment, Personalisation } from './personalisation.contract';

/** A draft is seen only by its staff. An archived course takes nobody new, and stays open to its learners. */
export const COURSE_STATUSES = ['draft', 'published', 'archived'] as const;
export type CourseStatus = (typeof COURSE_STATUSES)[number];

/** How someone gets in: by signing in, by buying it, or only by being given it. */
export const COURSE_ACCESS = ['free', 'paid', 'invitation'] as const;
export type CourseAccess = (typeof COURSE_ACCESS)[number];

export type CourseState = CourseStatus | CourseAccess;

/** The parts of the academy that a course can do without. */
export interface CourseExtras {
  assessment: boolean;
  tools: boolean;
  calculators: boolean;
  caseStudies: boolean;
  services: boolean;
  onboarding: boolean;
}

/** What anyone who may see a course may know of it. */
export interface CourseOutline extends Omit<Personalisation, 'assessment'> {
  id: string;
  /** Goes up by one with each edit. */
  version: number;
  /** Its sales page is `/c/{slug}`. */
  slug: string;
  title: string;
  description: string;
  imageUrl: string | null;
  status: CourseStatus;
  /** Sets the order in the catalogue. */
  position: number;
  access: CourseAccess;
  /** A module opens only when those before it are completed. */
  sequential: boolean;
  /** In an outline, `assessment` is false for as long as there are no questions. */
  extras: CourseExtras;
}

/** The whole course without its modules, as its staff read and write it. */
export interface Course extends CourseOutline {
  assessment: CourseAssessment;
}

/** Whether its learners are offered an assessment. */
export const hasAssessment = ({ extras, assessment }: Pick<Course, 'extras' | 'assessment'>) =>
  extras.assessment && assessment.questions.length > 0;

/** An item of `GET /api/admin/courses`. */
export interface ListedCourse extends CourseOutline {
  /** With the drafts. */
  moduleCount: number;
}

export interface CourseEdit extends CourseRef {
  changes: CourseInput;
  /** Whether the editor may change its status and access, which give it away or end its sales. */
  mayManage: boolean;
}

export interface CourseVersion extends Pick<ModuleVersion, 'author'> {
  course: Course;
}

export type CourseEvent =
  | DomainEvent<'academy.catalogue.course-saved.v1', CourseVersion>
  | DomainEvent<'academy.catalogue.course-deleted.v1', CourseRef>;

/** Every course in order, drafts too, and each one's published modules in order. */
export interface CatalogueOutline {
  courses: CourseOutline[];
  modules: ModuleOutline[];
}

declare module '../call' {
  interface Calls {
    'catalogue.outlines': OpenCall<null, CatalogueOutline>;

    'catalogue.list-courses': Call<null, ListedCourse[]>;
    'catalogue.read-course': Call<CourseRef, Course>;
    'catalogue.create-course': Call<CourseInput, Course>;
    'catalogue.edit-course': Call<CourseEdit, Course>;
    'catalogue.order-courses': Call<CourseOrder, null>;
    'catalogue.delete-course': Call<CourseRef, null>;
  }
}

declare module '../event' {
  interface Events {
    course: CourseEvent;
  }
}
