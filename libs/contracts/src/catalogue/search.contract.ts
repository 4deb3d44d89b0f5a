import { IsString } from 'class-validator';
import type { Call } from '../call';
import { IsSingleLine, Length, Trim } from '../input';
import type { CourseOutline } from './course.contract';
import { InCourse } from './course.input';
import type { Tool } from './tool.contract';

export class SearchQuery extends InCourse {
  @Trim()
  @IsString()
  @Length(1, 200)
  @IsSingleLine()
  q!: string;
}

export const MAX_LESSON_HITS = 8;

/** A passage of a lesson, by its first and last few words, as plain text. */
export interface PassageMark {
  from: string;
  to: string;
}

export interface LessonHit {
  moduleId: string;
  moduleTitle: string;
  sectionId: string;
  title: string;
  locked: boolean;
  /** Plain text around the match. Null if it is locked. */
  excerpt: string | null;
  /** The passage that matched. */
  passage?: PassageMark;
}

/** `GET /api/search?q=`, best first. */
export interface SearchResults {
  lessons: LessonHit[];
  tools: Tool[];
}

export interface CourseSearch {
  q: string;
  course: Pick<CourseOutline, 'id' | 'status' | 'access' | 'extras'>;
  /** For the caller, as the gateway sees it. */
  lockedModuleIds: string[];
}

/** What the catalogue finds by the words as they were typed. Each list has the best first. */
export interface CatalogueMatches extends Pick<SearchResults, 'tools'> {
  /** They have the query's words side by side. */
  exact: LessonHit[];
  /** They have its words apart, or only some of them. */
  loose: LessonHit[];
}

declare module '../call' {
  interface Calls {
    'catalogue.search': Call<CourseSearch, CatalogueMatches>;
  }
}
