import type { Call } from '../call';
import type { Paging } from '../common/paging.input';

/** An item of `GET /api/admin/mentor/gaps`: questions with the same key words, most asked first. */
export interface Gap {
  id: string;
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
    'mentor.gaps': Call<Paging, { gaps: Gap[]; total: number }>;
    'mentor.dismiss-gap': Call<{ id: string }, null>;
  }
}
