import { Type } from 'class-transformer';
import { IsInt, IsNumber, IsObject, Max, Min, ValidateNested } from 'class-validator';
import type { Call } from '../call';
import type { ModuleRef } from '../catalogue/module.contract';
import { IsLink, IsOptionalNotNull, IsSlug } from '../input';
import { MAX_REPORT_AGE_SECONDS } from './study-time.contract';

export class VideoPosition {
  /** The module's `videoUrl`, so that a video that replaces it plays from its start. */
  @IsLink()
  url!: string;

  @IsInt()
  @Min(0)
  @Max(1_000_000)
  seconds!: number;
}

/** Moves the parts of a bookmark that it names. */
export class BookmarkChange {
  @IsOptionalNotNull()
  @IsSlug()
  sectionId?: string;

  @IsOptionalNotNull()
  @IsObject()
  @ValidateNested()
  @Type(() => VideoPosition)
  video?: VideoPosition;

  /** How long ago the learner was there. It does not replace a place where they were later. */
  @IsOptionalNotNull()
  @IsNumber()
  @Min(0)
  @Max(MAX_REPORT_AGE_SECONDS)
  secondsAgo?: number;
}

/** Where a learner stopped in a module. */
export interface Bookmark {
  sectionId: string | null;
  video: VideoPosition | null;
}

declare module '../call' {
  interface Calls {
    'progress.read-bookmark': Call<{ moduleId: string }, Bookmark>;
    'progress.move-bookmark': Call<BookmarkChange & ModuleRef, Bookmark>;
  }
}
