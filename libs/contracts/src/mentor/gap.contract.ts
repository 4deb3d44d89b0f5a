import type { Call } from '../call';
import type { Confined } from '../catalogue/permitted-courses';
import { Paging } from '../common/paging.input';
import { IsOptionalNotNull, IsSlug } from '../input';

export class GapFilter extends Paging {
  @IsOptionalNotNull()
  @IsSlug()
  courseId?: string;
}

/** An item of `GET /api/admin/mentor/gaps`: questions with the same key words, most asked first. */
export interface Gap {
  id: string;
  courseId: string;
  /** The latest of them, without the asker's name. */
  question: string;
  /** How often the mentor had no answer, and how often its answer got a thumbs down. */
  unanswered: number;
  unhelpful: number;
  learners: number;
  lastAskedAt: string;
}

declare module '../call' {
  interface Calls {
    'mentor.gaps': Call<Confined<Paging>, { gaps: Gap[]; total: number }>;
    'mentor.dismiss-gap': Call<Confined<{ id: string }>, null>;
  }
}
