import { Transform } from 'class-transformer';
import { ArrayMaxSize, IsArray, IsIn, IsInt, IsString, Max, Min } from 'class-validator';
import type { Call, OpenCall } from '../call';
import { MAX_COURSES, type CourseFilter } from '../catalogue/course.input';
import { IsOptionalNotNull, IsSlug, Length, ToNumber } from '../input';
import { PUBLIC_EVENT_TYPES } from './event-types';
import type { PublicEvent, PublicEventType } from './public.events';

const SplitAtCommas = () =>
  Transform(({ value }: { value: unknown }) =>
    [value].flat().flatMap((item) => (typeof item === 'string' ? item.split(',') : item)),
  );

/** `GET /api/v1/events`. */
export class FeedQuery {
  /** The `next` of the last page, or `now` to leave the past out. Without it, from the beginning. */
  @IsString()
  @Length(0, 100)
  after = '';

  @ToNumber()
  @IsInt()
  @Min(1)
  @Max(1000)
  limit = 100;

  /** Only these types. Repeat it, or separate them with commas. A `.v2` type gives every course's. */
  @IsOptionalNotNull()
  @SplitAtCommas()
  @IsArray()
  @ArrayMaxSize(100)
  @IsIn(PUBLIC_EVENT_TYPES, { each: true })
  type?: PublicEventType[];

  /** Only the events of these courses, and every erasure. Repeat it, or separate them with commas. */
  @IsOptionalNotNull()
  @SplitAtCommas()
  @IsArray()
  @ArrayMaxSize(MAX_COURSES)
  @IsSlug({ each: true })
  courseId?: string[];

  /** If there is no event yet, how many seconds to wait for one. */
  @ToNumber()
  @IsInt()
  @Min(0)
  @Max(30)
  wait = 0;
}

export interface FeedPage {
  events: PublicEvent[];
  /** The `after` of the next call. It is never null: an empty page means that you are up to date. */
  next: string;
}

/** `GET /api/admin/feed`. */
export interface FeedStatus {
  /** All of them, or those of the course that was asked for. */
  events: number;
  /** Events that wait for their learner's registration, or their module's title, to arrive. */
  early: number;
  /** Null without Kafka. `behind` counts the events that are not on the topic yet. */
  topic: { name: string; behind: number } | null;
}

declare module '../call' {
  interface Calls {
    'admin.feed': OpenCall<Omit<FeedQuery, 'wait'>, FeedPage>;
    /** The cursor after the newest event. */
    'admin.feed-end': OpenCall<null, string>;
    'admin.feed-status': Call<CourseFilter, FeedStatus>;
    'admin.republish': Call<null, null>;
  }
}
