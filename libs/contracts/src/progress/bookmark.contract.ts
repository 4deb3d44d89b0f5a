import type { Call } from '../call';
import { Field, link, Nested, number, Optional, slug, whole } from '../input/fields';
import { MAX_REPORT_AGE_SECONDS } from './study-time.contract';

export class VideoPosition {
  /** The module's `videoUrl`, so that a video that replaces it plays from its start. */
  @Field(link) url!: string;
  @Field(whole({ max: 1_000_000 })) seconds!: number;
}

/** Moves the parts of a bookmark that it names. */
export class BookmarkChange {
  @Field(slug) @Optional() sectionId?: string;
  @Nested(() => VideoPosition) @Optional() video?: VideoPosition;

  /** How long ago the learner was there. It does not replace a place where they were later. */
  @Field(number({ max: MAX_REPORT_AGE_SECONDS })) @Optional() secondsAgo?: number;
}

/** Where a learner stopped in a module. */
export interface Bookmark {
  sectionId: string | null;
  video: VideoPosition | null;
}

declare module '../call' {
  interface Calls {
    'progress.read-bookmark': Call<{ moduleId: string }, Bookmark>;
    'progress.move-bookmark': Call<BookmarkChange & { moduleId: string }, Bookmark>;
  }
}
