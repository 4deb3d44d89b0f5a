import type { Call } from '../call';
import type { CourseSearch, LessonHit } from '../catalogue/search.contract';

export interface RelatedLessonsQuery extends Pick<CourseSearch, 'q' | 'course'> {
  /** The course's published modules, as the gateway sees them. */
  modules: { id: string; version: number; isLocked: boolean }[];
}

declare module '../call' {
  interface Calls {
    /** Best first. */
    'mentor.related-lessons': Call<RelatedLessonsQuery, LessonHit[]>;
  }
}
