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

export interface LessonHit {
  moduleId: string;
  moduleTitle: string;
  sectionId: string;
  title: string;
  locked: boolean;
  /** Plain text around the match. Null if it is locked. */
  excerpt: string | null;
  /** The passage that matched, by its first and last few words, as plain text. */
  passage?: { from: string; to: string };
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

declare module '../call' {
  interface Calls {
    'catalogue.search': Call<CourseSearch, SearchResults>;
  }
}
