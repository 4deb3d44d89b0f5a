import { IsString } from 'class-validator';
import type { Call } from '../call';
import { IsSingleLine, Length, Trim } from '../input';
import type { Tool } from './tool.contract';

export class SearchQuery {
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
}

/** `GET /api/search?q=`, best first. */
export interface SearchResults {
  lessons: LessonHit[];
  tools: Tool[];
}

declare module '../call' {
  interface Calls {
    'catalogue.search': Call<SearchQuery, SearchResults>;
  }
}
